/** Like `toFixed`, but a value that rounds to zero has no minus sign. */
export const formatFixed = (value: number, digits: number): string =>
  value.toFixed(digits).replace(/^-(?=[0.]+$)/, '');

/** The number that `value` is displayed as, to `digits` decimals. */
export const roundToDigits = (value: number, digits: number): number => Number(formatFixed(value, digits));

/** The fewest decimals, from `minDigits`, at which `value` and an unequal `limit` print differently. */
export function getDistinguishingDigits(value: number, limit: number, minDigits: number): number {
  for (let digits = minDigits; digits <= 8; digits++) {
    if (formatFixed(value, digits) !== formatFixed(limit, digits)) return digits;
  }
  return minDigits;
}
