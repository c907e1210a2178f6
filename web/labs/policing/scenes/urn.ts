import { html, type SVGTemplateResult, svg } from 'lit';
import type { Urn } from '../../../engine/api.ts';
import { stackDrawings } from '../../../figures/compose.ts';
import { type Drawing, NARROW_WIDTH } from '../../../figures/figure.ts';
import { drawLineChart, type Series } from '../../../figures/line-chart.ts';
import { formatPercent } from '../../../figures/rate-format.ts';
import type { Scene } from '../../../framework/lab.ts';
import { formatCount, formatDecimal } from '../../../i18n/formatters.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { formatDayTick, formatShareRange } from '../format.ts';
import figures from '../messages/figures.gen.ts';
import { createUrnSpec, type State, URN_DAYS } from '../state.ts';

const RECORDS_PER_MARK = 10;
/** Over a shorter window, sampling noise makes the visit counts differ visibly from the share. */
const VISIT_WINDOW_DAYS = 100;
/** Days between the points of a line. A finer resolution is not visible, and slows playback. */
const SAMPLE_INTERVAL_DAYS = 15;

const SKYLINE_PATHS = {
  a: 'M0 30V14l9-8 9 8v16h3V4h16v26h3V16l8-7 8 7v14h3V10h20v20h3V18l9-8 9 8v12z',
  b: 'M0 30V12h18v18h3V17l9-8 9 8v13h3V8l6-8 6 8v8h12v14h3V15l8-7 8 7v15h3V9h12v21z',
};

/** Each district's records and recent visits in the first run. */
function drawDistricts({ rates, first: firstRun }: Urn, day: number, width: number): Drawing {
  const messages = figures.urn.districts;
  const gridWidth = (width - 8) / 2 - 20;
  const recentVisits = firstRun.isInA.slice(Math.max(1, day - VISIT_WINDOW_DAYS + 1), day + 1);
  const districts = (['a', 'b'] as const).map((key) => ({
    key,
    name: messages.names[key],
    rate: rates[key],
    recordCount: firstRun.records[key][day] ?? 0,
    visitCount: recentVisits.filter((isInA) => (isInA === 1) === (key === 'a')).length,
  }));
  const isNarrow = width < NARROW_WIDTH;
  const renderMarkGrid = (
    markCount: number,
    capacity: number,
    columnCount: number,
    shape: SVGTemplateResult,
  ) => {
    const pitch = Math.min(15, gridWidth / columnCount);
    return html`<svg width=${gridWidth} height=${Math.ceil(capacity / columnCount) * pitch} aria-hidden="true">${Array.from(
      { length: markCount },
      (_, index) =>
        svg`<g transform="translate(${((index % columnCount) + 0.5) * pitch} ${(Math.floor(index / columnCount) + 0.5) * pitch}) scale(${pitch})">${shape}</g>`,
    )}</svg>`;
  };

  return {
    picture: html`<div class="districts">${districts.map(
      ({ key, name, rate, recordCount, visitCount }) => html`<div>
        <div class="district-name">
          <p><b>${name}</b>${messages.rate({ rate: formatDecimal(rate, 1) })}</p>
          <svg viewBox="0 0 100 30" aria-hidden="true"><path d=${SKYLINE_PATHS[key]} /></svg>
        </div>
        <p>${messages.records({ records: formatCount(recordCount) })}</p>
        ${renderMarkGrid(Math.round(recordCount / RECORDS_PER_MARK), 63, isNarrow ? 16 : 21, svg`<circle class="record" r=".38" />`)}
        <p>${messages.visits({ visitCount, dayCount: recentVisits.length })}</p>
        ${renderMarkGrid(visitCount, VISIT_WINDOW_DAYS, isNarrow ? 20 : 34, svg`<rect class="visit" x="-.36" y="-.36" width=".72" height=".72" />`)}
      </div>`,
    )}</div>`,
    description: joinSentences(
      ...districts.map(({ name, rate, recordCount }) =>
        messages.description({ name, rate: formatDecimal(rate, 1), records: formatCount(recordCount) }),
      ),
    ),
    getTables: () => [
      {
        head: [messages.head.district, messages.head.rate, messages.head.records, messages.head.visits],
        rows: districts.map(({ name, rate, recordCount, visitCount }) => [
          name,
          rate,
          formatCount(recordCount),
          visitCount,
        ]),
      },
    ],
  };
}

/** A horizontal line at `share`, or none if it is null. */
function createReferenceSeries(
  share: number | null,
  formatLabel: (values: { share: string }) => string,
  tone: string,
): Series[] {
  if (share === null) return [];
  const points: Series['points'] = [
    [0, share],
    [URN_DAYS, share],
  ];
  return [
    { label: formatLabel({ share: formatPercent(share) }), points, tone, isDashed: true, isThin: true },
  ];
}

function drawRuns(urn: Urn, lastDay: number, width: number, isRevealed: boolean): Drawing {
  const messages = figures.urn.runs;
  const days = [
    ...Array.from(
      { length: Math.ceil(lastDay / SAMPLE_INTERVAL_DAYS) },
      (_, index) => index * SAMPLE_INTERVAL_DAYS,
    ),
    lastDay,
  ];
  const toPoints = (shares: Float64Array): Series['points'] => days.map((day) => [day, shares[day] ?? 0]);
  const [firstRun = [], ...otherRuns] = urn.shares.map(toPoints);

  return {
    picture: html`<p class="heading">${messages.heading({ otherCount: otherRuns.length })}</p>
      ${drawLineChart({
        width,
        height: width < NARROW_WIDTH ? 200 : 235,
        x: {
          domain: [0, URN_DAYS],
          ticks: [0, 500, 1000, 1500],
          format: (day) => (day === 0 ? formatDayTick(day) : formatCount(day)),
        },
        y: { domain: [0, 1], format: formatPercent },
        backgroundLines: otherRuns,
        series: [
          ...createReferenceSeries(urn.fairShare, messages.crimeLabel, 'tone-ink'),
          ...createReferenceSeries(isRevealed ? urn.limit : null, messages.limitLabel, 'tone-patrol'),
          { label: formatPercent(firstRun.at(-1)?.[1] ?? 0), points: firstRun, tone: 'tone-patrol' },
        ],
        longestLabel: messages.limitLabel({ share: formatPercent(1) }),
      })}`,
    description: messages.description({
      day: lastDay,
      median: formatPercent(urn.median[lastDay] ?? 0),
      range: formatShareRange(urn.low[lastDay], urn.high[lastDay]),
    }),
    getTables: () => [
      {
        head: [messages.head.day, messages.head.low, messages.head.median, messages.head.high],
        rows: days
          .filter((day) => day % 150 === 0 || day === lastDay)
          .map((day) => [
            day,
            ...[urn.low, urn.median, urn.high].map((shares) => formatPercent(shares[day] ?? 0)),
          ]),
      },
    ],
  };
}

export const urnScene: Scene<State, Urn> = {
  computeView(engine, state) {
    const spec = createUrnSpec(state);
    return engine.memoizeResult(['urn', spec], () => engine.engine.runUrn(spec));
  },
  drawFigure: ({ state: { urnDay }, view, width, isRevealed }) => ({
    title: figures.urn.title,
    source: figures.urn.source({ recordCount: RECORDS_PER_MARK }),
    ...stackDrawings(drawDistricts(view, urnDay, width), drawRuns(view, urnDay, width, isRevealed)),
  }),
};
