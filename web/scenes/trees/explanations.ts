// Sentences about a tree, which the golf and hiring labs use in their own steps.
import { html } from 'lit';
import type { Candidate, Criterion, Explanation, Tally, TreeModel } from '../../engine/api.ts';
import { formatBranchLabel } from '../../engine/tree-text.ts';
import { listConditions } from '../../figures/tree/tree.ts';
import { formatCount, formatDecimal, formatList } from '../../i18n/formatters.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import messages from './messages/explanations.gen.ts';
import { formatDecision, type Subject } from './subject.ts';
import type { EvaluatedTree, GrowthView } from './views.ts';

const { growth, prediction, trainingAccuracy, gainMaths } = messages;

/** The conditions on the path from the root to `nodeId`, as a list of clauses. Empty for the root. */
export const formatConditions = (subject: Subject, model: TreeModel, nodeId = 0): string =>
  formatList(listConditions({ model, labels: subject.messages }, nodeId));

/** The features whose gain equals that of `splitFeature`, as a list. Empty if there is no tie. */
export const formatTiedFeatures = (subject: Subject, candidates: Candidate[], splitFeature: string): string =>
  formatList(
    candidates
      .filter(({ isBest, feature }) => isBest && feature !== splitFeature)
      .map(({ feature }) => subject.messages.getFeatureName(feature)),
  );

export function describeGrowth(
  subject: Subject,
  { model, lastSplit, visibleSplitCount, splits }: GrowthView,
) {
  const { formatRowCount, getFeatureName } = subject.messages;
  if (!lastSplit) return growth.unsplit({ rows: formatRowCount(model.nodes[0]?.rows ?? 0) });
  const { node, candidates } = lastSplit;
  const conditions = formatConditions(subject, model, node.id);
  const describeSplit = conditions ? growth.branchSplit : growth.rootSplit;
  const tiedFeatures = formatTiedFeatures(subject, candidates, node.feature);
  const pendingCount = splits
    .slice(visibleSplitCount)
    .filter(({ parent }) => (parent ?? 0) <= node.id).length;
  return joinSentences(
    describeSplit({ rows: formatRowCount(node.rows), conditions, feature: getFeatureName(node.feature) }),
    tiedFeatures && growth.tie({ features: tiedFeatures }),
    pendingCount > 0 ? growth.pending({ nodeCount: pendingCount }) : growth.complete,
  );
}

export function describePrediction(
  subject: Subject,
  { model, explanation }: { model: TreeModel; explanation: Explanation },
) {
  const decision = formatDecision(subject, explanation.decision);
  const conditions = formatConditions(subject, model, explanation.path.at(-1)?.id);
  if (!conditions) return prediction.constant({ decision });
  if (explanation.notices.length > 0) return prediction.unseenValue({ decision });
  return prediction.conditional({ decision, conditions });
}

export function describeTrainingAccuracy(subject: Subject, { model, accuracy }: EvaluatedTree) {
  const values = { leafCount: model.leaves, rows: subject.messages.formatRowCount(accuracy.total) };
  if (accuracy.value !== 1) return trainingAccuracy.someCorrect({ ...values, correctCount: accuracy.count });
  return accuracy.total > 1 ? trainingAccuracy.allCorrect(values) : trainingAccuracy.singleRow(values);
}

const formatFraction = (numerator: number, denominator: number) =>
  `${formatCount(numerator)}/${formatCount(denominator)}`;

function formatImpurity(criterion: Criterion, { rows, yesRows, impurity }: Tally): string {
  if (impurity === 0) return gainMaths.impurity.zero;
  return gainMaths.impurity[criterion]({
    yesShare: formatFraction(yesRows, rows),
    noShare: formatFraction(rows - yesRows, rows),
    impurity: formatDecimal(impurity, 3),
  });
}

export function renderGainMaths(subject: Subject, criterion: Criterion, node: Tally, candidate: Candidate) {
  const weightedImpurities = candidate.branches.map(
    (branch) => `${formatFraction(branch.rows, node.rows)} × ${formatDecimal(branch.impurity, 3)}`,
  );
  const renderBranch = (branch: Candidate['branches'][number]) =>
    html`<p class="formula">${gainMaths.branch({ answer: formatBranchLabel(branch.condition), formula: formatImpurity(criterion, branch) })}</p>`;
  return html`<p>
      ${gainMaths.before[criterion]}
    </p>
    <p class="formula">${formatImpurity(criterion, node)}</p>
    <p>${gainMaths.after({ feature: subject.messages.getFeatureName(candidate.feature) })}</p>
    ${candidate.branches.map(renderBranch)}
    <p>${gainMaths.gain}</p>
    <p class="formula">${formatDecimal(node.impurity, 3)} − (${weightedImpurities.join(' + ')}) ≈ <b>${formatDecimal(candidate.gain, 3)}</b></p>`;
}

export function renderGrowthMaths(subject: Subject, criterion: Criterion, { lastSplit }: GrowthView) {
  const candidate = lastSplit?.candidates.find(({ feature }) => feature === lastSplit.node.feature);
  return lastSplit && candidate
    ? renderGainMaths(subject, criterion, lastSplit.node, candidate)
    : html`<p>${gainMaths.noSplit}</p>`;
}
