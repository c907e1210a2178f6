import { getNumberFormat } from './intl.ts';

let exactFormat: Intl.NumberFormat | undefined;

/** `value` with every significant digit, since a rounded threshold would misclassify some rows. */
export function formatExactNumber(value: number): string {
  const literal = String(value);
  if (!Number.isFinite(value) || literal.includes('e')) return literal;
  exactFormat ??= getNumberFormat({ maximumSignificantDigits: 21, signDisplay: 'negative' });
  return exactFormat.format(value);
}

/** `percent` / 100, rounded to 15 significant digits to remove the error of binary division. */
export const convertPercentToFraction = (percent: number): number => Number((percent / 100).toPrecision(15));

/** `value` with every significant digit and no group separators, such as a line number or a parsed cell. */
export const formatUngrouped = (value: number): string =>
  /^[-\d.]+$/.test(String(value))
    ? getNumberFormat({ maximumSignificantDigits: 21, signDisplay: 'negative', useGrouping: false }).format(
        value,
      )
    : String(value);
