import type * as Generated from './generated.ts';
import type { Table } from './table.ts';

export type { GroupBands, Meaning } from './generated.ts';

/** What a column's values mean. A listed value overrides the threshold, and any other value is a no. */
export interface ValueRules extends Omit<Generated.ValueRules, 'threshold'> {
  /** One number, or one for each group in the order of the audit's groups. */
  threshold?: number | readonly number[];
}

/** A column that counts the yeses of each row. `count` then counts everyone, unless `negativeCount` is given. */
export interface PositiveCount {
  positiveCount: string;
  negativeCount?: string;
}

/** What a row stands for. `false` means that no column has this role. */
export interface RowMeaning {
  /** For a table of counts: the column that says how many people each row stands for. */
  count?: string | false;
  /** A column that identifies people. Each then counts once, as a yes if any of their rows is. */
  id?: string | false;
}

export interface PreparationSpec extends RowMeaning {
  groups: readonly string[];
  decision: ValueRules | PositiveCount;
  outcome?: ValueRules;
  weight?: string;
  /** Gives a table with one row for each person, in which a score column is replaced by its decisions. */
  perPerson?: boolean;
}

export interface DecisionValue extends Generated.DecisionValue {
  label: string;
}

/** An ambiguity in a table that could change a verdict, and that the caller must resolve. */
export type OpenQuestion = { column: string } & (
  | { kind: 'value'; role: 'decision' | 'outcome'; value: DecisionValue }
  | { kind: 'thresholdScale'; threshold: number; min: number; max: number }
  | { kind: 'count' }
  | { kind: 'totalCount' | 'negativeCount'; decision: string }
  | { kind: 'repeatedPeople'; people: number; rows: number }
);

/** A column of `PreparedDecisions.table` with only yeses, noes and blanks. */
export interface PreparedColumn {
  column: string;
  positive: string[];
}

export interface PreparedDecisions {
  table: Table;
  decision: PreparedColumn;
  outcome?: PreparedColumn;
  count?: string;
  notices: string[];
}

export interface Preparation {
  /** Every value of each column, with its meaning. */
  decisionValues: DecisionValue[];
  outcomeValues: DecisionValue[];
  /** Each has a `message` that names the cause. */
  questions: (OpenQuestion & { message: string })[];
  /** Absent while there are questions. */
  prepared?: PreparedDecisions;
}

export interface RowSpec extends RowMeaning {
  groups: readonly string[];
  /** The column of decisions, if there is one. */
  decision?: string;
  weight?: string;
}

/** A table with one row for each person, or the question that must be answered first. */
export type PreparedRows =
  | { table: Table; question?: undefined }
  | { table?: undefined; question: OpenQuestion & { message: string } };
