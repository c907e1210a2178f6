import type { Metric, Rates } from '../../engine/api.ts';
import { formatPointsBeside } from '../../figures/rate-format.ts';
import type { StepContext } from '../../framework/lab.ts';
import {
  defineTask,
  formatRateCounts,
  listSliderValues,
  selectBySeed,
  type Worksheet,
} from '../../framework/worksheet.ts';
import { thresholdScene } from './applicant-scenes.ts';
import type { ConfusionCell } from './confusion-cells.ts';
import applicantMessages from './messages/applicants.gen.ts';
import messages from './messages/worksheet.gen.ts';
import { createCompasScene, groupThresholdsScene } from './scenes.ts';
import type { AuditView } from './views.ts';

const createCellAnswer =
  (cell: ConfusionCell) =>
  ({ view }: StepContext<unknown, Rates>) =>
    applicantMessages.cellCounts[cell]({ count: view.counts[cell] });

const formatSufficiencyGap = ({ view }: StepContext<unknown, AuditView>) =>
  formatPointsBeside(view.audit.criteria.sufficiency.gap, view.audit.tolerance);

/** Asks for both groups' `metric` in the COMPAS data at `threshold`. */
const createCompasTask = (step: 'journalists' | 'vendor', metric: Metric, threshold: number) =>
  defineTask({
    step,
    scene: createCompasScene(metric),
    readings: [
      {
        settings: { threshold },
        question: messages[step].focus,
        formatAnswer: ({ view }) => formatRateCounts(view.audit.focus[metric]),
      },
      {
        question: messages[step].reference,
        formatAnswer: ({ view }) => formatRateCounts(view.audit.reference[metric]),
      },
    ],
    reflectionPrompt: messages[step].reflectionPrompt,
    markingGuide: messages[step].markingGuide,
  });

export default ((seed) => {
  const threshold = selectBySeed(seed, listSliderValues(4, 1, 5));
  return [
    defineTask({
      step: 'line',
      scene: thresholdScene,
      readings: [
        {
          settings: { line: selectBySeed(seed, listSliderValues(35, 5, 8)) },
          question: messages.line.falsePositives,
          formatAnswer: createCellAnswer('falsePositive'),
        },
        { question: messages.line.falseNegatives, formatAnswer: createCellAnswer('falseNegative') },
      ],
      reflectionPrompt: messages.line.reflectionPrompt,
      markingGuide: messages.line.markingGuide,
    }),
    createCompasTask('journalists', 'falsePositiveRate', threshold),
    createCompasTask('vendor', 'precision', threshold),
    defineTask({
      step: 'base-rates',
      scene: groupThresholdsScene,
      readings: [
        {
          settings: { baseRateB: selectBySeed(seed, listSliderValues(0.2, 0.01, 21)) },
          question: messages.baseRates.unequal,
          formatAnswer: formatSufficiencyGap,
        },
        {
          settings: { baseRateB: 0.6 },
          question: messages.baseRates.equal,
          formatAnswer: formatSufficiencyGap,
        },
      ],
      reflectionPrompt: messages.baseRates.reflectionPrompt,
      markingGuide: messages.baseRates.markingGuide,
    }),
  ];
}) satisfies Worksheet;
