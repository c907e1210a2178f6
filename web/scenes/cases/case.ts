import type { Table, Value } from '../../engine/api.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';

export interface BinaryColumn {
  column: string;
  positive: Value | readonly Value[];
}

export type GroupValues = readonly (string | number | null)[];

export interface CaseMessages {
  formatColumnName: (column: string) => string;
  /** A column's name inside a sentence. Default: `formatColumnName`. */
  formatColumnInSentence?: (column: string) => string;
  /** For a dataset whose categories are codes. */
  formatCategory?: (value: string) => string;
  /** `values` has the group's value in each group column. */
  formatGroupName: (values: GroupValues) => string;
  /** The model's positive and negative decisions. */
  yes: string;
  no: string;
  source: string;
}

export interface DatasetSplits {
  train: Table;
  tuning: Table;
  test: Table;
}

/** What the labels record. It selects the messages that name them. */
export type LabelSource = 'officers' | 'screeners' | 'incomes' | 'decisions';

/** A labelled dataset with protected groups. The positive label is the favourable one. */
export interface Case extends DatasetSplits {
  label: BinaryColumn;
  labelSource: LabelSource;
  /** The ground truth, if it is known. */
  truth?: BinaryColumn;
  /** Defined only for a synthetic dataset. */
  generateExtraRows?: () => Promise<Table>;
  /** The group columns. With two, each combination of values is a group. */
  groups: readonly string[];
  /** With two groups, the value of the one that is drawn in violet. */
  focus?: string;
  /** Excludes `groups`. */
  features: readonly string[];
  messages: CaseMessages;
  /** The settings that reproduce the rows. */
  origin?: object;
}

/** Splits `table` into 60% training, 20% tuning and 20% test rows. */
export function splitDataset(engine: CachedEngine, table: Table, seed: number): Promise<DatasetSplits> {
  return engine.memoizeForTable(table, ['splits', seed], async () => {
    const { train, test: heldOutTable } = await engine.engine.split(table, { testShare: 0.4, seed });
    const { train: tuning, test } = await engine.engine.split(heldOutTable, { testShare: 0.5, seed });
    return { train, tuning, test };
  });
}

export const getTrainingTask = ({ label, features }: Case) => ({
  outcome: label.column,
  positive: label.positive,
  features,
});

/** A shallow tree whose leaves each have at least 20 rows, or 2% of a small table. */
export const getSmallTreeSpec = ({ train }: Case, maxDepth = 5) =>
  ({ model: 'tree', maxDepth, minLeafRows: Math.min(20, Math.ceil(train.rows / 50)) }) as const;
