import type { TreeModel, TreeNode } from '../../engine/api.ts';

/** The names of a tree's decisions, rows and features. */
export interface TreeLabels {
  /** A leaf's verdicts. */
  yes: string;
  no: string;
  /** The name of the outcome. Default: its column. */
  outcome?: string;
  /** Legend labels for the outcome's two values. Default: `yes` and `no`. */
  outcomeYes?: string;
  outcomeNo?: string;
  /** Formats a number of rows, such as "5 days". */
  formatRowCount: (count: number) => string;
  getFeatureName: (feature: string) => string;
}

/** The rows of a small table, drawn as marks in the nodes that hold them. */
export interface TreeRows {
  leaves: ArrayLike<number>;
  isYes: (row: number) => boolean;
  /** Set when these are not the training rows. The nodes then count these instead. */
  areNew?: boolean;
}

export interface TreeFigure {
  model: TreeModel;
  labels: TreeLabels;
  width: number;
  /** A tree is not enlarged beyond this height. */
  height?: number;
  /** Without these, each node shows its class distribution as a bar. */
  rows?: TreeRows;
  /** Whether a node's branches are drawn. By default all are. */
  isOpen?: (node: TreeNode) => boolean;
  /** The leaf that one row ends in. Its path is drawn in bold. */
  tracedLeaf?: number;
  isHighlighted?: (node: TreeNode) => boolean;
  /** How a node that is not open is drawn: unsplit (the default), as its question, or as its majority class. */
  closedAs?: 'pile' | 'fold' | 'leaf';
  /** The number of categories that a branch label lists before it abbreviates the rest. */
  maxListedValues?: number;
  /** Makes a node a button. */
  getAction?: (node: TreeNode) => NodeAction | undefined;
}

export interface NodeAction {
  onActivate: () => void;
  isExpanded?: boolean;
  isPressed?: boolean;
}
