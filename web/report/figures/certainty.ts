import type { GroupStanding, Standing, Standings } from '../../engine/api.ts';
import { stackDrawings } from '../../figures/compose.ts';
import type { Drawing } from '../../figures/figure.ts';
import { formatBesideLimit, formatCount, formatSigned } from '../../i18n/formatters.ts';
import { getBenchmarkGroup } from '../findings/groups.ts';
import { formatRange, quoteValue } from '../format/values.ts';
import messages from '../messages/figures.gen.ts';
import type { Study } from '../study/types.ts';
import {
  clearFlag,
  createShareRows,
  drawRangeLegend,
  drawShareRanges,
  MAX_DETAILED_GROUP_COUNT,
  MAX_PICTOGRAM_GROUP_COUNT,
  sortGroups,
} from './group-rows.ts';
import { drawRanges, type RangeRow } from './ranges.ts';
import { formatSelectionHeading } from './selection.ts';

const formatSignedPoints = (difference: number): string => formatSigned(difference * 100, 0);

function formatGapRange({ difference, direction }: GroupStanding): string {
  if (!difference || direction === 'tooFew') return messages.gaps.tooFew;
  const [min, max] = [formatSignedPoints(difference.low), formatSignedPoints(difference.high)];
  if (direction !== 'unclear') return formatRange(min, max);
  return messages.gaps[difference.low > 0 || difference.high < 0 ? 'excludesZero' : 'includesZero']({
    min,
    max,
  });
}

/** `otherGroup` is set if the finding is against a group other than the highest. */
function formatImpactNote(
  { side, finding }: NonNullable<GroupStanding['impact']>,
  otherGroup?: GroupStanding,
) {
  const notes = messages.fourFifths;
  if (otherGroup) return notes.unmetAgainstOther({ group: quoteValue(otherGroup.value) });
  if (side === 'below') return finding === 'unmet' ? notes.unmet : notes.unclearBelow;
  return finding === 'met' ? notes.met : notes.unclearAbove;
}

/** The four-fifths check of `sortedGroups`. Undefined if none has a ratio to show. */
function drawImpactRatios(
  sortedGroups: GroupStanding[],
  comparison: Standing,
  width: number,
): Drawing | undefined {
  if (!comparison.impact) return undefined;
  const { threshold } = comparison.impact;
  const highestGroup = comparison.groups[comparison.impact.highest];
  const rows = sortedGroups.flatMap(({ value, impact }): RangeRow | [] => {
    if (!impact || impact.finding === 'tooFew' || value === highestGroup?.value) return [];
    const referenceGroup = comparison.groups[impact.unmetAgainst ?? -1];
    return {
      label: String(value),
      range: impact.ratio,
      value: formatBesideLimit(impact.ratio.value * 100, threshold * 100, 0),
      note: formatImpactNote(impact, referenceGroup === highestGroup ? undefined : referenceGroup),
      isFlagged: impact.finding === 'unmet',
    };
  });
  if (rows.length === 0) return undefined;
  return drawRanges({
    heading: messages.fourFifths.heading({ highest: quoteValue(String(highestGroup?.value)) }),
    rows,
    minDomain: [0.4, 1],
    formatTick: (ratio) => formatCount(ratio * 100),
    referenceLine: { value: threshold, label: messages.fourFifths.thresholdLine },
    width,
  });
}

/** Undefined if no gap is defined. `omitsShares` is for a page that already shows the selection rates. */
export function drawCertainty(
  study: Study,
  { selectionRate }: Standings,
  width: number,
  omitsShares = false,
): Drawing | undefined {
  const groups = sortGroups(study, selectionRate);
  const comparedGroups = groups.filter(({ difference }) => difference);
  if (comparedGroups.length === 0) return undefined;

  const gaps = drawRanges({
    heading: messages.gaps.heading({
      benchmark: quoteValue(String(getBenchmarkGroup(selectionRate)?.value)),
    }),
    rows: comparedGroups.map((group) => ({
      label: String(group.value),
      ...(group.difference && group.direction !== 'tooFew'
        ? { range: group.difference, value: formatSignedPoints(group.difference.value) }
        : { value: '' }),
      note: formatGapRange(group),
      isFlagged: group.direction === 'lower',
      isFaint: group.direction === 'tooFew',
    })),
    minDomain: [-0.1, 0.1],
    formatTick: formatSignedPoints,
    referenceLine: { value: 0, label: messages.gaps.zeroLine },
    width,
  });
  const ratios = groups.length <= MAX_PICTOGRAM_GROUP_COUNT && drawImpactRatios(groups, selectionRate, width);
  const showsShares = !omitsShares && groups.length <= MAX_DETAILED_GROUP_COUNT;
  return stackDrawings(
    showsShares &&
      drawShareRanges(
        formatSelectionHeading(study),
        createShareRows(groups, selectionRate).map(clearFlag),
        width,
      ),
    gaps,
    ratios,
    drawRangeLegend(ratios ? messages.fourFifths.legend : ''),
  );
}
