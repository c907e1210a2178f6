import type {
  Predictions,
  StopReason,
  TrainingSummary,
  TrainingTask,
  TreeSettings,
  TreeSummary,
} from './generated.ts';

export type { Choice, Criterion, Flip, FlipSpec, Predictions, TrainingTask } from './generated.ts';

export interface TrainSpec extends TrainingTask, TreeSettings {
  model?: 'tree';
}

/** The values that take a branch. `missing` says whether training rows with no value took it too. */
export type Condition = { missing: boolean } & (
  | { kind: 'atMost' | 'above'; threshold: number; date?: string }
  | { kind: 'oneOf'; values: string[] }
  | { kind: 'present' }
);

/** The training rows in a node or a branch. Without weights, each row weighs 1. */
export interface Tally {
  rows: number;
  yesRows: number;
  weight: number;
  yesWeight: number;
  /** The share of the weight that says yes. */
  score: number;
  /** Whether the score is above one half. */
  decision: boolean;
  impurity: number;
}

export interface Question {
  feature: string;
  /** For a number column. For a date column, days since 1970-01-01. */
  threshold?: number;
  /** For a date column, `threshold` as text such as 2024-02-01. */
  date?: string;
}

interface NodeBase extends Tally {
  /** The node's index in `nodes`. */
  id: number;
  depth: number;
  children: number[];
  /** Absent at the root. */
  parent?: number;
  /** The answer to the parent's question that leads here. Absent at the root. */
  condition?: Condition;
}

export interface SplitNode extends NodeBase, Question {
  gain: number;
  /** Other questions with the same gain. */
  ties: Question[];
  /** The child that takes any value which training did not see here. */
  fallback: number;
}

export interface LeafNode extends NodeBase {
  feature?: undefined;
  stop: StopReason;
}

export type TreeNode = SplitNode | LeafNode;

/** What every trained model reports. */
export interface TrainingReport extends TrainingSummary {
  /** On the training rows, by weight. */
  readonly accuracy: number;
}

export interface TreeModel extends TrainingReport, Omit<TreeSummary, 'accuracy' | 'written'> {
  readonly features: readonly string[];
  /** Level by level from the root. */
  readonly nodes: readonly TreeNode[];
}

/** A feature's best split of one node. */
export interface Candidate extends Question {
  gain: number;
  /** Whether no other candidate gains more. More than one is a tie. */
  isBest: boolean;
  branches: (Tally & { condition: Condition })[];
  /** For a number column, the gain at each threshold. */
  curve: { threshold: number; date?: string; gain: number }[];
}

export interface TreePredictions extends Predictions {
  /** The id of the leaf that the row ends in. */
  leaves: Uint32Array;
}

export interface RowPrediction {
  decision: boolean;
  score: number;
  notices: string[];
}

/** The prediction of a tree for one row, with its decision path. */
export interface Explanation extends RowPrediction {
  /** From the root to the leaf. */
  path: TreeNode[];
}
