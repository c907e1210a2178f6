import type { DecisionTree, DecisionTreeSpec, Engine } from '../../engine/api.ts';
import { memoizeByOwner } from '../memoize.ts';
import type { Study } from '../study/types.ts';

/** Whether the tree is significantly more accurate than the majority class. */
export const beatsBaseline = ({ verdict }: DecisionTree) => verdict === 'rule' || verdict === 'interaction';

/** Undefined if there are too few decisions. With `tree` settings, the exact learner is used. */
export async function trainDecisionTree(
  engine: Engine,
  { table, features, decision }: Study,
  tree?: DecisionTreeSpec['tree'],
): Promise<DecisionTree | undefined> {
  const spec = { outcome: decision.column, positive: decision.positive, features, tree };
  const result = await engine.describeDecisions(table, spec);
  return result.verdict === 'tooFew' ? undefined : result;
}

export const getDefaultTree = (engine: Engine, study: Study) =>
  memoizeByOwner(study, 'tree', () => trainDecisionTree(engine, study));
