/** Converts a stored number to the cell that a CSV export would hold, but without rounding it for display. */
import {
  format,
  getFormatDateInfo,
  isDateFormat,
  isPercentFormat,
  isValidFormat,
  type TokenType,
  tokenize,
} from 'numfmt';
import { formatTimestamp } from './dates.ts';
import type { DecimalMark } from './types.ts';

export interface CellFormat {
  kind: 'number' | 'date' | 'time' | 'duration';
  convertValue(value: number, decimalMark: DecimalMark): number | string;
  /** The serial number of 1970-01-01, for date, time and duration formats. */
  unixEpochSerial?: number;
}

const MILLISECONDS_PER_DAY = 86_400_000;
const SECONDS_PER_DAY = 86_400;
const UNIX_EPOCH_SERIAL_1900 = 25_569;
const UNIX_EPOCH_SERIAL_1904 = 24_107;
/** 10000-01-01, the first serial number that a spreadsheet cannot show as a date. */
const END_SERIAL = 2_958_466;
const PLACEHOLDER_TOKENS = new Set<TokenType>(['ZERO', 'HASH', 'QMARK', 'GENERAL', 'TEXT']);

export const GENERAL_FORMAT: CellFormat = { kind: 'number', convertValue: (value) => value };

/** A spreadsheet shows and compares 15 significant digits, so 0.7 + 0.1 is 0.8. */
export const roundToSpreadsheetPrecision = (value: number) => Number(value.toPrecision(15));

export const convertDaysToHours = (days: number) => Math.round(days * SECONDS_PER_DAY) / 3600;

export function createCellFormat(pattern: string, isDate1904: boolean): CellFormat {
  if (!isValidFormat(pattern)) return GENERAL_FORMAT;
  if (!isDateFormat(pattern)) return { kind: 'number', convertValue: createNumberConverter(pattern) };
  const unixEpochSerial = isDate1904 ? UNIX_EPOCH_SERIAL_1904 : UNIX_EPOCH_SERIAL_1900;
  return { ...createTemporalFormat(pattern, unixEpochSerial), unixEpochSerial };
}

function createTemporalFormat(pattern: string, unixEpochSerial: number): CellFormat {
  if (tokenize(pattern).some(({ type }) => type === 'DURATION'))
    return { kind: 'duration', convertValue: convertDaysToHours };
  const { year, month, day } = getFormatDateInfo(pattern);
  const partCount = [year, month, day].filter(Boolean).length;
  if (partCount === 0)
    return { kind: 'time', convertValue: memoizeConverter((serial) => format('hh:mm:ss', serial)) };
  // A year, month or weekday alone is a label: the cells of one month must be one category.
  const isLabel = /^(?:\[[^\]]*\])?(?:y+|m+|d+)(?:;@)?$/i.test(pattern);
  const convertValue = (serial: number) => {
    if (serial < 0 || serial >= END_SERIAL) return serial;
    const days = serial - unixEpochSerial;
    return isLabel
      ? format(pattern, days + UNIX_EPOCH_SERIAL_1900)
      : formatTimestamp(days * MILLISECONDS_PER_DAY);
  };
  return { kind: 'date', convertValue: memoizeConverter(convertValue) };
}

function createNumberConverter(pattern: string): CellFormat['convertValue'] {
  if (isPercentFormat(pattern))
    return (value, mark) => `${formatDecimal(roundToSpreadsheetPrecision(value * 100), mark)}%`;
  // In `[$€-407]` and `[$-409]` the dollar sign is syntax.
  const [unit] = /[%\p{Sc}]/u.exec(pattern.replace(/\[\$|_./g, '')) ?? [];
  if (unit === '%') return (value, mark) => `${formatDecimal(value, mark)}%`;
  if (unit) return (value, mark) => unit + formatDecimal(value, mark);

  // Codes padded with zeros (`00000`), and words in place of numbers (`"Yes";;"No"`).
  const isCode = /^0[-0\\ ]*0$/.test(pattern);
  const isWords = !tokenize(pattern).some(({ type }) => PLACEHOLDER_TOKENS.has(type));
  if (!isCode && !isWords) return GENERAL_FORMAT.convertValue;
  return memoizeConverter((value) => (Number.isInteger(value) && format(pattern, value).trim()) || value);
}

/** Three decimal places get a trailing zero, since 1.234 could be parsed as a thousands group. */
const formatDecimal = (value: number, mark: DecimalMark) =>
  String(value)
    .replace(/\.\d{3}$/, '$&0')
    .replace('.', mark);

function memoizeConverter(
  convertValue: (value: number) => number | string,
): (value: number) => number | string {
  const results = new Map<number, number | string>();
  return (value) => {
    let result = results.get(value);
    if (result === undefined) {
      result = convertValue(value);
      results.set(value, result);
    }
    return result;
  };
}

/** Converts a cell of type `d`, such as 2024-02-01T09:30:00 or 09:30:00. It is wall-clock time in every time zone. */
export function convertIsoDate(text: string, cellFormat: CellFormat): number | string {
  const [, date, time = '00:00'] = /^(\d{4}-\d\d-\d\d)?T?(\d\d:\d\d[\d:.]*)?/.exec(text) ?? [];
  const milliseconds = Date.parse(`${date ?? '1899-12-30'}T${time}Z`);
  if (Number.isNaN(milliseconds) || !/^\d/.test(text)) return text;
  if (cellFormat.kind === 'number' || (cellFormat.kind === 'date' && !date))
    return formatTimestamp(milliseconds);
  const epochSerial = (date && cellFormat.unixEpochSerial) || UNIX_EPOCH_SERIAL_1900;
  return cellFormat.convertValue(milliseconds / MILLISECONDS_PER_DAY + epochSerial, '.');
}
