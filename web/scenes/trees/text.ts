// Selects the messages of the exploration chapter's steps, and computes their arguments.
import { html } from 'lit';
import type { Flip } from '../../engine/api.ts';
import { formatPercent } from '../../figures/rate-format.ts';
import type { StepContext } from '../../framework/lab.ts';
import { commonMessages } from '../../framework/text.ts';
import { formatDecimal, formatList } from '../../i18n/formatters.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import {
  describePrediction,
  describeTrainingAccuracy,
  formatTiedFeatures,
  renderGainMaths,
} from './explanations.ts';
import messages from './messages/exploration.gen.ts';
import type { TreeState } from './state.ts';
import { formatCell, formatQuestion, type Subject } from './subject.ts';
import type { BuildView, CounterfactualView, EditView, ReplayView } from './views.ts';

export function describeReplay(subject: Subject, { state, view }: StepContext<TreeState, ReplayView>) {
  const { explanation } = messages.replay;
  const { node, isSplit, candidates, splits } = view;
  if (!node) return explanation.noSplit;
  if (!isSplit) return explanation.hint;
  const guess = candidates.find(({ feature }) => feature === state.splitGuess);
  const tiedFeatures = formatTiedFeatures(subject, candidates, node.feature);
  return joinSentences(
    guess &&
      (guess.isBest
        ? explanation.correctGuess
        : explanation.incorrectGuess({
            feature: subject.messages.getFeatureName(guess.feature),
            gain: formatDecimal(guess.gain),
          })),
    explanation.split({ question: formatQuestion(subject, node), gain: formatDecimal(node.gain) }),
    tiedFeatures && explanation.featureTie({ features: tiedFeatures }),
    node.ties.some(({ feature }) => feature === node.feature) && explanation.thresholdTie,
    candidates.some(({ curve }) => curve.length > 1) && explanation.curves,
    node.gain === 0 && explanation.zeroGain,
    node === splits.at(-1) && explanation.complete,
  );
}

export function renderReplayMaths(subject: Subject, { state, view }: StepContext<TreeState, ReplayView>) {
  const { node, isSplit, candidates } = view;
  const candidate =
    isSplit && candidates.find(({ feature }) => feature === (state.splitGuess ?? node?.feature));
  return node && candidate
    ? renderGainMaths(subject, state.criterion, node, candidate)
    : html`<p>${messages.replay.mathsPrompt}</p>`;
}

export function describeBuild({ manualTree, learnedTree, selectedNode }: BuildView) {
  const { explanation } = messages.build;
  if (selectedNode) return explanation.incomplete;
  const manualAccuracy = formatPercent(manualTree.heldOut.overall.accuracy.value);
  const learnedAccuracy = formatPercent(learnedTree.heldOut.overall.accuracy.value);
  return joinSentences(
    explanation.sizes({ manualCount: manualTree.model.leaves, learnedCount: learnedTree.model.leaves }),
    manualAccuracy === learnedAccuracy
      ? explanation.sameAccuracy({ accuracy: manualAccuracy })
      : explanation.differentAccuracy({ manualAccuracy, learnedAccuracy }),
    explanation.conclusion,
  );
}

export function describeEdits(
  subject: Subject,
  { state, view: { currentTree, changedNodes } }: StepContext<TreeState, EditView>,
) {
  const { explanation } = messages.edit;
  if (state.edits.length === 0) return explanation.unedited;
  return joinSentences(
    changedNodes.length > 0 ? explanation.changed({ nodeCount: changedNodes.length }) : explanation.unchanged,
    describeTrainingAccuracy(subject, currentTree),
    explanation.gap({ decision: subject.messages.yes, gap: commonMessages.gap(currentTree.heldOut) }),
  );
}

export function describeCounterfactual(subject: Subject, view: CounterfactualView) {
  const { explanation, change, changeToBlank } = messages.counterfactual;
  const { minimalChange, actionableChange, inputRow } = view;
  const prediction = describePrediction(subject, view);
  if (!minimalChange) return joinSentences(prediction, explanation.impossible);

  const formatChanges = ({ changes }: Flip) =>
    formatList(
      changes.map(({ feature, to }) =>
        (to === null ? changeToBlank : change)({
          feature: subject.messages.getFeatureName(feature),
          before: formatCell(inputRow[feature]),
          after: formatCell(to),
        }),
      ),
    );
  const immutableFeatures = minimalChange.changes
    .map(({ feature }) => feature)
    .filter((feature) => subject.immutableFeatures.includes(feature));
  const changesImmutable = immutableFeatures.length > 0;
  return joinSentences(
    prediction,
    explanation.minimal({ changes: formatChanges(minimalChange) }),
    changesImmutable && subject.messages.describeImmutable(immutableFeatures),
    changesImmutable &&
      actionableChange &&
      explanation.actionable({ changes: formatChanges(actionableChange) }),
    !actionableChange &&
      subject.immutableFeatures.length < subject.features.length &&
      explanation.noneActionable,
  );
}
