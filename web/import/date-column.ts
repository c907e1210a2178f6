import { formatDate, type NumberFormat } from '../i18n/date-format.ts';
import { classifyEntries, collectCellTexts } from './cell-texts.ts';
import { areStatusWords } from './column-kind.ts';
import { isDateName, isEventName } from './column-names.ts';
import { type ColumnProfile, type Diagnostics, isEveryValue, reportMarkers } from './column-profile.ts';
import type { NumberColumnData } from './columns.ts';
import { formatNumericDate, parseDate, toEpochDays } from './dates.ts';
import {
  createDateNotationRemark,
  createNonDateCellsRemark,
  createPossibleDateRemark,
} from './diagnostics/columns.ts';
import { MAX_INVALID_FRACTION } from './notation.ts';
import { countCells, type Entry } from './raw-column.ts';
import type { DateOrder } from './types.ts';

/** What a column of dates shows of the order of day and month. */
export interface DateEvidence {
  /** The orders that some date proves, as 13/01/2024 does. */
  provenOrders: DateOrder[];
  /** The first entry whose value depends on the order. */
  ambiguous: Entry | undefined;
}

/** A spreadsheet's day numbers for 1920 to 2099, and for 1995 to 2039. */
const [LIKELY_DAYS, RECENT_DAYS] = [
  [7306, 73_050],
  [34_700, 51_135],
] as const;
const SAMPLE_SIZE = 120;

const isWithin = (value: number, [low, high]: readonly [number, number]) => value >= low && value <= high;
const isLikelyDate = (value: number) =>
  isWithin(value, LIKELY_DAYS) || (isWithin(value, [19_000_101, 20_991_231]) && !!formatNumericDate(value));

/** 2010-11 and 2011-12 are school or financial years, not November and December. */
const isYearSpan = ({ text }: Entry) =>
  /^\d{4}[-/]\d\d$/.test(text) && (Number(text.slice(2, 4)) + 1) % 100 === Number(text.slice(5));

/** Under the name of an event, the numbers must be recent days, and not round as amounts are. */
const isNamedAsDates = (column: ColumnProfile) =>
  isDateName(column.name) ||
  (isEventName(column.name) &&
    isEveryValue(column, (value) => isWithin(value, RECENT_DAYS)) &&
    !isEveryValue(column, (value) => value % 10 === 0));

/** Undefined unless the column holds dates. Numbers count as dates among written ones, or under a name such as Date. */
export function findDates(column: ColumnProfile): DateEvidence | undefined {
  const { raw, words, formattedNumbers, wordCellCount, numberCellCount, requestedKind } = column;
  if (requestedKind !== 'date') {
    if (requestedKind || wordCellCount + numberCellCount === 0) return undefined;
    const hasDates = words.slice(0, SAMPLE_SIZE).some((entry) => !isYearSpan(entry) && parseDate(entry.text));
    if (!hasDates && !(numberCellCount > 0 && isNamedAsDates(column))) return undefined;
    if (formattedNumbers.some(({ entry }) => !isLikelyDate(Number(entry.text)))) return undefined;
    if (!raw.isEveryNumber(isLikelyDate)) return undefined;
  }

  const provenOrders = new Set<DateOrder>();
  let ambiguous: Entry | undefined;
  const invalidEntries: Entry[] = [];
  for (const entry of words) {
    const { dmy, mdy } = parseDate(entry.text) ?? {};
    if (!dmy && !mdy) invalidEntries.push(entry);
    else if (!dmy || !mdy) provenOrders.add(dmy ? 'dmy' : 'mdy');
    if (dmy !== mdy) ambiguous ??= entry;
  }
  const isDateColumn =
    requestedKind ||
    countCells(invalidEntries) <= Math.max(1, MAX_INVALID_FRACTION * (wordCellCount + numberCellCount)) ||
    areStatusWords(invalidEntries, words.length - invalidEntries.length + raw.countDistinctNumbers());
  return isDateColumn ? { provenOrders: [...provenOrders], ambiguous } : undefined;
}

/** Undefined if no date proves an order, or if they disagree. */
export function findProvenOrder(columns: (DateEvidence | undefined)[]): DateOrder | undefined {
  const [order, conflicting] = new Set(columns.flatMap((evidence) => evidence?.provenOrders ?? []));
  return conflicting ? undefined : order;
}

/** Converts the dates to days since 1970-01-01. Any other text is missing. */
export function buildDateColumn(
  column: ColumnProfile,
  order: DateOrder,
  diagnostics: Diagnostics,
): NumberColumnData {
  const { name, raw, markers } = column;
  const { remarks, locateRow } = diagnostics;
  raw.convertToText();
  const missing = new Set([...markers, ...column.declared]);
  const valueByCode = new Float64Array(raw.entries.length + 1).fill(Number.NaN);
  const invalidEntries: Entry[] = [];
  let format: NumberFormat = 'month';
  let firstReformatted: Entry | undefined;
  for (const entry of raw.entries) {
    if (entry.text === '' || missing.has(entry)) continue;
    const date = parseDate(entry.text)?.[order] ?? formatNumericDate(Number(entry.text));
    const days = date ? toEpochDays(date) : Number.NaN;
    if (!date || Number.isNaN(days)) {
      invalidEntries.push(entry);
      continue;
    }
    valueByCode[entry.code] = days;
    format = widenFormat(format, date);
    if (date !== entry.text) firstReformatted ??= entry;
  }

  if (firstReformatted) {
    const date = formatDate(valueByCode[firstReformatted.code] ?? 0, format) ?? '';
    remarks.push(
      createDateNotationRemark(name, firstReformatted.text, date, Number(firstReformatted.text) > 0),
    );
  }
  const [firstInvalid] = invalidEntries;
  if (firstInvalid)
    remarks.push(
      createNonDateCellsRemark(
        name,
        countCells(invalidEntries),
        firstInvalid.text,
        locateRow(firstInvalid.firstRow),
      ),
    );
  reportMarkers(name, markers, diagnostics);
  const classifiedEntries = [
    ...classifyEntries(markers, 'marker'),
    ...classifyEntries(invalidEntries, 'word'),
  ];
  const cellTexts = collectCellTexts(column, classifiedEntries, diagnostics);
  return { name, kind: 'number', values: raw.resolveNumbers(valueByCode), format, ...cellTexts };
}

/** The coarsest format that can represent both `isoDate` and the dates of `format`. */
function widenFormat(format: NumberFormat, isoDate: string): NumberFormat {
  if (isoDate.length > '2024-02-01'.length)
    return format === 'dateTimeUtc' || /[-+Z]/.test(isoDate.slice(10)) ? 'dateTimeUtc' : 'dateTime';
  return format === 'month' && isoDate.length > '2024-02'.length ? 'date' : format;
}

/** Whole numbers that all fall on recent days may be dates. Round ones are more likely money. */
export function reportDayNumbers(name: string, values: Float64Array, { remarks }: Diagnostics): void {
  const isDay = (value: number) => Number.isInteger(value) && isWithin(value, RECENT_DAYS);
  if (!values.every((value) => Number.isNaN(value) || isDay(value))) return;
  const example = values.find((value) => value % 10 > 0);
  if (example) remarks.push(createPossibleDateRemark(name, example, formatNumericDate(example) ?? ''));
}
