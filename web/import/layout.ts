/** Locates the header. The strongest evidence is a row of words above numeric columns. */

import { isMissingNumber } from './missing.ts';
import { parseNumber } from './numbers.ts';
import {
  countFilledCells,
  getExtent,
  getFirstText,
  getModalWidth,
  getText,
  isFilled,
  type Row,
} from './rows.ts';
import { getSpellingKey, normalizeText } from './spelling.ts';
import { findSubheadings, type Subheadings } from './subheadings.ts';
import type { ReadOptions } from './types.ts';

export interface Layout extends Subheadings {
  /** The table's first row, which is its header if it has one. */
  firstRow: Row;
  hasHeader: boolean;
  /** `likely` causes a remark, and `ambiguous` an error. */
  headerCertainty: 'certain' | 'likely' | 'ambiguous';
  /** Whether a row that equals the header is a repeated header. If not, it is a record. */
  skipsRepeatedHeader: boolean;
  /** Titles and export metadata. */
  rowsAbove: Row[];
  /** The sampled rows from `firstDataLine` on. */
  sampleRecords: Row[];
  modalWidth: number;
  /** The number of columns up to the last named one. */
  namedWidth: number;
  firstDataLine: number;
}

interface NumericColumn {
  index: number;
  hasYears: boolean;
}

const isYear = (text: string) => /^(?:19|20)\d\d$/.test(text);

export function findLayout(rows: [Row, ...Row[]], options: ReadOptions): Omit<Layout, 'rowsAbove'> {
  const { header, firstLine } = options;
  const modalWidth = getModalWidth(rows.slice(Math.floor(rows.length / 4)));
  const lowerRows = rows
    .slice(Math.floor(rows.length / 2))
    .filter(({ cells }) => cells.length === modalWidth);
  const numericColumns = findNumericColumns(lowerRows, modalWidth);

  const labelRow = header === false ? undefined : findLabelRow(rows, modalWidth, numericColumns);
  const topRow =
    firstLine === undefined ? (labelRow ?? findFirstTableRow(rows, modalWidth) ?? rows[0]) : rows[0];
  const hasHeader = header ?? (labelRow === topRow || numericColumns.length === 0 || !hasNumber(topRow));
  const firstRow = hasHeader && firstLine === undefined ? findLastHeaderTier(rows, topRow) : topRow;
  const rowsBelow = rows.filter(({ line }) => line > firstRow.line);
  const layout = { firstRow, hasHeader, modalWidth };
  if (!hasHeader) {
    const sampleRecords = [firstRow, ...rowsBelow];
    return {
      ...layout,
      headerCertainty: header === undefined ? 'likely' : 'certain',
      skipsRepeatedHeader: false,
      namedWidth: Math.min(modalWidth, Math.max(...sampleRecords.map(getExtent))),
      subheadings: [],
      sampleRecords,
      firstDataLine: firstRow.line,
    };
  }

  const numericIndices = numericColumns.map(({ index }) => index);
  const subheadingLayout = findSubheadings(firstRow, rowsBelow, numericIndices, header === true);
  const otherRows = rowsBelow.filter((row) => !isSameRow(row, firstRow));
  const hasUniqueName = countRecurringCells(firstRow, otherRows) < countFilledCells(firstRow);
  const isRarelyRepeated = countFilledCells(firstRow) > 1 && otherRows.length > (rowsBelow.length * 2) / 3;
  const skipsRepeatedHeader = hasUniqueName && (numericColumns.length > 0 || isRarelyRepeated);
  const records = skipsRepeatedHeader ? otherRows : rowsBelow;
  return {
    ...layout,
    ...subheadingLayout,
    headerCertainty: header === undefined ? assessHeader(firstRow, records, numericIndices) : 'certain',
    skipsRepeatedHeader,
    namedWidth: getExtent(firstRow),
    sampleRecords: records.slice(subheadingLayout.subheadings.length),
    firstDataLine: getLineAfter(subheadingLayout.subheadings.at(-1) ?? firstRow),
  };
}

/** Compares cells without case, padding or a byte-order mark, which concatenated files repeat. */
export const isSameRow = (row: Row, header: Row) =>
  header.cells.every((name, index) => getSpellingKey(name) === getSpellingKey(row.cells[index] ?? ''));

/** A quoted cell can span lines, but a sheet's cell never spans rows. */
const getLineAfter = (row: Row) => row.line + (row.values ? 1 : row.cells.join().split('\n').length);

function findNumericColumns(rows: Row[], width: number): NumericColumn[] {
  return Array.from({ length: width }, (_, index) => index).flatMap((index) => {
    const texts = rows.map((row) => getText(row, index)).filter((text) => !isMissingNumber(text));
    const numbers = texts.filter(parseNumber);
    return numbers.length > texts.length / 2 ? [{ index, hasYears: numbers.some(isYear) }] : [];
  });
}

/** Counts a row's cells in the numeric columns. Two or more years above other numbers count as words. */
function countCellKinds(
  row: Row,
  numericColumns: NumericColumn[],
): { wordCount: number; numberCount: number } {
  const filledColumns = numericColumns.filter(({ index }) => !isMissingNumber(getText(row, index)));
  const years = filledColumns.filter(({ index, hasYears }) => !hasYears && isYear(getText(row, index)));
  const parsedCount = filledColumns.filter(({ index }) => parseNumber(getText(row, index))).length;
  const numberCount = years.length >= 2 && years.length === parsedCount ? 0 : parsedCount;
  return { wordCount: filledColumns.length - numberCount, numberCount };
}

/** Of the rows with words above the numbers: the fullest, then the most varied, then one after a blank line. */
function findLabelRow(rows: Row[], width: number, numericColumns: NumericColumn[]): Row | undefined {
  const maxFilledCount = Math.max(...rows.map(countFilledCells));
  let bestRow: Row | undefined;
  for (const [index, row] of rows.entries()) {
    if (isTitle(row, width)) continue;
    const { wordCount, numberCount } = countCellKinds(row, numericColumns);
    const isFull = row.cells.length >= width && countFilledCells(row) > maxFilledCount / 2;
    if (numberCount > wordCount && isFull) break;
    if (wordCount === 0 || numberCount > wordCount) continue;
    // A record with a word in a numeric column must not displace the header above it.
    const isRecord = () =>
      countRecurringCells(
        row,
        rows.slice(index + 1).filter((other) => !isSameRow(other, row)),
      ) > 0;
    if (bestRow && countFilledCells(bestRow) > maxFilledCount / 2 && (numberCount > 0 || isRecord())) break;
    const gain = bestRow
      ? countFilledCells(row) - countFilledCells(bestRow) ||
        countDistinctCells(row) - countDistinctCells(bestRow)
      : 1;
    if (gain > 0 || (gain === 0 && followsBlankLine(rows, index))) bestRow = row;
  }
  return bestRow;
}

/** For a table without numeric columns: skips titles, and a block of narrower rows that ends in a blank line. */
function findFirstTableRow(rows: Row[], width: number): Row | undefined {
  const rowAfterBlank = rows.find((_, index) => followsBlankLine(rows, index));
  const block = rows.filter(({ line }) => rowAfterBlank && line < rowAfterBlank.line);
  const isMetadata = (row: Row) =>
    rowAfterBlank && getExtent(row) < getExtent(rowAfterBlank) && getExtent(row) <= 2 && !hasNumber(row);
  if (rowAfterBlank && block.every(isMetadata))
    return rows.slice(block.length).find((row) => !isTitle(row, width));
  const isPaddedTitle = (row: Row) => getExtent(row) === 1 && width > 1 && !hasNumber(row);
  return rows.find((row) => !isTitle(row, width) && !isPaddedTitle(row));
}

/** Merged cells can make a header of several rows. The last of them names the columns. */
function findLastHeaderTier(rows: Row[], topRow: Row): Row {
  let index = rows.indexOf(topRow);
  while (rows[index + 1]?.continuesMerge) index++;
  return rows[index] ?? topRow;
}

const countDistinctCells = (row: Row) => new Set(row.cells.filter(isFilled)).size;
const hasNumber = (row: Row) => row.cells.some((cell) => parseNumber(normalizeText(cell)));

/** The number of cells of `row` that occur in the same column of `others`. */
const countRecurringCells = (row: Row, others: Row[]) =>
  row.cells.filter((cell, index) => isFilled(cell) && others.some(({ cells }) => cells[index] === cell))
    .length;

function isTitle(row: Row, width: number): boolean {
  return row.cells.length !== width && (row.cells.length === 1 || getFirstText(row).startsWith('#'));
}

function followsBlankLine(rows: Row[], index: number): boolean {
  const [previous, row] = [rows[index - 1], rows[index]];
  return !!previous && !!row && row.line > getLineAfter(previous);
}

/** A header could be a record if it holds numbers or markers such as NA, or if its names recur as values. */
function assessHeader(header: Row, records: Row[], numericIndices: number[]): Layout['headerCertainty'] {
  const categoryCounts = header.cells.flatMap((name, index) => {
    const texts = records.map(({ cells }) => cells[index]);
    const isCategorical = !numericIndices.includes(index) && new Set(texts).size <= records.length / 2;
    return isCategorical && isFilled(name) ? [texts.filter((text) => text === name).length] : [];
  });
  // Beside an identifier, one recurring name is common: a column Hired with the values Hired and Rejected.
  if (categoryCounts.length >= 2 && categoryCounts.every((count) => count >= 2)) return 'ambiguous';
  const isMarker = (text: string) => text !== '' && isMissingNumber(text);
  const mayBeRecord =
    numericIndices.length > 0
      ? hasNumber(header) || header.cells.map(normalizeText).some(isMarker)
      : countRecurringCells(header, records) >= countFilledCells(header) / 2;
  return mayBeRecord ? 'likely' : 'certain';
}
