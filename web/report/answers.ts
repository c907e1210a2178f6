import type { Meaning } from '../engine/api.ts';

// The settings of an audit. Every property name is a key in saved audits and links.

/** The values of a column that are favourable: those in `values`, or those on one `side` of `cutOff`. */
export interface PositiveValues {
  column: string;
  values: readonly string[];
  /** Null selects the median. */
  cutOff: number | null;
  /** `high` is ≥ `cutOff`, `atMost` is ≤ `cutOff`, `low` is < `cutOff`, and `any` is > 0. */
  side: 'high' | 'atMost' | 'low' | 'any' | null;
  /** Explicit meanings of values that are not in `values`. The default is negative. */
  meanings?: readonly (readonly [value: string, meaning: Meaning])[];
  /** The meaning of a blank cell. */
  missing?: Meaning;
}

export interface Grouping {
  column: string;
  /** Values that share a label are merged. */
  names: readonly (readonly [value: string, label: string])[];
  /** Cut points. Null selects tertiles if the column has many distinct numbers. */
  bands: readonly number[] | null;
  /** Whether outliers such as 999 are missing-value codes. */
  codes?: 'missing' | 'kept';
}

/** `column` holds each row's weight, or else the total or negative count beside a decision that counts positives. */
export interface CountColumn {
  kind: 'count' | 'totalCount' | 'negativeCount';
  column: string;
}

/** An answer that does not apply to the table is treated as absent. */
export interface Answers {
  decision: PositiveValues | null;
  /** A second grouping is crossed with the first. */
  groups: readonly Grouping[];
  /** The ground truth: the true outcome, or a score if `isScore` is set. */
  yardstick: PositiveValues | null;
  isScore: boolean;
  /** The columns that models may use. Null selects the default. */
  features: readonly string[] | null;
  /** The columns that may define a subgroup. Null selects the default. */
  traits: readonly string[] | null;
  /** False if each row is one person. */
  counts?: CountColumn | false;
  /** The column that identifies people who have several rows. False if nobody has. */
  id?: string | false;
}

export const createPositiveValues = (column: string, values: string[] = []): PositiveValues => ({
  column,
  values,
  cutOff: null,
  side: null,
});

export const createGrouping = (column: string): Grouping => ({ column, names: [], bands: null });

export const NO_ANSWERS: Answers = {
  decision: null,
  groups: [],
  yardstick: null,
  isScore: false,
  features: null,
  traits: null,
};
