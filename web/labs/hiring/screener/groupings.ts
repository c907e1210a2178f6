import type { Row, TreeModel } from '../../../engine/api.ts';
import { getNode } from '../../../engine/tree-paths.ts';
import { formatBranchLabel, formatConditionClause } from '../../../engine/tree-text.ts';
import { GENDER, type Pair } from '../../../framework/pairs.ts';
import { commonMessages, createPairNames } from '../../../framework/text.ts';
import { listSplitNodes } from '../../../scenes/trees/training.ts';
import screenerMessages from '../messages/screener.gen.ts';
import { formatFeatureList } from '../subject.ts';

/** A partition of the applicants into two groups by `feature`. */
export interface Grouping {
  feature: string;
  pair: Pair;
  /** The name of the focus group at the start of a sentence. */
  leadingFocus: string;
  /** Set if `pair.column` is not in the generated pool, and must be derived. */
  isInFocus?: (row: Row) => boolean;
}

const DEFAULT_AGE_THRESHOLD = 60;

const { groups } = screenerMessages.atScale;

export const GENDER_GROUPING: Grouping = { feature: 'gender', pair: GENDER, ...groups.gender };

export const SUITABILITY_PAIR: Pair = {
  column: 'suitable',
  reference: 'no',
  names: createPairNames(groups.suitability),
};

/** Groups by the threshold of the first split on age, in whole years, or by the default if there is none. */
export function createAgeGrouping(model: TreeModel): Grouping {
  const age = Math.floor(
    listSplitNodes(model).find(({ feature }) => feature === 'age')?.threshold ?? DEFAULT_AGE_THRESHOLD,
  );
  const {
    reference,
    inSentence: [, referenceInSentence],
  } = commonMessages.pairs.age;
  const names = createPairNames({
    focus: groups.age.focus({ age }),
    focusInSentence: groups.age.focusInSentence({ age }),
    reference,
    referenceInSentence,
  });
  return {
    feature: 'age',
    pair: { column: 'is_older', reference: 'no', names },
    leadingFocus: groups.age.leadingFocus({ age }),
    isInFocus: (row) => Number(row.age) > age,
  };
}

/** The root's first branch against all other rows. Undefined for a tree with one leaf. */
export function createRootGrouping(model: TreeModel): Grouping | undefined {
  const { feature, children } = getNode(model, 0);
  const condition = model.nodes[children[0] ?? -1]?.condition;
  if (feature === undefined || !condition) return undefined;
  const { leadingFocus, focusInSentence, ...referenceNames } = groups.branch;
  const values = { condition: formatConditionClause(formatFeatureList([feature]), condition) };
  const names = createPairNames({
    ...referenceNames,
    focus: formatBranchLabel(condition),
    focusInSentence: focusInSentence(values),
  });
  return {
    feature,
    pair: { column: 'in_first_branch', reference: 'no', names },
    leadingFocus: leadingFocus(values),
    isInFocus: (row) =>
      'threshold' in condition
        ? Number(row[feature]) <= condition.threshold
        : condition.kind === 'oneOf' && condition.values.includes(String(row[feature])),
  };
}
