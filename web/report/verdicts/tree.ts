import type { DecisionTree } from '../../engine/api.ts';
import { formatPercent } from '../../figures/rate-format.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { MIN_MODEL_ROW_COUNT } from '../findings/common.ts';
import { beatsBaseline } from '../findings/tree.ts';
import { quoteList, quoteValue } from '../format/values.ts';
import verdictMessages from '../messages/verdicts.gen.ts';
import type { Study } from '../study/types.ts';
import type { Verdict } from './verdict.ts';

const messages = verdictMessages.tree;

export function getTreeVerdict(
  { groupColumns }: Study,
  tree: DecisionTree | undefined,
  isProtected = false,
): Verdict {
  if (!tree)
    return { ...messages.tooFew, detail: messages.tooFew.detail({ minRowCount: MIN_MODEL_ROW_COUNT }) };
  const { model, accuracy, baseline } = tree;
  // A protected report gives no accuracy: even a rounded one counts the decisions of known rows.
  const accuracySentence = isProtected
    ? messages.protectedAccuracy({ beatsBaseline: beatsBaseline(tree) })
    : messages.accuracy({
        rowCount: accuracy.total,
        accuracy: formatPercent(accuracy.value),
        baseline: formatPercent(baseline.value),
      });
  if (tree.verdict === 'noPattern') return { headline: messages.noPattern, detail: accuracySentence };
  const detail = joinSentences(accuracySentence, messages.caveat);
  if (tree.verdict === 'interaction') return { headline: messages.interaction, detail };

  const rootFeature = model.nodes[0]?.feature ?? '';
  const column = quoteValue(rootFeature);
  const splitGroupColumns = model.features.filter(
    (feature) => groupColumns.includes(feature) && model.nodes.some((node) => node.feature === feature),
  );
  // Only a tree that beats the baseline is evidence for the splits below its root.
  return beatsBaseline(tree) && splitGroupColumns.length > 0 && !splitGroupColumns.includes(rootFeature)
    ? { headline: messages.ruleWithGroups({ column, groupColumns: quoteList(splitGroupColumns) }), detail }
    : { headline: messages.rule({ column }), detail };
}
