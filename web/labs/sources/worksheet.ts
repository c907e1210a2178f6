import type { StepContext } from '../../framework/lab.ts';
import type { PairAudit } from '../../framework/pairs.ts';
import {
  defineTask,
  formatRateCounts,
  listSliderValues,
  selectBySeed,
  type Worksheet,
} from '../../framework/worksheet.ts';
import { formatMessage } from '../../i18n/message.ts';
import type { CollegeView } from './college.ts';
import { summarizeGap } from './findings.ts';
import messages from './messages/worksheet.gen.ts';
import { createPipelineScene, labelFaultScene } from './scenes.ts';

const createGapAnswer =
  (auditKey: 'recordedAudit' | 'actualAudit') =>
  ({ view }: StepContext<unknown, CollegeView>) => {
    const gap = summarizeGap(view[auditKey]);
    return formatMessage<typeof gap, string>(messages.gapAnswers[gap.kind], gap);
  };

const formatRecordedSuccesses = ({ view }: StepContext<unknown, PairAudit>) =>
  formatRateCounts(view.focus.truePositiveRate);

const pipelineScene = createPipelineScene();

export default ((seed) => {
  const strength = selectBySeed(seed, listSliderValues(70, 5, 7));
  return [
    defineTask({
      step: 'meanings',
      scene: labelFaultScene,
      start: { seed },
      readings: [
        { question: messages.meanings.prejudice, formatAnswer: formatRecordedSuccesses },
        {
          settings: { meaning: 'standIn' },
          question: messages.meanings.standIn,
          formatAnswer: formatRecordedSuccesses,
        },
      ],
      reflectionPrompt: messages.meanings.reflectionPrompt,
      markingGuide: messages.meanings.markingGuide,
    }),
    defineTask({
      step: 'history',
      scene: pipelineScene,
      start: { seed },
      readings: [
        {
          settings: { history: strength },
          question: messages.actualGap,
          formatAnswer: createGapAnswer('actualAudit'),
        },
      ],
      reflectionPrompt: messages.history.reflectionPrompt,
      markingGuide: messages.history.markingGuide,
    }),
    defineTask({
      step: 'labels',
      scene: pipelineScene,
      start: { seed },
      readings: [
        {
          settings: { labels: strength },
          question: messages.labels.recordedGap,
          formatAnswer: createGapAnswer('recordedAudit'),
        },
        { question: messages.actualGap, formatAnswer: createGapAnswer('actualAudit') },
      ],
      reflectionPrompt: messages.labels.reflectionPrompt,
      markingGuide: messages.labels.markingGuide,
    }),
    defineTask({
      step: 'minority',
      scene: pipelineScene,
      start: { seed },
      readings: [
        { question: messages.actualGap, formatAnswer: createGapAnswer('actualAudit') },
        {
          settings: { sizeOfB: 75 },
          question: messages.minority.majorityGap,
          formatAnswer: createGapAnswer('actualAudit'),
        },
      ],
      reflectionPrompt: messages.minority.reflectionPrompt,
      markingGuide: messages.minority.markingGuide,
    }),
  ];
}) satisfies Worksheet;
