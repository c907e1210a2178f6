import type { SplitNode, TreeModel } from '../../../engine/api.ts';
import { getNode } from '../../../engine/tree-paths.ts';
import { formatOutOf, isSignificantGap } from '../../../figures/rate-format.ts';
import { defineStep, type StepContext } from '../../../framework/lab.ts';
import type { PairAudit } from '../../../framework/pairs.ts';
import { commonMessages } from '../../../framework/text.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { describePrediction, describeTrainingAccuracy } from '../../../scenes/trees/explanations.ts';
import { createYesNoGuess, formatCell } from '../../../scenes/trees/subject.ts';
import { listSplitNodes, listUsedFeatures } from '../../../scenes/trees/training.ts';
import type { PredictionView } from '../../../scenes/trees/views.ts';
import messages from '../messages/story.gen.ts';
import type { State } from '../state.ts';
import { FEATURE_SETS, formatFeatureList, getFeatureName, hiring } from '../subject.ts';
import { disagreementScene } from './disagreement.ts';
import { customPredictionScene, datasetScene, firstTreeScene, predictionScene } from './scenes.ts';
import { selectionRatesScene } from './selection-rates.ts';

/** The lowest plausible age at which someone with a master's degree starts work. */
const MIN_FIRST_JOB_AGE = 22;

const { people, learned, olderApplicant, otherFeatures, others, fair } = messages;

const getDecisionOption = ({ view }: StepContext<State, PredictionView>) =>
  view.explanation.decision ? 'yes' : 'no';
const findSplit = (model: TreeModel, feature: string) =>
  listSplitNodes(model).find((node) => node.feature === feature);
const countRejected = (node: SplitNode | undefined) => (node ? node.rows - node.yesRows : 0);

const datasetStep = defineStep({
  id: 'people',
  scene: datasetScene,
  text: {
    ...people,
    guess: {
      question: people.question,
      options: Object.fromEntries(FEATURE_SETS.first.map((feature) => [feature, getFeatureName(feature)])),
    },
    explainView({ view: { model } }) {
      const root = getNode(model, 0);
      return joinSentences(
        people.rootSplit({ feature: getFeatureName(root.feature ?? '') }),
        people.impureNodes({ nodeCount: root.children.filter((id) => getNode(model, id).feature).length }),
      );
    },
  },
  getAnswers: ({ view }) => getNode(view.model, 0).feature ?? [],
});

const firstTreeStep = defineStep({
  id: 'learned',
  scene: firstTreeScene,
  text: {
    ...learned,
    guess: createYesNoGuess(learned.question),
    explainView({ view: { model } }) {
      const [genderSplit, ageSplit] = [findSplit(model, 'gender'), findSplit(model, 'age')];
      const tiedSplit = genderSplit?.ties[0];
      return joinSentences(
        learned.rules({
          womanCount: countRejected(genderSplit),
          olderCount: countRejected(ageSplit),
          age: formatCell(ageSplit?.threshold),
        }),
        tiedSplit && learned.tie({ feature: formatFeatureList([tiedSplit.feature]) }),
      );
    },
  },
  getAnswers: ({ view }) => (listUsedFeatures(view.model).includes('gender') ? 'yes' : 'no'),
});

function describeAgeEffect({ state: { age, experience }, view }: StepContext<State, PredictionView>): string {
  const { explanation } = olderApplicant;
  if (!view.explanation.decision) return explanation.rejected;
  if (age - experience < MIN_FIRST_JOB_AGE) return explanation.implausibleAge({ age });
  return explanation.passed({ age: Math.floor(findSplit(view.model, 'age')?.threshold ?? 0) + 1 });
}

const olderApplicantStep = defineStep({
  id: 'sixty-three',
  scene: predictionScene,
  text: {
    ...olderApplicant,
    guess: createYesNoGuess(olderApplicant.question, hiring.messages),
    explainView: (context) =>
      joinSentences(
        describePrediction(hiring, context.view),
        olderApplicant.explanation.support({ rowCount: context.view.explanation.path.at(-1)?.rows ?? 0 }),
        describeAgeEffect(context),
      ),
  },
  controls: ['age'],
  getAnswers: getDecisionOption,
});

const describeResult = (view: PredictionView) =>
  joinSentences(describePrediction(hiring, view), describeTrainingAccuracy(hiring, view));

const otherFeaturesStep = defineStep({
  id: 'features',
  scene: predictionScene,
  text: {
    ...otherFeatures,
    guess: createYesNoGuess(otherFeatures.question, hiring.messages),
    explainView: ({ view }) => joinSentences(describeResult(view), otherFeatures.conclusion),
  },
  preset: { columnSet: 'second' },
  controls: ['columnSet'],
  getAnswers: getDecisionOption,
});

const countDisagreements = ({ overall: { accuracy } }: PairAudit) => accuracy.total - accuracy.count;

const disagreementStep = defineStep({
  id: 'others',
  scene: disagreementScene,
  text: {
    ...others,
    explainView: ({ view: { audit } }) =>
      others.explanation({ share: formatOutOf(countDisagreements(audit), audit.overall.accuracy.total) }),
  },
  getAnswers({ view }) {
    const disagreementCount = countDisagreements(view.audit);
    if (disagreementCount < 10) return 'few';
    return disagreementCount <= 25 ? 'some' : 'many';
  },
});

const selectionRatesStep = defineStep({
  id: 'fair',
  scene: selectionRatesScene,
  text: {
    ...fair,
    guess: createYesNoGuess(fair.question),
    explainView: ({ state: { sorting }, view: { second } }) =>
      joinSentences(
        fair.explanation[sorting === 0 && isSignificantGap(second.gap) ? 'chanceGap' : 'gap']({
          gap: commonMessages.gap(second),
        }),
        second.gap.direction === 'lower' && sorting > 0 ? fair.explanation.proxy : fair.explanation.noProxy,
      ),
  },
  controls: ['sorting'],
  getAnswers: ({ view }) => (view.second.gap.direction === 'unclear' ? 'yes' : 'no'),
});

export const storySteps = [
  datasetStep,
  firstTreeStep,
  olderApplicantStep,
  otherFeaturesStep,
  disagreementStep,
  selectionRatesStep,
];

export const playStep = defineStep({
  id: 'play',
  scene: customPredictionScene,
  text: {
    title: commonMessages.freePlay,
    intro: messages.playIntro,
    explainView: ({ view }) => describeResult(view),
  },
  controls: ['features', 'age', 'gender', 'degree'],
  moreControls: ['experience', 'field', 'last_job', 'depth', 'criterion', 'splits'],
});
