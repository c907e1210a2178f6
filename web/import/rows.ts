import type { LineUnit } from './diagnostics/format.ts';
import { parseNumber } from './numbers.ts';
import { parsePlainNumber } from './plain-number.ts';
import { normalizeText } from './spelling.ts';
import type { Cell, DecimalMark, Line } from './types.ts';

/** `line` is where the row starts. A quoted cell can span lines. */
export interface Row extends Line {
  /** In a sheet, the cells with their numbers still typed. */
  values?: Cell[];
  hasBrokenQuote?: boolean;
  /** The file ends in this row, with no line terminator. */
  isUnterminated?: boolean;
  isHidden?: boolean;
  /** The address of a formula in this row that has no stored result. */
  uncalculatedCell?: string;
  /** A merged range continues into this row from the previous one. */
  continuesMerge?: boolean;
  /** The row's only value is merged across most columns, as a heading or a note is. */
  isMergedAcross?: boolean;
}

/** Rows of cells, from text or from a sheet. */
export interface Grid {
  unit: LineUnit;
  /** An upper bound. */
  maxRowCount: number;
  /** The mark for 1.234 and 1,234 when no number in the table determines one. If undefined, they are an error. */
  defaultMark: DecimalMark | undefined;
  /** The first non-empty rows from `firstLine` on. */
  sampleRows(firstLine: number): Row[];
  hasMoreRowsThan(limit: number): boolean;
  /** Whether `pattern` matches in any cell from `firstLine` on. */
  hasMatch(firstLine: number, pattern: RegExp): boolean;
  forEachRow(firstLine: number, visitRow: (row: Row) => void): void;
}

/** The layout is inferred from this many rows. */
export const SAMPLE_ROW_COUNT = 100;

export const isFilled = (cell: string) => cell.trim() !== '';
export const countFilledCells = (row: Row) => row.cells.filter(isFilled).length;
export const getFirstText = (row: Row) => row.cells.find(isFilled)?.trim() ?? '';
export const getText = (row: Row, columnIndex: number) => normalizeText(row.cells[columnIndex] ?? '');
/** The number of cells up to the last non-empty one. */
export const getExtent = (row: Row) => row.cells.findLastIndex(isFilled) + 1;

/** The value of a cell, or NaN. `decimalMark` decides only where the text is a number under both marks. */
export function getNumber(row: Row, columnIndex: number, decimalMark: DecimalMark): number {
  const typedValue = row.values?.[columnIndex];
  if (typeof typedValue === 'number') return typedValue;
  const plainValue = parsePlainNumber(row.cells[columnIndex] ?? '', decimalMark.charCodeAt(0));
  const parsed = Number.isNaN(plainValue) && parseNumber(getText(row, columnIndex));
  if (!parsed) return plainValue;
  return Number.isNaN(parsed[decimalMark]) ? parsed[decimalMark === '.' ? ',' : '.'] : parsed[decimalMark];
}

/** The most frequent number of cells in a row; the larger on a tie. */
export function getModalWidth(rows: Row[]): number {
  const widths = rows.map(({ cells }) => cells.length);
  const countRows = (width: number) => widths.filter((other) => other === width).length;
  return [...new Set(widths)].sort((a, b) => countRows(b) - countRows(a) || b - a)[0] ?? 0;
}

/** A row as a preview shows it, without trailing empty cells. */
export const toLine = (row: Row): Line => ({ line: row.line, cells: row.cells.slice(0, getExtent(row)) });
