import type { Cell, CellText } from '../../import/types.ts';

export interface ColumnSummary {
  name: string;
  /** The type of its values. A date is text such as 2024-02-01, so a column of dates has `category`. */
  kind: 'number' | 'category';
  /** How many rows have no value. */
  missing: number;
  /** For a number column with any values. */
  mean?: number;
  /** Present for dates, which models treat as ordered. */
  isDate?: true;
  /** `%` or the currency, if its numbers were written with one. 45% is the number 0.45. */
  unit?: string;
  /** Absent if there are none. Lists at most 100 words. */
  texts?: CellText[];
}

/** Rows held by the engine. Drop it like any other object when you are done. */
export interface Table {
  readonly rows: number;
  readonly columns: readonly ColumnSummary[];
  /** What was skipped, merged or assumed while reading. */
  readonly notices: readonly string[];
}

/** A row as you give it, by column name. */
export type InputRow = Readonly<Record<string, Cell>>;

/** A row as the engine gives it back. Null is missing. */
export type Row = Record<string, string | number | null>;

/** A cell's content. Text matches whatever its case or spacing. */
export type Value = string | number | boolean;

export type Trait = { column: string } & (
  | { kind: 'is'; value: string }
  | { kind: 'below' | 'atLeast' /** A date is text. */; value: number | string }
  | { kind: 'blank'; value: null }
);
