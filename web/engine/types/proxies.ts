import type * as Generated from './generated.ts';
import type { Rate } from './measure.ts';
import type { Table } from './table.ts';
import type { TreeModel } from './tree.ts';

export type { Association, AssociationSpec, Associations, ProxySpec, ProxyVerdict } from './generated.ts';

export interface ProxyRule extends Omit<Generated.ProxyRule, 'tree'> {
  /** To read, not to predict with. */
  tree: TreeModel;
}

export interface Proxies extends Omit<Generated.Proxies, 'rule'> {
  /** The attacker's best two questions for finding one group. Null if `auc` is undefined. */
  rule: ProxyRule | null;
}

export interface DecisionTreeSpec extends Omit<Generated.TrainingTask, 'weight'> {
  /** Settings of the exact learner, in place of three levels corrected for columns with many categories. */
  tree?: Generated.TreeSettings;
}

export interface DecisionTree {
  /**
   * `rule`: the tree beats the baseline, and held-out rows confirm its root feature. `tendency`: only the second.
   * `interaction`: only the first.
   */
  verdict: Generated.TreeVerdict;
  model: TreeModel;
  /** The held-out rows. */
  test: Table;
  /** On those rows: the share that the tree matches, and the share that has the commoner decision. */
  accuracy: Rate;
  baseline: Rate;
}

export interface TooFewDecisions {
  verdict: 'tooFew';
  minRows: number;
}
