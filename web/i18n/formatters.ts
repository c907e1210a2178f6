// Numbers and lists for display, in the page's locale.

import { getListFormat, getNumberFormat } from './intl.ts';
import { getDistinguishingDigits, roundToDigits } from './rounding.ts';

/**
 * Returns a function that formats a value to `digits` decimals, with U+2212 as the minus sign.
 * It rounds with `toFixed`, as `getDistinguishingDigits` does: `Intl` would round 1.005 up.
 */
function createFixedFormatter(options: Intl.NumberFormatOptions) {
  const formatsByDigits: Intl.NumberFormat[] = [];
  return (value: number, digits = 2): string => {
    formatsByDigits[digits] ??= getNumberFormat({
      useGrouping: false,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      ...options,
    });
    return formatsByDigits[digits].format(roundToDigits(value, digits)).replace('-', '−');
  };
}

let countFormat: Intl.NumberFormat | undefined;

/** `value` rounded to an integer, with digit grouping. */
export function formatCount(value: number): string {
  countFormat ??= getNumberFormat({ maximumFractionDigits: 0, signDisplay: 'negative' });
  return countFormat.format(value);
}

export const formatDecimal = /* @__PURE__ */ createFixedFormatter({});

/** `value` with its sign. A value that rounds to zero has none. */
export const formatSigned = /* @__PURE__ */ createFixedFormatter({ signDisplay: 'exceptZero' });

/** `value`, which is on a scale of 0 to 100, with a percent sign. */
export const formatPercentValue = /* @__PURE__ */ createFixedFormatter({ style: 'unit', unit: 'percent' });

/** `value` with enough decimals to show on which side of `limit` it lies. */
export const formatBesideLimit = (value: number, limit: number, minDigits = 2): string =>
  formatDecimal(value, getDistinguishingDigits(value, limit, minDigits));

/** `share` as an integer percentage. A share strictly between 0 and 1 is clamped to [1, 99]. */
export function roundToPercent(share: number): number {
  const rounded = Math.round(share * 100);
  return share > 0 && share < 1 ? Math.min(99, Math.max(1, rounded)) : rounded;
}

const LIST_TYPES = { and: 'conjunction', or: 'disjunction', comma: 'unit' } as const;

/** "a, b and c", "a, b or c" or "a, b, c". */
export const formatList = (items: readonly string[], joiner: keyof typeof LIST_TYPES = 'and'): string =>
  getListFormat({ type: LIST_TYPES[joiner] }).format(items);
