import {
  formatNonzeroPoints,
  formatPercent,
  formatPoints,
  isSignificantGap,
} from '../../../figures/rate-format.ts';
import type { PairAudit } from '../../../framework/pairs.ts';
import { formatMessage } from '../../../i18n/message.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { listUsedFeatures } from '../../../scenes/trees/training.ts';
import screenerMessages from '../messages/screener.gen.ts';
import { formatFeatureList } from '../subject.ts';
import { type AtScaleView, type GroupComparison, listSecondaryComparisons } from './at-scale.ts';

const { explanation, leadingGap } = screenerMessages.atScale;

/** The clause of `common.gap`, in the form that starts a sentence. */
function formatLeadingGap({ gap, names, leadingFocus }: GroupComparison): string {
  const [focus, reference] = names.inSentence;
  const values = { leadingFocus, focus, reference, points: formatNonzeroPoints(gap.difference.value) };
  const key = gap.direction === 'unclear' && gap.difference.value === 0 ? 'none' : gap.direction;
  return formatMessage<typeof values, string>(leadingGap[key], values);
}

/** One sentence for each clear gap in `comparisons`, then one for the rest. */
function describeGaps(comparisons: GroupComparison[]): string {
  const unclearFeatures = comparisons
    .filter(({ gap }) => !isSignificantGap(gap))
    .map(({ feature }) => feature);
  return joinSentences(
    ...comparisons.map(
      (comparison) =>
        isSignificantGap(comparison.gap) && explanation.otherGap({ gap: formatLeadingGap(comparison) }),
    ),
    unclearFeatures.length > 0 &&
      explanation.noClearGap({ features: formatFeatureList(unclearFeatures, 'or') }),
  );
}

const describeSuitability = ({ focus, reference, gap: { direction } }: PairAudit): string =>
  explanation.suitability[direction === 'higher' || direction === 'lower' ? direction : 'unclear']({
    suitableRate: formatPercent(focus.selectionRate.value),
    unsuitableRate: formatPercent(reference.selectionRate.value),
  });

const describeConstantTree = ({ overall, focus, reference }: PairAudit) =>
  joinSentences(
    overall.selectionRate.value
      ? explanation.passesAll({ unsuitableCount: reference.rows })
      : explanation.rejectsAll({ suitableCount: focus.rows }),
    explanation.trivialParity,
  );

export function describeAtScale(view: AtScaleView) {
  const { tree, primaryComparison, groundTruth, bySuitability, isStable } = view;
  if (tree.model.leaves === 1) return describeConstantTree(bySuitability);
  const gap = formatLeadingGap(primaryComparison);
  const hasClearGap = isSignificantGap(primaryComparison.gap);
  return joinSentences(
    explanation.features({ features: formatFeatureList(listUsedFeatures(tree.model)) }),
    hasClearGap && groundTruth.gap.direction === primaryComparison.gap.direction
      ? explanation.headlineWithGroundTruth({ gap, points: formatPoints(groundTruth.gap.difference.value) })
      : explanation.headline({ gap }),
    hasClearGap && (isStable ? explanation.stable : explanation.unstable[tree.labelSource]),
    describeGaps(listSecondaryComparisons(view)),
    describeSuitability(bySuitability),
    isStable && explanation.conclusion,
  );
}
