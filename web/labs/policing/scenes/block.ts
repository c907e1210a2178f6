import { html } from 'lit';
import type { BlockReport } from '../../../engine/api.ts';
import { renderSelectableMap } from '../../../figures/city-map.ts';
import { stackDrawings } from '../../../figures/compose.ts';
import { type Drawing, NARROW_WIDTH } from '../../../figures/figure.ts';
import { drawLineChart, type Series } from '../../../figures/line-chart.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import type { DrawContext, Figure, Scene } from '../../../framework/lab.ts';
import { formatCount, formatDecimal, formatList } from '../../../i18n/formatters.ts';
import { formatExactNumber } from '../../../i18n/number-format.ts';
import { type CityDay, computeCityDay, findMaxIndex } from '../city-run.ts';
import { formatDayTick, formatForecastTerms, formatRate, roundLatestRate } from '../format.ts';
import { createLayerMap, PATROL_MAP_SOURCE } from '../maps.ts';
import figures from '../messages/figures.gen.ts';
import { getNeighbourhoodIndex, getNeighbourhoodName } from '../neighbourhoods.ts';
import { createCitySpec, INITIAL_BLOCK_DAY, type State } from '../state.ts';

const messages = figures.block;

const CHART_DAY_COUNT = 60;

export interface BlockView extends CityDay {
  block: BlockReport;
}

function drawForecast(
  { firstDay, forecast, background, cutoff, records }: BlockReport,
  width: number,
): Drawing {
  const toPoints = (rates: Float64Array): Series['points'] =>
    Array.from(rates, (rate, index) => [firstDay + index, rate]);
  const firstTick = Math.ceil(firstDay / 20) * 20;
  const series: Series[] = [
    { label: messages.series.background, points: toPoints(background), tone: 'tone-soft', isThin: true },
    { label: messages.series.forecast, points: toPoints(forecast), tone: 'tone-ink' },
    {
      label: messages.series.cutoff,
      // `cutoff` is 0 on a day when no patrol follows the forecast.
      points: toPoints(cutoff).filter(([, rate]) => rate > 0),
      tone: 'tone-patrol',
      isDashed: true,
      isThin: true,
    },
  ];
  const { head } = messages;
  return {
    picture: html`<p class="heading">${messages.heading}</p>
      ${drawLineChart({
        width,
        height: 170,
        x: {
          domain: [firstDay, firstDay + CHART_DAY_COUNT - 1],
          ticks: [0, 20, 40].map((offset) => firstTick + offset),
          format: formatDayTick,
        },
        y: { domain: [0, 0.1], format: formatExactNumber },
        rug: Array.from(records, (recordCount, index) => ({ at: firstDay + index, count: recordCount })),
        series,
      })}`,
    description: '',
    getTables: () => [
      {
        head: [head.day, head.records, head.background, head.forecast, head.cutoff],
        rows: Array.from(records, (recordCount, index) => [
          firstDay + index,
          recordCount,
          ...[background, forecast].map((rates) => formatRate(rates[index] ?? 0)),
          cutoff[index] ? formatRate(cutoff[index]) : messages.noCutoff,
        ]).reverse(),
      },
    ],
  };
}

/** The default is the block with most records on `INITIAL_BLOCK_DAY`, so that it is constant during playback. */
const getSelectedBlockIndex = async (engine: CachedEngine, state: State) =>
  state.block ??
  engine.memoizeResult(['defaultBlock', createCitySpec(state)], async () =>
    findMaxIndex((await computeCityDay(engine, state, INITIAL_BLOCK_DAY)).report.records.byBlock),
  );

interface BlockDetails {
  blockIndex: number;
  facts: [label: string, value: string][];
  /** Whether the last fact is the sum of the others. */
  isSum?: boolean;
  /** Why the block has a patrol today, or has none. */
  reason: string;
}

/** The map on which a block is selected, beside that block's details. */
function drawBlockPicker(
  { city, report }: CityDay,
  { blockIndex, facts, isSum, reason }: BlockDetails,
  { width, setState }: DrawContext<State>,
): Figure {
  const { day, patrolledToday } = report;
  const neighbourhood = getNeighbourhoodName(getNeighbourhoodIndex(city, blockIndex));
  const name = messages.name({ blockNumber: blockIndex + 1, neighbourhood });
  const map = {
    ...createLayerMap(city, report, 'records', width < NARROW_WIDTH ? width : 290),
    outlinedBlocks: patrolledToday,
    highlightedBlock: blockIndex,
  };
  return {
    title: day > 0 ? messages.forecastTitle({ day }) : messages.historyTitle({ dayCount: -day }),
    source: PATROL_MAP_SOURCE,
    picture: html`<div class="open-block">
      ${renderSelectableMap(map, { label: messages.picker, valueText: name, onSelect: (block) => setState({ block }) })}
      <div>
        <p class="heading">${name}</p>
        <dl class=${isSum ? 'sum' : ''}>${facts.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
        <p class="reason ${patrolledToday.includes(blockIndex) ? 'patrolled' : ''}">${reason}</p>
      </div>
    </div>`,
    description: messages.description({
      name,
      facts: formatList(
        facts.map(([label, value]) => messages.fact({ label, value })),
        'comma',
      ),
      reason,
    }),
    getTables: () => [{ head: [name, messages.dayHead({ day: formatDecimal(day, 0) })], rows: facts }],
  };
}

function explainPatrol({ patrol, rank, places: patrolCount, forecast, cutoff }: BlockReport): string {
  const { reasons } = messages;
  if (patrol === 'forecast') return reasons.ranked({ rank, patrolCount });
  if (patrol !== 'none') return reasons.drawn;
  if (patrolCount === 0) return reasons.notDrawn;
  if (rank <= patrolCount) return reasons.tied;
  const cutoffRate = roundLatestRate(cutoff);
  return roundLatestRate(forecast) >= cutoffRate
    ? reasons.nearCutoff({ rank, patrolCount })
    : reasons.belowCutoff({ rank, patrolCount, cutoff: formatRate(cutoffRate) });
}

/** One block's forecast on the day in `state[dayField]`, which must be at least 1. */
export const createBlockScene = (dayField: 'day' | 'blockDay'): Scene<State, BlockView> => ({
  async computeView(engine, state) {
    const day = state[dayField];
    const cityDay = await computeCityDay(engine, state, day);
    const block = await getSelectedBlockIndex(engine, state);
    return {
      ...cityDay,
      block: await engine.engine.explainBlock(cityDay.city, { block, day, window: CHART_DAY_COUNT }),
    };
  },

  drawFigure({ view, ...drawContext }) {
    const { block } = view;
    const terms = formatForecastTerms(block);
    const details: BlockDetails = {
      blockIndex: block.block,
      facts: (['background', 'triggered', 'forecast'] as const).map((key) => [
        messages.facts[key],
        terms[key],
      ]),
      isSum: true,
      reason: explainPatrol(block),
    };
    const picker = drawBlockPicker(view, details, drawContext);
    return {
      ...picker,
      ...stackDrawings(picker, drawContext.isRevealed && drawForecast(block, drawContext.width)),
    };
  },
});

/** One block's counts on a day of the history (`state.day` <= 0), when there is no forecast. */
export const historyBlockScene: Scene<State, CityDay & { blockIndex: number }> = {
  computeView: async (engine, state) => ({
    ...(await computeCityDay(engine, state, state.day)),
    blockIndex: await getSelectedBlockIndex(engine, state),
  }),
  drawFigure({ view, ...drawContext }) {
    const { report, blockIndex } = view;
    const facts: BlockDetails['facts'] = [
      [messages.facts.crimes({ dayCount: report.days }), formatCount(report.crimes.byBlock[blockIndex] ?? 0)],
      [messages.facts.patrolDays, formatCount(report.patrolDays.byBlock[blockIndex] ?? 0)],
      [messages.facts.records, formatCount(report.records.byBlock[blockIndex] ?? 0)],
    ];
    const reason = messages.reasons.history({ isPatrolled: report.patrolledToday.includes(blockIndex) });
    return drawBlockPicker(view, { blockIndex, facts, reason }, drawContext);
  },
};
