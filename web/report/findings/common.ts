import { getColumnRule } from '../study/binary-column.ts';
import type { Study } from '../study/types.ts';

/** The fewest rows on which a model is trained and scored. */
export const MIN_MODEL_ROW_COUNT = 40;
/** The smallest group whose rate is compared. */
export const MIN_GROUP_SIZE = 10;

export const getDecisionSpec = ({ group, decision, groundTruth }: Study) => ({
  group,
  decision: getColumnRule(decision),
  outcome: groundTruth && getColumnRule(groundTruth),
});
