import { formatDate, type NumberFormat } from '../i18n/date-format.ts';
import { getSpellingKey } from './spelling.ts';
import type { CellText, Remark } from './types.ts';

/** `ColumnMetadata` of core/table/column.hpp. */
export interface ColumnMetadata {
  format?: NumberFormat;
  unit?: string;
  isIdentifier?: boolean;
  texts?: (Omit<CellText, 'rows'> & { key: string })[];
  /** Each row's index into `texts`, or -1. */
  textCodes?: Int32Array;
}

export interface NumberColumnData extends ColumnMetadata {
  name: string;
  kind: 'number';
  /** NaN is missing. With a date `format`, days since 1970-01-01. */
  values: Float64Array;
}

export interface CategoryColumnData extends ColumnMetadata {
  name: string;
  kind: 'category';
  /** Indexes into `labels`; -1 is missing. */
  codes: Int32Array;
  labels: string[];
  /** The sort key of each label. Absent for alphabetical order. */
  sortOrders?: Float64Array;
}

export type ColumnData = NumberColumnData | CategoryColumnData;

export interface TypedColumns {
  columns: PackedColumn[];
  /** What was skipped, merged or assumed during type inference. */
  remarks: Remark[];
}

/** The value that the API reports for a cell: a date or a bound is text. */
export function getCellValue(column: ColumnData, row: number): string | number | null {
  if (column.kind === 'category') return column.labels[column.codes[row] ?? -1] ?? null;
  const value = column.values[row] ?? Number.NaN;
  if (Number.isNaN(value)) return null;
  return column.texts?.[column.textCodes?.[row] ?? -1]?.text ?? formatDate(value, column.format) ?? value;
}

export type PackedColumn = ReturnType<typeof packColumn>;

/** A column in the form that the core takes. */
export function packColumn(column: ColumnData) {
  if (column.kind === 'number') return column;
  const { labels, sortOrders = new Float64Array(), ...metadata } = column;
  return { ...metadata, sortOrders, labels: packTexts(labels), keys: packTexts(labels.map(getSpellingKey)) };
}

/** Each text ends in a NUL, which `normalizeText` leaves in none. As JSON, a million identifiers would take a gigabyte. */
const packTexts = (texts: string[]) => new TextEncoder().encode([...texts, ''].join('\0'));
