import type { TreeNode } from '../../../engine/api.ts';
import { getNode } from '../../../engine/tree-paths.ts';
import { formatBranchLabel } from '../../../engine/tree-text.ts';
import { formatOutOf } from '../../../figures/rate-format.ts';
import { defineStep, type StepContext } from '../../../framework/lab.ts';
import { commonMessages } from '../../../framework/text.ts';
import { formatDecimal, formatList } from '../../../i18n/formatters.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import {
  describeGrowth,
  describePrediction,
  describeTrainingAccuracy,
  renderGainMaths,
  renderGrowthMaths,
} from '../../../scenes/trees/explanations.ts';
import { createGrowthScene } from '../../../scenes/trees/growth.ts';
import { createYesNoGuess } from '../../../scenes/trees/subject.ts';
import { listUsedFeatures } from '../../../scenes/trees/training.ts';
import type { GrowthView } from '../../../scenes/trees/views.ts';
import controls from '../messages/controls.gen.ts';
import messages from '../messages/story.gen.ts';
import subjectMessages from '../messages/subject.gen.ts';
import type { State } from '../state.ts';
import { getFeatureName, golf, WEATHER_FEATURES } from '../subject.ts';
import {
  datasetScene,
  featureSubsetScene,
  firstSplitScene,
  predictionScene,
  relabelScene,
  type StumpView,
} from './scenes.ts';

const { days, firstSplit, grow, newDay, hide, copy } = messages;

function formatBranchCount({ condition, yesRows, rows }: TreeNode): string {
  // A link can select any split, so `category` may be any list of the dataset's values.
  const category =
    condition?.kind === 'oneOf'
      ? formatBranchLabel({ ...condition, values: condition.values.map((value) => value.toLowerCase()) })
      : condition && formatBranchLabel(condition);
  return days.branchCount({ share: formatOutOf(yesRows, rows), category: category ?? '' });
}

export const findSelectedCandidate = ({ state, view }: StepContext<State, StumpView>) =>
  view.candidates.find(({ feature }) => feature === state.firstQuestion);

const countRemainingSplits = ({ splits, visibleSplitCount }: GrowthView) => splits.length - visibleSplitCount;

const datasetStep = defineStep({
  id: 'days',
  scene: datasetScene,
  text: {
    ...days,
    guess: { question: days.question, options: controls.categories.Outlook },
    explainView: ({ view }) =>
      days.explanation({ branchCounts: formatList(view.model.nodes.slice(1).map(formatBranchCount)) }),
  },
  getAnswers: ({ view }) =>
    view.model.nodes.flatMap(({ condition, score }) =>
      score === 1 && condition?.kind === 'oneOf' ? condition.values : [],
    ),
});

const firstSplitStep = defineStep({
  id: 'question',
  scene: firstSplitScene,
  text: {
    ...firstSplit,
    guess: { question: firstSplit.question, options: subjectMessages.features },
    explainView(context) {
      const selectedCandidate = findSelectedCandidate(context);
      const bestCandidate = context.view.candidates.find(({ isBest }) => isBest);
      const formatCandidate = (candidate: typeof bestCandidate) => ({
        feature: getFeatureName(candidate?.feature ?? ''),
        gain: formatDecimal(candidate?.gain ?? 0),
      });
      return joinSentences(
        firstSplit.explanation.definition,
        selectedCandidate !== bestCandidate &&
          firstSplit.explanation.selected(formatCandidate(selectedCandidate)),
        firstSplit.explanation.best(formatCandidate(bestCandidate)),
      );
    },
    explainMaths(context) {
      const selectedCandidate = findSelectedCandidate(context);
      return selectedCandidate
        ? renderGainMaths(golf, context.state.criterion, getNode(context.view.model, 0), selectedCandidate)
        : '';
    },
  },
  controls: ['firstQuestion'],
  guessField: 'firstQuestion',
  getAnswers: ({ view }) => view.candidates.filter(({ isBest }) => isBest).map(({ feature }) => feature),
});

const growthStep = defineStep({
  id: 'grow',
  scene: createGrowthScene<State>(golf),
  text: {
    ...grow,
    explainView({ view }) {
      const splitCount = countRemainingSplits(view);
      return joinSentences(describeGrowth(golf, view), splitCount > 0 && grow.remaining({ splitCount }));
    },
    explainMaths: ({ state, view }) => renderGrowthMaths(golf, state.criterion, view),
  },
  preset: { splitsShown: 1 },
  controls: ['splitsShown'],
  getLimit: (view) => view.splits.length,
  getAnswers: ({ view }) => String(countRemainingSplits(view)),
});

const predictionStep = defineStep({
  id: 'new-day',
  scene: predictionScene,
  text: {
    ...newDay,
    guess: createYesNoGuess(newDay.question, golf.messages),
    explainView({ view }) {
      const unusedFeatures = golf.features.filter(
        (feature) => !listUsedFeatures(view.model).includes(feature),
      );
      return joinSentences(
        describePrediction(golf, view),
        unusedFeatures.length > 0 &&
          newDay.unused({ features: formatList(unusedFeatures.map(getFeatureName), 'or') }),
      );
    },
  },
  controls: WEATHER_FEATURES,
  getAnswers: ({ view }) => (view.explanation.decision ? 'yes' : 'no'),
});

const featureSubsetStep = defineStep({
  id: 'hide',
  scene: featureSubsetScene,
  text: {
    ...hide,
    guess: createYesNoGuess(hide.question),
    explainView: ({ view }) =>
      joinSentences(
        describeTrainingAccuracy(golf, view),
        view.accuracy.value === 1 ? hide.separable : hide.inseparable,
      ),
  },
  preset: { features: ['Temperature', 'Humidity', 'Windy'] },
  controls: ['features'],
  getAnswers: ({ view }) => (view.accuracy.value === 1 ? 'yes' : 'no'),
});

const relabelStep = defineStep({
  id: 'copy',
  scene: relabelScene,
  text: {
    ...copy,
    explainView({ view }) {
      const dayCount = view.rows.filter((row, index) => row.Play !== golf.rows[index]?.Play).length;
      if (dayCount === 0) return copy.explanation.conclusion;
      const { feature } = getNode(view.model, 0);
      return joinSentences(
        feature
          ? copy.explanation.rootFeature({ dayCount, feature: getFeatureName(feature) })
          : copy.explanation.noSplit({ dayCount }),
        describeTrainingAccuracy(golf, view),
        copy.explanation.conclusion,
      );
    },
  },
});

export const storySteps = [
  datasetStep,
  firstSplitStep,
  growthStep,
  predictionStep,
  featureSubsetStep,
  relabelStep,
];

export const playStep = defineStep({
  id: 'play',
  scene: predictionScene,
  text: {
    title: commonMessages.freePlay,
    intro: messages.playIntro,
    explainView: ({ view }) =>
      joinSentences(describePrediction(golf, view), describeTrainingAccuracy(golf, view)),
  },
  controls: [...WEATHER_FEATURES, 'features'],
  moreControls: ['depth', 'criterion', 'splits'],
});
