import type { DecimalMark } from './types.ts';

/** The value of a text under each decimal mark (NaN where it is invalid), and its currency or % sign. */
export type ParsedNumber = Record<DecimalMark, number> & { unit: string };

export const UNIT = String.raw`(?:[A-Z]{1,2}\$|\p{Sc}|%|USD|EUR|GBP|CHF|kr\.?|zł)`;
// Rejects words and identifiers before the slower work.
const MAY_BE_NUMBER = /^(?![A-Za-z]\d|\d{4}-\d)\D{0,6}[\d０-９]/;
const FORMATTED_NUMBER = new RegExp(
  String.raw`^([-+]?) ?(${UNIT})? ?([-+]?)([.,]?\d(?:[\d.,' ]*\d)?[.,]?)(?:[eE]([-+]?\d+))? ?(${UNIT})?(-?)$`,
  'u',
);

// Digits are grouped in threes, or in twos and a final three as in India.
const DIGITS = {
  '.': /^(?:\d*|[1-9]\d{0,2}([,' ])(?:\d{3}\1)*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/,
  ',': /^(?:\d*|[1-9]\d{0,2}([.' ])(?:\d{3}\1)*\d{3})(?:,\d+)?$/,
};
const GROUPING = { '.': /[,' ]/g, ',': /[.' ]/g };

/** Parses 1,234.5, 1.234,5, $12, 45% or the accounting negative (300). */
export function parseNumber(text: string): ParsedNumber | undefined {
  if (!MAY_BE_NUMBER.test(text)) return undefined;
  const normalizedText = text
    .replace(/[！-～]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/[−–]/g, '-')
    .replaceAll('’', "'")
    .replace(/^([^(]*)\((.*)\)$/, '-$1$2');
  const parts = FORMATTED_NUMBER.exec(normalizedText);
  if (!parts) return undefined;

  const [, outerSign, prefix = '', innerSign, digits = '', exponent = '0', suffix = '', lastSign] = parts;
  const sign = `${outerSign}${innerSign}${lastSign}`;
  const unit = prefix + suffix;
  // Shifting the exponent is exact, where dividing by 100 is not.
  const power = Number(exponent) - (unit === '%' ? 2 : 0);
  const parseWithMark = (mark: DecimalMark) => {
    if (!DIGITS[mark].test(digits)) return Number.NaN;
    const value = Number(`${sign}${digits.replace(GROUPING[mark], '').replace(',', '.')}e${power}`);
    return Number.isFinite(value) ? value : Number.NaN;
  };
  const parsed = { '.': parseWithMark('.'), ',': parseWithMark(','), unit };
  return Number.isNaN(parsed['.']) && Number.isNaN(parsed[',']) ? undefined : parsed;
}

/** The only mark under which this is a number, if there is just one. */
export function findProvenMark(parsed: ParsedNumber): DecimalMark | undefined {
  if (Number.isNaN(parsed[','])) return '.';
  return Number.isNaN(parsed['.']) ? ',' : undefined;
}

/** The value under the decimal point, or else under the comma. For decisions made before the mark is known. */
export const getProvisionalValue = (parsed: ParsedNumber) => parsed[findProvenMark(parsed) ?? '.'];

/** True of 1.234 and 1,234, which are numbers of different sizes under the two marks. */
export function isAmbiguous(parsed: ParsedNumber): boolean {
  return !findProvenMark(parsed) && parsed['.'] !== parsed[','];
}
