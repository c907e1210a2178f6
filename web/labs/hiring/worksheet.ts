import type { StepContext } from '../../framework/lab.ts';
import {
  defineTask,
  formatPairGap,
  formatRateCounts,
  listSliderValues,
  selectBySeed,
  type Worksheet,
} from '../../framework/worksheet.ts';
import { formatDecision } from '../../scenes/trees/subject.ts';
import type { PredictionView } from '../../scenes/trees/views.ts';
import messages from './messages/worksheet.gen.ts';
import { disagreementScene, formatGenderCounts } from './story/disagreement.ts';
import { predictionScene } from './story/scenes.ts';
import { selectionRatesScene } from './story/selection-rates.ts';
import { hiring } from './subject.ts';

const { olderApplicant, others, fair } = messages;

const formatPrediction = ({ view }: StepContext<unknown, PredictionView>) =>
  formatDecision(hiring, view.explanation.decision);

export default ((seed) => [
  defineTask({
    step: 'sixty-three',
    scene: predictionScene,
    readings: [
      {
        settings: { age: selectBySeed(seed, listSliderValues(35, 1, 11)) },
        question: olderApplicant.youngerDecision,
        formatAnswer: formatPrediction,
      },
      {
        settings: { age: selectBySeed(seed, listSliderValues(61, 1, 7)) },
        question: olderApplicant.olderDecision,
        formatAnswer: formatPrediction,
      },
    ],
    ...olderApplicant.discussion,
  }),
  defineTask({
    step: 'others',
    scene: disagreementScene,
    start: { seed },
    readings: [
      {
        question: others.firstOnly,
        formatAnswer: ({ view }) => formatGenderCounts(view.audit, 'falseNegative'),
      },
      {
        question: others.secondOnly,
        formatAnswer: ({ view }) => formatGenderCounts(view.audit, 'falsePositive'),
      },
    ],
    ...others.discussion,
  }),
  defineTask({
    step: 'fair',
    scene: selectionRatesScene,
    start: { seed },
    readings: [
      {
        settings: { sorting: selectBySeed(seed, listSliderValues(0.6, 0.05, 9)) },
        question: fair.womenPassed,
        formatAnswer: ({ view }) => formatRateCounts(view.second.focus.selectionRate),
      },
      {
        question: fair.menPassed,
        formatAnswer: ({ view }) => formatRateCounts(view.second.reference.selectionRate),
      },
      { question: fair.gap, formatAnswer: ({ view }) => formatPairGap(view.second) },
      {
        settings: { sorting: 0 },
        question: fair.gapWithoutProxies,
        formatAnswer: ({ view }) => formatPairGap(view.second),
      },
    ],
    ...fair.discussion,
  }),
]) satisfies Worksheet;
