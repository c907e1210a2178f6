import type { DecimalMark } from './types.ts';

const SPACE = 32;
const MINUS = 45;
export const ZERO = 48;
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/** The value of a text such as -12.5, or else NaN. It runs for every cell, hence no regular expression. */
export function parsePlainNumber(text: string, markCode: number): number {
  const { length } = text;
  if (length === 0) return Number.NaN;
  let start = 0;
  let first = text.charCodeAt(0);
  while (first === SPACE && start < length - 1) first = text.charCodeAt(++start);
  const isNegative = first === MINUS && start < length - 1;
  if (isNegative) first = text.charCodeAt(++start);
  let digits = first - ZERO;
  if (digits < 0 || digits > 9) return Number.NaN;
  let markIndex = length;
  for (let index = start + 1; index < length; index++) {
    const code = text.charCodeAt(index);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if (code === markCode && markIndex === length && index < length - 1) markIndex = index;
    else return Number.NaN;
  }
  const wholeDigits = markIndex - start;
  const decimalCount = Math.max(0, length - markIndex - 1);
  const isCode = wholeDigits > EXACT_DIGITS || (wholeDigits > 1 && first === ZERO);
  if (isCode || decimalCount > 2 * EXACT_DIGITS) return Number.NaN;
  if (wholeDigits + decimalCount > EXACT_DIGITS) return Number(text.replace(',', '.'));
  // Both operands are exact, so the quotient is rounded just as Number would round it.
  return (isNegative ? -digits : digits) / (POWERS_OF_TEN[decimalCount] ?? 1);
}

/** The decimal mark of a plain fraction, unless it could be a thousands separator as in 1.234. */
export function findFractionMark(text: string): DecimalMark | undefined {
  if (!/^(?!-?[1-9]\d{0,2}[.,]\d{3}$)-?\d{1,15}[.,]\d+$/.test(text)) return undefined;
  return text.includes(',') ? ',' : '.';
}
