import type { Share, Standing } from '../../engine/api.ts';
import {
  formatOutOf,
  formatPercent,
  formatPrecisePercent,
  isSignificantGap,
  needsDecimal,
} from '../../figures/rate-format.ts';
import { getBenchmarkGroup, isExact } from '../findings/groups.ts';
import messages from '../messages/shares.gen.ts';
import { formatRange } from './values.ts';

/** Whether whole percentages would contradict a gap that is printed beside them. */
export function needsDecimalPlace(comparison: Standing): boolean {
  const benchmarkRate = getBenchmarkGroup(comparison)?.rate;
  if (!benchmarkRate || !isExact(benchmarkRate)) return false;
  return comparison.groups.some(
    ({ rate, direction, difference }) =>
      rate &&
      isExact(rate) &&
      difference &&
      direction !== 'withheld' &&
      isSignificantGap({ direction }) &&
      needsDecimal([rate, benchmarkRate], difference.value),
  );
}

/** The percentage of an exact share, or the bounds of a suppressed one, rounded outwards. */
export function formatSharePercent(
  share: Share,
  { hasDecimal = false, startsSentence = false } = {},
): string {
  const forms = startsSentence ? messages.percentAtSentenceStart : messages.percent;
  if (isExact(share)) {
    if (share.value === null) return forms.empty;
    return hasDecimal ? formatPrecisePercent(share.value) : formatPercent(share.value);
  }
  const { fewest: minCount, most: maxCount, total } = share;
  const min = formatPercent(Math.floor((100 * minCount) / total) / 100);
  const max = formatPercent(Math.ceil((100 * maxCount) / total) / 100);
  if (minCount === 0) return maxCount === total ? forms.withheld : forms.atMost({ max });
  return maxCount === total ? forms.atLeast({ min }) : formatRange(min, max);
}

/** The count of an exact share, or the bounds of a suppressed one. */
export function formatCountBounds(share: Share): string {
  if (isExact(share)) return share.total > 0 ? formatOutOf(share.count, share.total) : messages.count.empty;
  const { fewest: min, most: max, total } = share;
  if (min === 0)
    return max === total ? messages.count.withheld : messages.count.below({ limit: max + 1, total });
  return max === total ? messages.count.atLeast({ min, total }) : messages.count.between({ min, max, total });
}

/** `formatCountBounds`, in parentheses if the count is suppressed. */
export const formatShareCount = (share: Share): string =>
  isExact(share)
    ? formatCountBounds(share)
    : messages.count.inParentheses({ range: formatCountBounds(share) });

export const formatShareRange = ({ low, high }: Pick<Share, 'low' | 'high'>) =>
  low === null ? '' : formatRange(formatPercent(low), formatPercent(high));
