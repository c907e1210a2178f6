// Drawings with one row for each group.
import { html, svg } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Bands } from '../../engine/api.ts';
import { type Drawing, NARROW_WIDTH } from '../../figures/figure.ts';
import {
  createErrorEntry,
  createYesNoEntries,
  type Mark,
  renderLegend,
  renderMarkSymbol,
} from '../../figures/marks.ts';
import { formatPercent } from '../../figures/rate-format.ts';
import { formatCount, formatDecimal } from '../../i18n/formatters.ts';
import { joinSentences, type Text } from '../../i18n/rich-text.ts';
import type { Case, GroupValues } from '../cases/case.ts';
import type { StackComparison } from './comparison.ts';
import figureMessages from './messages/figure.gen.ts';
import { formatDecisionChanges } from './metric-text.ts';

const isFocusGroup = (dataset: Case, values: GroupValues) =>
  values.length === 1 && values[0] === dataset.focus;
const getGroupClass = (dataset: Case, values: GroupValues) =>
  isFocusGroup(dataset, values) ? 'group-1' : '';

const sortFocusFirst = <Group extends { values: GroupValues }>(dataset: Case, groups: readonly Group[]) =>
  groups.toSorted(
    (first, second) => +isFocusGroup(dataset, second.values) - +isFocusGroup(dataset, first.values),
  );

const ROWS_PER_MARK_OPTIONS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];

/** Each group's changed decisions, in up to `lineCount` lines of marks. For the baseline, its selection rate. */
export function drawDecisionChanges(
  { case: dataset, baseline, current, decisionChanges }: StackComparison,
  width: number,
  lineCount = 1,
): Drawing {
  const messages = figureMessages.decisionChanges;
  const isBaseline = current === baseline;
  const cellSize = width < NARROW_WIDTH ? 14 : lineCount > 1 ? 24 : 17;
  const columnCount = Math.floor(width / cellSize);
  const maxChangeCount = Math.max(...decisionChanges.map(({ gained, lost }) => gained + lost));
  // The first bound stops a small number of changes from filling the line.
  const minRowsPerMark = Math.max(
    dataset.test.rows / 500 / lineCount,
    maxChangeCount / (columnCount * lineCount - 2),
  );
  const rowsPerMark =
    ROWS_PER_MARK_OPTIONS.find((rowCount) => rowCount >= minRowsPerMark) ?? Math.ceil(minRowsPerMark);
  const createMarks = (rowCount: number, errorCount: number, isYes: boolean): Mark[] =>
    Array.from({ length: Math.round(rowCount / rowsPerMark) }, (_, index) => ({
      isYes,
      isWrong: index >= Math.round((rowCount - errorCount) / rowsPerMark),
    }));

  const rows = sortFocusFirst(
    dataset,
    decisionChanges.map((changes, index) => {
      const { gained, lost, amongPositives } = changes;
      const [baselineRate = null, currentRate = null] = [baseline, current].map(
        ({ recorded }) => recorded.groups[index]?.selectionRate.value,
      );
      const errorCounts =
        dataset.truth && amongPositives
          ? { gained: gained - amongPositives.gained, lost: amongPositives.lost }
          : { gained: 0, lost: 0 };
      const marks = isBaseline
        ? Array.from({ length: columnCount }, (_, column) => ({
            isYes: column < Math.round((currentRate ?? 0) * columnCount),
          }))
        : [...createMarks(gained, errorCounts.gained, true), ...createMarks(lost, errorCounts.lost, false)];
      const rates = { before: formatPercent(baselineRate), after: formatPercent(currentRate) };
      const rate = rates.before === rates.after ? rates.after : messages.rateChange(rates);
      return { ...changes, ...rates, group: dataset.messages.formatGroupName(changes.values), rate, marks };
    }),
  );
  const renderMark = (groupMark: Mark, index: number) =>
    svg`<g transform="translate(${((index % columnCount) + 0.5) * cellSize} ${(Math.floor(index / columnCount) + 0.5) * cellSize})">${renderMarkSymbol(groupMark, cellSize * 0.8 - 2)}</g>`;
  const renderRow = (row: (typeof rows)[number]) => html`<li>
    <p><b class=${getGroupClass(dataset, row.values)}>${row.group}</b> <span>${row.rate}</span> <small>${isBaseline ? '' : formatDecisionChanges(row)}</small></p>
    <svg class="mark-grid" width=${width} height=${Math.max(1, Math.ceil(row.marks.length / columnCount)) * cellSize} aria-hidden="true">${row.marks.map(renderMark)}</svg>
  </li>`;
  const legendEntries = isBaseline
    ? createYesNoEntries(dataset.messages, 12)
    : [
        ...createYesNoEntries({ yes: messages.gain, no: messages.loss }, 12),
        ...(dataset.truth ? [createErrorEntry(messages.wrong)] : []),
        { label: messages.scale({ rowCount: rowsPerMark }) },
      ];
  return {
    picture: html`<ul class="shifts">${rows.map(renderRow)}</ul>${renderLegend(legendEntries)}`,
    description: joinSentences(
      ...rows.map((row) =>
        messages.description({ group: row.group, rate: row.rate, changes: formatDecisionChanges(row) }),
      ),
    ),
    getTables: () => [
      {
        head: Object.values(messages.head),
        rows: rows.map((row) => [
          row.group,
          formatCount(row.rowCount),
          formatCount(row.gained),
          formatCount(row.lost),
          row.before,
          row.after,
        ]),
      },
    ],
  };
}

type ThresholdBands = Bands<{ chance: number }>;

const DEFAULT_BANDS: ThresholdBands = [
  { from: 0.5, chance: 1 },
  { from: null, chance: 0 },
];
const SCORE_TICKS = [0, 25, 50, 75, 100];

const renderBands = (bands: ThresholdBands) =>
  bands
    .map(({ from, chance }, index) => {
      const upperBound = index === 0 ? 1 : (bands[index - 1]?.from ?? 0);
      const style = styleMap({ width: `${(upperBound - (from ?? 0)) * 100}%` });
      return html`<span style=${style}><i style=${styleMap({ height: `${chance * 100}%` })}></i></span>`;
    })
    .reverse();

/** For each group, the probability of a positive decision at each score from 0 to 100. */
export function drawThresholds({ case: dataset, current }: StackComparison): Drawing {
  const messages = figureMessages.thresholds;
  const rows = sortFocusFirst(dataset, current.model.groups).map(({ values, cut }) => {
    const bands = cut ?? DEFAULT_BANDS;
    const findMinScore = (minChance: number) => bands.findLast(({ chance }) => chance >= minChance)?.from;
    const threshold = findMinScore(1) ?? findMinScore(0.5) ?? null;
    const isRandomized = bands.some(({ chance }) => chance > 0 && chance < 1);
    const key = threshold === null ? 'none' : isRandomized ? 'randomized' : 'fixed';
    const messageValues = {
      group: dataset.messages.formatGroupName(values),
      score: formatDecimal((threshold ?? 0) * 100, 0),
      name: (content: Text[]) => html`<b class=${getGroupClass(dataset, values)}>${content}</b>`,
    };
    return {
      group: messageValues.group,
      bands,
      summary: messages.summary[key](messageValues),
      description: messages.description[key](messageValues),
    };
  });
  const formatBand = ({ from, chance }: ThresholdBands[number]) =>
    from === null
      ? messages.lowestBand({ chance: formatPercent(chance) })
      : messages.band({ score: formatDecimal(from * 100, 1), chance: formatPercent(chance) });
  return {
    picture: html`<p class="heading">${messages.title}</p>
      <ul class="cuts">${rows.map(({ bands, summary }) => html`<li><p>${summary}</p><div>${renderBands(bands)}</div></li>`)}
        <li class="ruler" aria-hidden="true">${SCORE_TICKS.map((score) => html`<span>${score === 0 ? messages.firstTick : formatCount(score)}</span>`)}</li></ul>
      ${renderLegend([...createYesNoEntries(dataset.messages, 12), { label: messages.legend }])}`,
    description: joinSentences(...rows.map(({ description }) => description)),
    getTables: () => [
      {
        head: Object.values(messages.head),
        rows: rows.map(({ group, bands }) => [group, bands.map(formatBand).join(messages.bandSeparator)]),
      },
    ],
  };
}
