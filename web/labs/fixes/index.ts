import { formatPercent } from '../../figures/rate-format.ts';
import { renderRatesPreview } from '../../figures/rates.ts';
import { defineLab, defineStep } from '../../framework/lab.ts';
import { auditPair, listPairRates } from '../../framework/pairs.ts';
import { getInitialState } from '../../framework/schema.ts';
import { commonMessages } from '../../framework/text.ts';
import { createRemedyScene } from '../../scenes/remedies/scene.ts';
import { evaluateStack, getGap, type Trial } from '../../scenes/remedies/trial.ts';
import { coefficientCorrectionScene, leafCorrectionScene } from './corrections.ts';
import { decisionScene } from './decision-explanation.ts';
import styles from './fixes.css?inline';
import censusMessages from './messages/census.gen.ts';
import correctionMessages from './messages/corrections.gen.ts';
import storyMessages from './messages/story.gen.ts';
import * as scenes from './scenes.ts';
import { type State, schema } from './state.ts';
import * as text from './text.ts';

const getSelectionGap = ({ recorded }: Trial) => getGap(recorded, 'selectionRate').value ?? 0;
const getAccuracy = ({ recorded }: Trial) => recorded.overall.accuracy.value ?? 0;

const storySteps = [
  defineStep({
    id: 'columns',
    scene: scenes.columnsScene,
    text: text.columnsText,
    controls: ['columnRemedy'],
    getAnswers({ view }) {
      const change = getAccuracy(view.current) - getAccuracy(view.baseline);
      return Math.abs(change) < 0.002 ? 'same' : change > 0 ? 'up' : 'down';
    },
  }),
  defineStep({ id: 'truth', scene: scenes.truthScene, text: text.truthText, controls: ['columnRemedy'] }),
  defineStep({
    id: 'rows',
    scene: scenes.rowsScene,
    text: text.rowsText,
    controls: ['rowRemedy'],
    getAnswers({ view }) {
      const remainingShare = getSelectionGap(view.current) / getSelectionGap(view.baseline);
      return remainingShare < 0.25 ? 'gone' : remainingShare < 0.75 ? 'halved' : 'stays';
    },
  }),
  defineStep({
    id: 'penalty',
    scene: scenes.penaltyScene,
    text: text.penaltyText,
    controls: ['strength', 'remedyLearner'],
  }),
  defineStep({
    id: 'pass-marks',
    scene: scenes.thresholdsScene,
    text: text.thresholdsText,
    controls: ['cut', 'ratio'],
    listHiddenControls: ({ cut }) => (cut === 'nudge' ? [] : ['ratio']),
  }),
  defineStep({
    id: 'people',
    scene: scenes.decisionChangesScene,
    text: text.decisionChangesText,
    controls: ['example', 'remedyYardstick'],
  }),
  defineStep({
    id: 'backfire',
    scene: scenes.recalibrationScene,
    text: text.recalibrationText,
    controls: ['isRecalibrated'],
    getAnswers({ view }) {
      const change = getSelectionGap(view.current) - getSelectionGap(view.baseline);
      return Math.abs(change) < 0.02 ? 'same' : change > 0 ? 'back' : 'smaller';
    },
  }),
  defineStep({
    id: 'limits',
    scene: scenes.limitsScene,
    text: text.limitsText,
    controls: ['remedyYardstick'],
  }),
];

const correctionSteps = [
  defineStep({ id: 'leaf', scene: leafCorrectionScene, text: text.leafCorrectionText }),
  defineStep({
    id: 'coefficient',
    scene: coefficientCorrectionScene,
    text: text.coefficientCorrectionText,
    controls: ['genderKept', 'gapKept'],
  }),
  defineStep({
    id: 'why',
    scene: decisionScene,
    text: text.decisionText,
    controls: ['applicant', 'example', 'remedyLearner'],
  }),
];

const censusSteps = [
  defineStep({
    id: 'census',
    scene: scenes.censusScene,
    text: text.censusText,
    preset: { dataset: 'adult' },
    controls: ['example'],
  }),
  defineStep({
    id: 'many-groups',
    scene: scenes.censusScene,
    text: text.manyGroupsText,
    preset: { dataset: 'adult', grouping: 'ethnicity' },
    controls: ['example'],
  }),
];

const playStep = defineStep({
  id: 'play',
  scene: createRemedyScene(scenes.loadCase),
  text: text.playText,
  moreControls: ['dataset', 'grouping', 'remedyLearner', 'remedyGap', 'remedyYardstick', 'seed'],
  listHiddenControls: ({ dataset }) => (dataset === 'adult' ? ['remedyYardstick'] : []),
});

export default defineLab<State>({
  schema,
  chapters: [
    { title: commonMessages.story, steps: storySteps },
    { title: correctionMessages.title, steps: correctionSteps },
    { title: censusMessages.title, steps: censusSteps },
    { title: commonMessages.freePlay, steps: [playStep] },
  ],
  styles,
  limitations: storyMessages.limitations,
  async drawTeaser(engine, width) {
    const setup = await scenes.loadSetup(engine, getInitialState(schema));
    const { model } = await evaluateStack(engine, setup, { cut: 'parity' });
    return renderRatesPreview(
      listPairRates(await auditPair(engine.engine, setup.case.test, { decision: model })),
      (group, rate) => storyMessages.teaser({ group, rate: formatPercent(rate) }),
      width,
    );
  },
});
