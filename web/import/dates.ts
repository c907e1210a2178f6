import { DAY_MS } from '../i18n/date-format.ts';
import { parseMonth } from './month-names.ts';
import type { DateOrder } from './types.ts';

/** A date in ISO form under each order, or undefined where it is no date. */
export type ParsedDate = Record<DateOrder, string | undefined>;

/** A zone is an offset, or an abbreviation such as EST. That has no unique offset, so its time is read as written. */
const TIME =
  /(?:,? |t)(\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)? ?(?:([ap])\.? ?m\.?)? ?(?:(z|(?:utc|gmt)(?:[-+]\d\d?(?::?\d\d)?)?|[-+]\d\d(?::?\d\d)?)|[a-z]{2,4}[tz])?$/;
const YEAR_FIRST = /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?$/;
// 1.2.10 is more often a version than a date.
const YEAR_LAST = /^(?!\d\.\d\d?\.\d\d$|\d\d\.\d\.\d\d$)(\d\d?)([-/.])(\d\d?)\2(\d\d|\d{4})$/;
const DAY_THEN_NAME =
  /^(?:[\p{L}-]+\.?,? )?(\d\d?)(?:st|nd|rd|th|er|\.)?(?: de)?[- /](\p{L}{3,})\.?,?(?: de)?[- /](\d\d|\d{4})(?: [гр]\.)?$/u;
const NAME_THEN_DAY = /^(?:\p{L}+,? )?(\p{L}{3,})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/u;
const YEAR_THEN_MONTH = /^((?:19|20)\d\d)(?:[-/](\d\d)|年(\d\d?)月)$/;
const MONTH_THEN_YEAR = /^(?:(\d\d?)\/|(\p{L}{3,})\.?(?: de)?[- ])((?:19|20)\d\d)$/u;

/** Parses 2024-02-01, 1/2/24, 1 Feb 2024 or February 1, 2024, with or without a time. */
export function parseDate(sourceText: string): ParsedDate | undefined {
  if (sourceText.length < 6 || sourceText.length > 50) return undefined;
  const text = sourceText.toLowerCase();
  const yearMonth = parseYearMonth(text);
  if (yearMonth) return { dmy: yearMonth, mdy: yearMonth };
  const time = TIME.exec(text);
  const [year, month, day, mayBeSwapped] = parseDateParts(time ? text.slice(0, time.index) : text) ?? [];
  if (year === undefined || !month || !day) return undefined;
  const formatDateTime = (month: number, day: number) => {
    const date = formatCalendarDate(year, month, day);
    // `join` returns a flat string, where + would keep a rope for each of a million dates.
    return date && time ? [date, formatTime(time)].join('') : date;
  };
  const dmy = formatDateTime(month, day);
  const mdy = mayBeSwapped ? formatDateTime(day, month) : dmy;
  return dmy || mdy ? { dmy, mdy } : undefined;
}

/** A month without a day, such as 2024-02, 2/2024 or Feb 2024, as 2024-02. */
function parseYearMonth(text: string): string | undefined {
  let parts = YEAR_THEN_MONTH.exec(text);
  if (parts) return formatCalendarDate(Number(parts[1]), Number(parts[2] ?? parts[3]), 1)?.slice(0, -3);
  parts = MONTH_THEN_YEAR.exec(text);
  if (!parts) return undefined;
  return formatCalendarDate(Number(parts[3]), parts[1] ? Number(parts[1]) : parseMonth(parts[2]), 1)?.slice(
    0,
    -3,
  );
}

/** Days since 1970-01-01 for a result of `parseDate`, or NaN for a time that does not exist. No zone means UTC. */
export function toEpochDays(isoDate: string): number {
  const [date, time] = isoDate.split(' ');
  if (!time) return Date.parse(isoDate) / DAY_MS;
  const zonedTime = time.replace(/([-+]\d\d)(\d\d)$/, '$1:$2');
  return Date.parse(`${date}T${zonedTime}${/[-+Z]/.test(zonedTime) ? '' : 'Z'}`) / DAY_MS;
}

function parseDateParts(
  text: string,
): [year: number, month: number, day: number, mayBeSwapped?: boolean] | undefined {
  let parts = YEAR_FIRST.exec(text);
  if (parts) return [Number(parts[1]), Number(parts[2]), Number(parts[3])];
  parts = YEAR_LAST.exec(text);
  // Month-first locales do not use the full stop as a separator.
  if (parts) return [parseYear(parts[4]), Number(parts[3]), Number(parts[1]), parts[2] !== '.'];
  parts = DAY_THEN_NAME.exec(text);
  if (parts) return [parseYear(parts[3]), parseMonth(parts[2]), Number(parts[1])];
  parts = NAME_THEN_DAY.exec(text);
  return parts ? [parseYear(parts[3]), parseMonth(parts[1]), Number(parts[2])] : undefined;
}

/** Two digits stand for 1930 to 2029, as in Excel. */
function parseYear(digits = ''): number {
  if (digits.length > 2) return Number(digits);
  return Number(digits) + (Number(digits) < 30 ? 2000 : 1900);
}

const padTwoDigits = (value: number) => String(value).padStart(2, '0');

function formatCalendarDate(year: number, month: number, day: number): string | undefined {
  const isInMonth = day >= 1 && Date.UTC(year, month - 1, day) < Date.UTC(year, month, 1);
  const exists = year >= 1000 && month >= 1 && month <= 12 && isInMonth;
  return exists ? `${year}-${padTwoDigits(month)}-${padTwoDigits(day)}` : undefined;
}

function formatTime([
  ,
  hour,
  minute,
  second = '00',
  fraction = '',
  meridiem,
  zone = '',
]: RegExpExecArray): string {
  const hours = meridiem ? (Number(hour) % 12) + (meridiem === 'p' ? 12 : 0) : Number(hour);
  const time = ` ${padTwoDigits(hours)}:${minute}:${second}${Number(fraction) ? fraction : ''}`;
  return time === ' 00:00:00' && !zone ? '' : time + formatZone(zone);
}

/** "gmt+1" as +01:00, and "utc" as Z. */
function formatZone(zone: string): string {
  const [, sign, hours, minutes = '00'] = /([-+])(\d\d?):?(\d\d)?$/.exec(zone) ?? [];
  return sign ? `${sign}${padTwoDigits(Number(hours))}:${minutes}` : zone && 'Z';
}

/** Formats a spreadsheet timestamp, to the second. A time without a date is stored on 1899-12-30. */
export function formatTimestamp(milliseconds: number): string {
  const timestamp = new Date(Math.round(milliseconds / 1000) * 1000).toJSON() ?? '';
  const [date = '', time = ''] = timestamp.slice(0, -5).split('T');
  if (date === '1899-12-30') return time;
  return time === '00:00:00' ? date : `${date} ${time}`;
}

/** Formats a date that is stored as a number: 20240201, or a spreadsheet's day serial such as 45323. */
export function formatNumericDate(value: number): string | undefined {
  const DAYS_TO_1970 = 25_569;
  // Serials below 61 are off by the nonexistent 1900-02-29. The upper limit is 10000-01-01.
  if (value >= 61 && value < 2_958_466) return formatTimestamp((value - DAYS_TO_1970) * DAY_MS);
  if (!/^\d{8}$/.test(String(value))) return undefined;
  return formatCalendarDate(Math.floor(value / 10_000), Math.floor(value / 100) % 100, value % 100);
}
