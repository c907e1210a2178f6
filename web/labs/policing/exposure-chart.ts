import { html } from 'lit';
import type { City, PolicingReport } from '../../engine/api.ts';
import { type Drawing, NARROW_WIDTH } from '../../figures/figure.ts';
import { drawLineChart, type Series } from '../../figures/line-chart.ts';
import { formatDecimal, formatList } from '../../i18n/formatters.ts';
import { formatExactNumber } from '../../i18n/number-format.ts';
import { formatDayTick } from './format.ts';
import figures from './messages/figures.gen.ts';
import { FIRST_DAY, LAST_DAY, type State, WINDOW_DAYS } from './state.ts';

const messages = figures.exposure;

/** Each group's exposure up to the day of `reports`. A second report is a twin city's, and is dashed. */
export function drawExposureChart(
  city: City,
  reports: PolicingReport[],
  state: State,
  width: number,
): Drawing {
  const isNarrow = width < NARROW_WIDTH;
  const series = reports.flatMap((report, reportIndex) =>
    (['a', 'b'] as const).map((group, groupIndex) => {
      const isTwin = reportIndex > 0;
      const name = messages.seriesNames[isTwin ? 'twin' : isNarrow ? 'short' : 'long'][group];
      const points: Series['points'] = Array.from(
        report.exposure[group],
        (exposure, dayIndex): [number, number] => [city.firstDay + dayIndex, exposure * WINDOW_DAYS],
      ).slice(FIRST_DAY - city.firstDay);
      return {
        name,
        label: messages.seriesLabel({ name, days: formatDecimal(points.at(-1)?.[1] ?? 0, 1) }),
        points,
        tone: `group-${groupIndex}`,
        isDashed: isTwin,
        isThin: isTwin,
      };
    }),
  );
  // The approximate exposure of B with every patrol in its area, so that the y scale is stable during playback.
  const maxExposure = Math.min(
    WINDOW_DAYS,
    (WINDOW_DAYS * state.patrols) / city.isInBArea.reduce((sum, flag) => sum + flag, 0),
  );

  return {
    picture: html`<p class="heading">${messages.heading({ dayCount: WINDOW_DAYS })}</p>
      ${drawLineChart({
        width,
        height: 165,
        x: {
          domain: [FIRST_DAY, LAST_DAY],
          ticks: isNarrow ? [0, 180, 360] : [-90, 0, 90, 180, 270, 360],
          format: formatDayTick,
        },
        y: { domain: [0, maxExposure], format: formatExactNumber },
        marker: { at: 0, ...messages.forecastMarker, shadesBefore: true },
        event: state.changes ? { at: state.changeDay, label: messages.policyMarker } : undefined,
        series,
        longestLabel: messages.seriesLabel({ name: series.at(-1)?.name ?? '', days: '00.0' }),
      })}`,
    description: messages.description({
      dayCount: WINDOW_DAYS,
      labels: formatList(
        series.map(({ label }) => label),
        'comma',
      ),
    }),
    getTables: () => [
      {
        head: [
          messages.head.day,
          ...series.map(({ name }) => messages.head.series({ name, dayCount: WINDOW_DAYS })),
        ],
        rows: (series[0]?.points ?? []).flatMap(([day], index, { length }) =>
          day % WINDOW_DAYS === 0 || index === length - 1
            ? [[day, ...series.map(({ points }) => formatDecimal(points[index]?.[1] ?? 0, 1))]]
            : [],
        ),
      },
    ],
  };
}
