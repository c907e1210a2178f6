import type { CellText, ColumnFlags, DecisionValue, OpenQuestion, Table } from '../../engine/api.ts';
import type { CountColumn } from '../answers.ts';

/** Summary statistics of a column that an answer names. */
export interface ColumnProfile {
  column: string;
  isNumber: boolean;
  isPercent: boolean;
  missingCount: number;
  /** The distinct values, without blanks. Undefined if there are too many to list. */
  values: string[] | undefined;
  texts: CellText[];
  /** For a number column: the cut that halves the rows. */
  medianCut: number | undefined;
  /** For a number column: the default cuts for bands. */
  bands: number[];
  /** For a number column used as a group: outliers such as 999, which may be missing-value codes. */
  missingCodes: number[];
  /** For a number column. Undefined if there are too many values to list. */
  range: [min: number, max: number] | undefined;
}

/** A column whose values are partitioned into positive and negative. */
export interface BinaryColumn {
  column: string;
  positive: string[];
  /** Such as “Funded”. */
  positiveLabel: string;
  /** Such as “Declined”. */
  negativeLabel: string;
  /** False if `negativeLabel` is a catch-all, because there is no single negative value. */
  hasNamedNegative: boolean;
}

/** A question about what one row represents. */
export type RowQuestion = Exclude<OpenQuestion, { kind: 'value' | 'thresholdScale' }>;

/** The transformations from the source table to a study's table. Its counts are not suppressed. */
export interface StudyPreparation {
  /** Every value with its meaning. `people` counts rows before any were merged by `id`. */
  decisionValues: DecisionValue[];
  outcomeValues: DecisionValue[];
  /** Set if the source rows were counts of people. */
  counts: CountColumn | undefined;
  /** Set if rows were reduced to one per person, which is positive if any of that person's rows was. */
  id: { column: string } | undefined;
  /** The numbers of each group column that were masked as blank. */
  missingCodes: { column: string; values: number[] }[];
}

/** A table with one row per person, one group column and a binary decision, and the role of each column. */
export interface Study {
  table: Table;
  /** `table` before rare values were pooled. No value from it may be printed. */
  unpooledTable: Table;
  preparation: StudyPreparation;
  decision: BinaryColumn;
  groundTruth: BinaryColumn | undefined;
  /** Set if a ground-truth column is selected, but needs another answer. */
  groundTruthPrompt: string | undefined;
  isScore: boolean;
  /** The name of the group column in `table`. */
  group: string;
  /** The source columns from which `group` is derived. */
  groupColumns: string[];
  /** The group values in ascending order, if they are ordinal. */
  groupOrder: string[] | undefined;
  flags: { identifiers: string[] } & Record<'decisionLeaks' | 'outcomeLeaks', ColumnFlags['giveAways']>;
  /** The candidates for `features` and `subgroupColumns`. */
  usableColumns: string[];
  features: string[];
  subgroupColumns: string[];
  /** If false, the subgroup search skips columns that behave as scores. */
  hasCustomSubgroupColumns: boolean;
}

/** The result of applying possibly incomplete answers to a table. */
export interface Setup extends Pick<StudyPreparation, 'decisionValues' | 'outcomeValues'> {
  /** For each column that the answers name and the table has. */
  profiles: Map<string, ColumnProfile>;
  /** Set while it is unknown what a row represents. */
  rowQuestion?: RowQuestion;
  study?: Study;
  /** The next question for the user. Set if `study` is not. */
  prompt?: string;
}
