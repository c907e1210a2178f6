// Rates, gaps and counts as text.
import type { Gap, Rate } from '../engine/api.ts';
import { formatCount, formatDecimal, formatPercentValue, roundToPercent } from '../i18n/formatters.ts';
import { getDistinguishingDigits, roundToDigits } from '../i18n/rounding.ts';
import gapMessages from './messages/gaps.gen.ts';
import markMessages from './messages/marks.gen.ts';
import quantities from './messages/quantities.gen.ts';
import rateMessages from './messages/rates.gen.ts';

export const formatPercent = (share: number | null): string =>
  share === null ? quantities.undefined : formatPercentValue(roundToPercent(share), 0);

/** Whether a gap is statistically significant. */
export const isSignificantGap = ({ direction }: Pick<Gap, 'direction'>): boolean =>
  direction === 'higher' || direction === 'lower';

/** `share` in percentage points, with one decimal and no unit. */
export const formatPointValue = (share: number | null): string => formatDecimal((share ?? 0) * 100, 1);

/** `share` as a percentage with one decimal. */
export const formatPrecisePercent = (share: number | null): string =>
  share === null ? quantities.undefined : formatPercentValue(share * 100, 1);

/** The absolute value of `difference` in percentage points, with one decimal. */
export const formatPrecisePoints = (difference: number | null): string =>
  difference === null
    ? quantities.undefined
    : quantities.fractionalPoints({ size: formatPointValue(Math.abs(difference)) });

/** Whether the difference of two rounded `rates` equals the rounded `difference`. */
export function isRoundingConsistent(rates: Rate[], difference: number | null): boolean {
  const [first = 0, second = 0] = rates.map(({ value }) => roundToPercent(value ?? 0));
  return Math.abs(first - second) === Math.round(Math.abs(difference ?? 0) * 100);
}

/** Whether integer percentages of `rates` would contradict or hide a significant `difference`. */
export const needsDecimal = (rates: Rate[], difference: number | null): boolean =>
  !isRoundingConsistent(rates, difference) || Math.abs(difference ?? 0) < 0.005;

/** The formatter for two `rates` that are displayed with their `gap`. */
export function getPercentFormatter(gap: Gap, rates: Rate[]): (share: number | null) => string {
  return isSignificantGap(gap) && needsDecimal(rates, gap.difference.value)
    ? formatPrecisePercent
    : formatPercent;
}

export const formatOutOf = (part: number, total: number): string =>
  quantities.outOf({ part: formatCount(part), total: formatCount(total) });

/** The absolute value of `difference` in whole percentage points. */
export const formatPoints = (difference: number | null): string =>
  difference === null
    ? quantities.undefined
    : quantities.points({ count: Math.round(Math.abs(difference) * 100) });

/** The absolute value of `difference` in percentage points, with decimals if it would otherwise round to `limit`. */
export function formatPointsBeside(difference: number | null, limit: number): string {
  if (difference === null) return quantities.undefined;
  const size = Math.abs(difference) * 100;
  const digits = getDistinguishingDigits(size, limit * 100, 0);
  return digits === 0
    ? quantities.points({ count: roundToDigits(size, 0) })
    : quantities.fractionalPoints({ size: formatDecimal(size, digits) });
}

/** For a significant `difference`, which must not round to zero. */
export const formatNonzeroPoints = (difference: number | null): string => formatPointsBeside(difference, 0);

export const formatRate = (rate: Rate, formatShare = formatPercent): string =>
  rate.value === null
    ? rateMessages.undefined({ reason: rate.reason })
    : rateMessages.withCount({
        rate: formatShare(rate.value),
        count: formatOutOf(rate.count, rate.total),
        isTooFew: rate.tooFew,
      });

export const formatRateInterval = (rate: Rate): string =>
  rate.value === null
    ? quantities.undefined
    : rateMessages.interval({ low: formatPercent(rate.low), high: formatPercent(rate.high) });

export function formatGapLabel({ direction, difference }: Gap): string {
  if (direction === 'higher' || direction === 'lower')
    return gapMessages.clear({ points: formatNonzeroPoints(difference.value) });
  return gapMessages[direction === 'unclear' && difference.value === 0 ? 'none' : direction];
}

/** Labels that the labs' own figures share. */
export const FIGURE_LABELS = {
  wrongDecision: markMessages.wrongDecision,
  rateTableHead: Object.values(rateMessages.head),
};
