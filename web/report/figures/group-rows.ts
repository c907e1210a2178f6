import { html } from 'lit';
import type { GroupStanding, Standing } from '../../engine/api.ts';
import { createDecoration } from '../../figures/compose.ts';
import type { Drawing } from '../../figures/figure.ts';
import { type Mark, renderInlineMark, renderLegend } from '../../figures/marks.ts';
import { formatNonzeroPoints, formatPercent } from '../../figures/rate-format.ts';
import {
  countComparableGroups,
  getBenchmarkGroup,
  getRateMidpoint,
  getShareInterval,
  getWorseGroups,
  isTooFew,
} from '../findings/groups.ts';
import { formatShareCount, formatSharePercent, needsDecimalPlace } from '../format/shares.ts';
import { joinFields } from '../format/values.ts';
import messages from '../messages/figures.gen.ts';
import type { Study } from '../study/types.ts';
import { isMarkPerPerson } from './pictogram.ts';
import { drawRanges, type RangeRow } from './ranges.ts';
import { type ShareRow, summarizeShareRows } from './row-summary.ts';

// The parts that the selection, certainty and error figures share.

export const MAX_PICTOGRAM_GROUP_COUNT = 8;
export const MAX_DETAILED_GROUP_COUNT = 4;

export const POSITIVE_MARK: Mark = { isYes: true };
export const NEGATIVE_MARK: Mark = { isYes: false };

/** Ordinal groups keep their order. Others are sorted by ascending `selectionRate`, with small groups last. */
export function sortGroups(
  { groupOrder }: Study,
  comparison: Standing,
  selectionRate = comparison,
): GroupStanding[] {
  const getRank = ({ value }: GroupStanding) => {
    if (groupOrder)
      return groupOrder.includes(String(value)) ? groupOrder.indexOf(String(value)) : groupOrder.length;
    const { rate = null } = selectionRate.groups.find((group) => group.value === value) ?? {};
    return (isTooFew(rate) ? 3 : 0) + getRateMidpoint(rate);
  };
  return comparison.groups.toSorted((first, second) => getRank(first) - getRank(second));
}

function formatGroupNote(group: GroupStanding, comparison: Standing, isErrorRate: boolean): string {
  const { rate, direction, difference } = group;
  const notes = messages.groupNote;
  if (!rate) return notes.suppressed;
  if (rate.total === 0) return '';
  if (isTooFew(rate)) return notes.tooFew;
  if (group === getBenchmarkGroup(comparison))
    return countComparableGroups(comparison) > 1 ? notes.benchmark : '';
  if (direction === 'withheld') return notes.verdictWithheld;
  if (direction !== 'lower' && direction !== 'higher') return notes.unclear;
  const { exact, suppressed } = (isErrorRate ? notes.errorGap : notes.rateGap)[direction];
  return difference ? exact({ points: formatNonzeroPoints(difference.value) }) : suppressed;
}

export function createShareRows(
  groups: GroupStanding[],
  comparison: Standing,
  isErrorRate = false,
): ShareRow[] {
  const worseGroups = getWorseGroups(comparison);
  const hasDecimal = needsDecimalPlace(comparison);
  return groups.map((group) => ({
    label: String(group.value),
    share: group.rate,
    note: formatGroupNote(group, comparison, isErrorRate),
    isFlagged: worseGroups.includes(group),
    isBenchmark: group === getBenchmarkGroup(comparison),
    hasDecimal,
  }));
}

export const clearFlag = (row: ShareRow): ShareRow => ({ ...row, isFlagged: false });

export function drawShareRanges(heading: string, rows: ShareRow[], width: number): Drawing {
  const createRangeRow = ({
    label,
    share,
    note,
    isFlagged,
    isBenchmark,
    hasDecimal,
  }: ShareRow): RangeRow => ({
    label,
    range: share ? getShareInterval(share) : undefined,
    value: share?.total ? formatSharePercent(share, { hasDecimal }) : '',
    note: joinFields(
      share && formatShareCount(share),
      (isFlagged || isTooFew(share) || (isBenchmark && rows.length > MAX_DETAILED_GROUP_COUNT)) && note,
    ),
    isFlagged,
    isFaint: isTooFew(share),
  });
  const { picture } = drawRanges({
    heading,
    rows: rows.map(createRangeRow),
    minDomain: [0, 1],
    formatTick: formatPercent,
    width,
  });
  return { picture, ...summarizeShareRows(heading, rows) };
}

/** The legend of a pictogram of `rows`: the two decisions, then `extraEntries`, then the scale. */
export function drawMarkLegend({ decision }: Study, rows: ShareRow[], extraEntries: [Mark, string][]) {
  const entries: [Mark, string][] = [
    [POSITIVE_MARK, decision.positiveLabel],
    [NEGATIVE_MARK, decision.negativeLabel],
    ...extraEntries,
  ];
  return createDecoration(
    renderLegend([
      ...entries.map(([style, label]) => ({ symbol: renderInlineMark(style), label })),
      { label: isMarkPerPerson(rows) ? messages.legend.markIsPerson : messages.legend.markIsPercent },
    ]),
  );
}

export const drawRangeLegend = (extraSentence = '') =>
  createDecoration(html`<p class="aside">${messages.legend.range} ${extraSentence}</p>`);
