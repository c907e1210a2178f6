import { formatPercent } from '../../figures/rate-format.ts';
import type { StepContext } from '../../framework/lab.ts';
import { defineTask, selectBySeed, type Worksheet } from '../../framework/worksheet.ts';
import { formatDecimal } from '../../i18n/formatters.ts';
import { formatDecision } from '../../scenes/trees/subject.ts';
import messages from './messages/worksheet.gen.ts';
import { formatErrorCount, type OverfittingView, overfittingScene } from './pitfalls/overfitting-scene.ts';
import type { State } from './state.ts';
import { featureSubsetScene, firstSplitScene, predictionScene, type StumpView } from './story/scenes.ts';
import { findSelectedCandidate } from './story/steps.ts';
import { golf } from './subject.ts';

const { firstSplit, newDay, hide, noise } = messages;

const formatGain = (context: StepContext<State, StumpView>) =>
  formatDecimal(findSelectedCandidate(context)?.gain ?? 0);

const formatTrainingErrors = ({ view }: StepContext<State, OverfittingView>) =>
  formatErrorCount(view.trainingResult);

const formatHeldOutAccuracy = ({ state, view }: StepContext<State, OverfittingView>) =>
  formatPercent(view.curve[state.noisyDepth - 1]?.heldOut.value ?? null);

export default ((seed) => [
  defineTask({
    step: 'question',
    scene: firstSplitScene,
    readings: [
      {
        settings: { firstQuestion: selectBySeed(seed, ['Temperature', 'Humidity', 'Windy'] as const) },
        question: firstSplit.otherGain,
        formatAnswer: formatGain,
      },
      { settings: { firstQuestion: 'Outlook' }, question: firstSplit.bestGain, formatAnswer: formatGain },
    ],
    ...firstSplit.discussion,
  }),
  defineTask({
    step: 'new-day',
    scene: predictionScene,
    readings: [
      {
        settings: {
          Outlook: selectBySeed(seed, ['Rainy', 'Sunny'] as const),
          Humidity: selectBySeed(seed, ['High', 'Normal', 'High'] as const),
          Windy: selectBySeed(seed >> 1, ['No', 'Yes'] as const),
        },
        question: newDay.decision,
        formatAnswer: ({ view }) => formatDecision(golf, view.explanation.decision),
      },
    ],
    ...newDay.discussion,
  }),
  defineTask({
    step: 'hide',
    scene: featureSubsetScene,
    readings: [
      {
        question: hide.correctCount,
        formatAnswer: ({ view: { accuracy } }) =>
          hide.answer({ correctCount: accuracy.count, dayCount: accuracy.total }),
      },
    ],
    ...hide.discussion,
  }),
  defineTask({
    step: 'noise',
    scene: overfittingScene,
    start: { seed },
    readings: [
      { settings: { noisyDepth: 2 }, question: noise.shallowErrors, formatAnswer: formatTrainingErrors },
      { question: noise.shallowAccuracy, formatAnswer: formatHeldOutAccuracy },
      { settings: { noisyDepth: 10 }, question: noise.deepErrors, formatAnswer: formatTrainingErrors },
      { question: noise.deepAccuracy, formatAnswer: formatHeldOutAccuracy },
    ],
    ...noise.discussion,
  }),
]) satisfies Worksheet;
