import { html } from 'lit';
import type { Metric } from '../../engine/api.ts';
import { formatPercent, isSignificantGap } from '../../figures/rate-format.ts';
import { renderRatesPreview } from '../../figures/rates.ts';
import { defineLab, defineStep, type StepContext } from '../../framework/lab.ts';
import { listPairRates } from '../../framework/pairs.ts';
import { getInitialState } from '../../framework/schema.ts';
import { commonMessages } from '../../framework/text.ts';
import { rateExerciseScene, thresholdScene } from './applicant-scenes.ts';
import { getRateFinding } from './data.ts';
import { DATASET_LABELS } from './dataset-labels.ts';
import { limitsChapter } from './limits/chapter.ts';
import styles from './measure.css?inline';
import controls from './messages/controls.gen.ts';
import messages from './messages/lab.gen.ts';
import * as scenes from './scenes.ts';
import { type State, schema } from './state.ts';
import { steenChapter } from './steen/chapter.ts';
import {
  baseRatesText,
  criteriaText,
  groupThresholdsText,
  journalistsText,
  loomisText,
  playText,
  rateExerciseText,
  thresholdText,
  vendorText,
} from './story-text.ts';
import type { AuditView } from './views.ts';

/** The correct guesses about `metric`. Both are correct for a significant gap whose interval includes the tolerance. */
const createAnswerGetter =
  (metric: Metric) =>
  ({ view: { audit } }: StepContext<State, AuditView>) => {
    const finding = getRateFinding(audit, metric);
    if (finding === 'unmet') return 'apart';
    return finding === 'tooClose' && isSignificantGap(audit.gaps[metric]) ? ['same', 'apart'] : 'same';
  };

function getThresholdLabels({ dataset }: State) {
  const [focus, reference] = DATASET_LABELS[dataset].names.inSentence;
  return {
    focusThreshold: controls.groupThreshold({ group: focus }),
    referenceThreshold: controls.groupThreshold({ group: reference }),
    threshold: controls.line.label,
  };
}

const storySteps = [
  defineStep({
    id: 'line',
    scene: thresholdScene,
    text: thresholdText,
    controls: ['line'],
    getAnswers: ({ view }) => (view.isSeparable ? 'yes' : 'no'),
  }),
  defineStep({ id: 'rates', scene: rateExerciseScene, text: rateExerciseText, controls: ['rate', 'line'] }),
  defineStep({
    id: 'criteria',
    scene: scenes.criteriaScene,
    text: criteriaText,
    preset: { threshold: 6 },
    controls: ['criterion', 'threshold'],
    getControlLabels: getThresholdLabels,
    getAnswers: ({ view }) =>
      String(Object.values(view.audit.criteria).filter(({ finding }) => finding === 'met').length),
  }),
  defineStep({
    id: 'journalists',
    scene: scenes.createCompasScene('falsePositiveRate'),
    text: journalistsText,
    controls: ['by', 'threshold'],
    getAnswers: createAnswerGetter('falsePositiveRate'),
  }),
  defineStep({
    id: 'vendor',
    scene: scenes.createCompasScene('precision'),
    text: vendorText,
    controls: ['by', 'threshold'],
    getAnswers: createAnswerGetter('precision'),
  }),
  defineStep({ id: 'loomis', scene: scenes.calibrationScene, text: loomisText, controls: ['by'] }),
  defineStep({
    id: 'challenge',
    scene: scenes.groupThresholdsScene,
    text: groupThresholdsText,
    preset: { dataset: 'race', showsMap: false },
    controls: ['focusThreshold', 'referenceThreshold', 'showsMap'],
    getControlLabels: getThresholdLabels,
  }),
  defineStep({
    id: 'base-rates',
    scene: scenes.groupThresholdsScene,
    text: baseRatesText,
    preset: { focusThreshold: 6, referenceThreshold: 6 },
    controls: ['baseRateB'],
    moreControls: ['focusThreshold', 'referenceThreshold'],
    getControlLabels: getThresholdLabels,
  }),
];

const playStep = defineStep({
  id: 'play',
  scene: scenes.freePlayScene,
  text: playText,
  preset: { dataset: 'race', rate: 'falsePositiveRate' },
  controls: ['dataset', 'baseRateB', 'focusThreshold', 'referenceThreshold', 'picture', 'rate'],
  getControlLabels: getThresholdLabels,
  listHiddenControls: ({ dataset, picture }) => [
    ...(dataset === 'invented' ? [] : (['baseRateB'] as const)),
    ...(picture === 'rates' ? [] : (['rate'] as const)),
  ],
});

export default defineLab<State>({
  schema,
  chapters: [
    { title: commonMessages.story, steps: storySteps },
    steenChapter,
    limitsChapter,
    { title: commonMessages.freePlay, steps: [playStep] },
  ],
  limitations: messages.limitations,
  styles,
  async drawTeaser(cachedEngine, width) {
    const { audit } = await scenes.auditCompas(cachedEngine, getInitialState(schema));
    const formatHeading = (group: string, share: number | null) =>
      messages.teaser({ group, rate: formatPercent(share) });
    return html`<div class="unwelcome">${renderRatesPreview(listPairRates(audit, 'falsePositiveRate'), formatHeading, width)}</div>`;
  },
});
