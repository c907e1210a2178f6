import { type FormattedNumber, parseBound } from './bounds.ts';
import { createMissingMarkersRemark } from './diagnostics/columns.ts';
import type { SourceLocation } from './diagnostics/format.ts';
import { findEndBands } from './end-bands.ts';
import type { Heading } from './headings.ts';
import { type DeclaredMissing, isMissingNumber } from './missing.ts';
import { getProvisionalValue, parseNumber } from './numbers.ts';
import { countCells, type Entry, type RawColumn } from './raw-column.ts';
import type { Remark } from './types.ts';

/** A column's distinct texts, classified. Blank cells are in none of the lists. */
export interface ColumnProfile extends Pick<Heading, 'name' | 'requestedKind'> {
  raw: RawColumn;
  formattedNumbers: FormattedNumber[];
  words: Entry[];
  markers: Entry[];
  /** Named by the `missing` option. */
  declared: Entry[];
  /** Exact numbers only. */
  numberCellCount: number;
  boundCellCount: number;
  wordCellCount: number;
}

/** Maps a row index to its source line, and collects the remarks. */
export interface Diagnostics {
  locateRow(row: number): SourceLocation;
  remarks: Remark[];
}

export function profileColumn(
  { name, requestedKind, raw }: Heading & { raw: RawColumn },
  declaredMissing: DeclaredMissing,
): ColumnProfile {
  if (declaredMissing.numbers.size > 0) raw.convertToText((value) => declaredMissing.numbers.has(value));
  raw.releaseIndex();
  const formattedNumbers: FormattedNumber[] = [];
  let words: Entry[] = [];
  const markers: Entry[] = [];
  const declared: Entry[] = [];
  let blankCellCount = 0;
  for (const entry of raw.entries) {
    if (entry.text === '') blankCellCount += entry.count;
    else if (declaredMissing.includesText(entry.text)) declared.push(entry);
    else {
      const parsed = parseNumber(entry.text);
      const parsedCell = parsed ? { parsed } : parseBound(entry.text);
      if (parsedCell) formattedNumbers.push({ entry, ...parsedCell });
      else (isMissingNumber(entry.text) ? markers : words).push(entry);
    }
  }
  const endBands = findEndBands(raw, formattedNumbers, words);
  if (endBands.length > 0) {
    formattedNumbers.push(...endBands);
    words = words.filter((word) => !endBands.some(({ entry }) => entry === word));
  }
  const wordCellCount = countCells(words);
  const boundCellCount = countCells(formattedNumbers.filter(({ kind }) => kind).map(({ entry }) => entry));
  const missingCellCount = blankCellCount + countCells(markers) + countCells(declared);
  const numberCellCount = raw.rowCount - wordCellCount - boundCellCount - missingCellCount;
  return {
    name,
    requestedKind,
    raw,
    formattedNumbers,
    words,
    markers,
    declared,
    numberCellCount,
    boundCellCount,
    wordCellCount,
  };
}

/** Whether `predicate` holds for every number and bound. */
export const isEveryValue = (
  { raw, formattedNumbers }: ColumnProfile,
  predicate: (value: number) => boolean,
) =>
  formattedNumbers.every(({ parsed }) => predicate(getProvisionalValue(parsed))) &&
  raw.isEveryNumber(predicate);

export const countDistinctValues = ({ raw, formattedNumbers }: ColumnProfile) =>
  raw.countDistinctNumbers(formattedNumbers.map(({ parsed }) => getProvisionalValue(parsed)));

/** The distinct exact numbers as written. Undefined if there are more than 200. */
export function listNumberTexts({ raw, formattedNumbers }: ColumnProfile): string[] | undefined {
  const MAX_COUNT = 200;
  const plainTexts = raw.listNumberTexts(MAX_COUNT);
  const texts = new Set([
    ...(plainTexts ?? []),
    ...formattedNumbers.flatMap(({ entry, kind }) => (kind ? [] : entry.text)),
  ]);
  return plainTexts && texts.size <= MAX_COUNT ? [...texts] : undefined;
}

/** Blank cells need no remark; a marker that counts as missing does. */
export function reportMarkers(name: string, markers: Entry[], { remarks }: Diagnostics): void {
  const texts = [...new Set(markers.map((entry) => entry.text))].sort();
  if (texts.length > 0) remarks.push(createMissingMarkersRemark(name, countCells(markers), texts));
}
