import type {
  Candidate,
  Explanation,
  Flip,
  Rate,
  Row,
  SplitNode,
  TreeModel,
  TreeNode,
} from '../../engine/api.ts';
import type { PairAudit } from '../../framework/pairs.ts';
import type { applyEdits } from './edit-log.ts';

export interface GrowthView extends EvaluatedTree {
  splits: SplitNode[];
  /** The number of `splits` that are drawn. */
  visibleSplitCount: number;
  /** The last split that is drawn, and its candidates. */
  lastSplit: { node: SplitNode; candidates: Candidate[] } | undefined;
}

/** A tree evaluated on `rows`, which are its training rows unless documented otherwise. */
export interface EvaluatedTree {
  rows: Row[];
  model: TreeModel;
  /** The leaf id of each row. */
  leaves: Uint32Array;
  accuracy: Rate;
}

export interface AuditedTree extends EvaluatedTree {
  heldOut: PairAudit;
}

export interface BuildView {
  manualTree: AuditedTree;
  learnedTree: AuditedTree;
  /** The node that the next choice splits. Undefined if the tree is complete. */
  selectedNode: TreeNode | undefined;
  candidates: Candidate[];
  /** The latest split if its feature is numeric, with its candidate thresholds. */
  numericSplit: { feature: string; threshold: number; thresholds: number[] } | undefined;
}

export interface EditView extends ReturnType<typeof applyEdits> {
  originalTree: AuditedTree;
  currentTree: AuditedTree;
  /** The nodes of the new tree that the original does not have. */
  changedNodes: TreeNode[];
}

export interface CounterfactualView extends PredictionView {
  minimalChange: Flip | null;
  /** The minimal counterfactual that changes no immutable feature. */
  actionableChange: Flip | null;
}

/** Training paused at `node`, before or after its split. */
export interface ReplayView extends EvaluatedTree {
  splits: SplitNode[];
  /** Undefined if the tree has no split. */
  node: SplitNode | undefined;
  isSplit: boolean;
  candidates: Candidate[];
  /** Twice the index of `node` in `splits`, plus 1 if `isSplit`. */
  position: number;
}

/** A tree and its explained prediction for one new row. */
export interface PredictionView extends EvaluatedTree {
  inputRow: Row;
  explanation: Explanation;
}
