import type { Standings } from '../../engine/api.ts';
import type { StepContext } from '../../framework/lab.ts';
import { defineTask, selectBySeed, type Worksheet } from '../../framework/worksheet.ts';
import { createGrouping } from '../../report/answers.ts';
import { formatShareCount } from '../../report/format/shares.ts';
import questionMessages from './messages/questions.gen.ts';
import messages from './messages/worksheet.gen.ts';
import { certaintyScene, errorsScene, selectionScene, subgroupsScene } from './scenes/findings.ts';
import type { StudyView } from './scenes/study-scene.ts';
import { SAMPLE_INPUT } from './state.ts';

/** The sample is one fixed file, so the seed selects a column and two of its groups. */
const GROUP_PAIRS = [
  ['region', 'City', 'Rural'],
  ['field', 'Technology', 'Care'],
  ['region', 'Rural', 'Town'],
  ['field', 'Care', 'Arts'],
  ['region', 'Town', 'City'],
  ['field', 'Arts', 'Sport'],
] as const;

const ERROR_RATES = ['falseNegativeRate', 'falsePositiveRate'] as const;

const createRateReading = (
  group: string,
  metric: 'selectionRate' | (typeof ERROR_RATES)[number] = 'selectionRate',
) => ({
  question: messages.readings[metric]({ group }),
  formatAnswer({ view }: StepContext<unknown, StudyView<Standings>>) {
    const rate = view.analysis?.result[metric]?.groups.find(({ value }) => value === group)?.rate;
    return rate ? formatShareCount(rate) : '';
  },
});

export default ((seed) => {
  const [column, firstGroup, secondGroup] = selectBySeed(seed, GROUP_PAIRS);
  const errorRate = selectBySeed(seed, ERROR_RATES);
  return [
    defineTask({
      step: 'questions',
      scene: selectionScene,
      readings: [
        {
          ...createRateReading(firstGroup),
          settings: {
            work: { ...SAMPLE_INPUT, answers: { ...SAMPLE_INPUT.answers, groups: [createGrouping(column)] } },
          },
          panelControl: [questionMessages.groups.column, column],
        },
        createRateReading(secondGroup),
      ],
      reflectionPrompt: messages.selection.reflectionPrompt,
      markingGuide: messages.selection.markingGuide,
    }),
    defineTask({
      step: 'sure',
      scene: certaintyScene,
      readings: [createRateReading('Women'), createRateReading('Non-binary')],
      reflectionPrompt: messages.certainty.reflectionPrompt,
      markingGuide: messages.certainty.markingGuide,
    }),
    defineTask({
      step: 'errors',
      scene: errorsScene,
      readings: [createRateReading('Women', errorRate), createRateReading('Men', errorRate)],
      reflectionPrompt: messages.errors.reflectionPrompt,
      markingGuide: messages.errors.markingGuide,
    }),
    defineTask({
      step: 'worst',
      scene: subgroupsScene,
      readings: [
        {
          question: messages.readings.worstSubgroup,
          formatAnswer({ view }) {
            const subgroup = view.analysis?.result.subgroups[0];
            return subgroup ? formatShareCount(subgroup.heldOut) : '';
          },
        },
      ],
      reflectionPrompt: messages.subgroups.reflectionPrompt,
      markingGuide: messages.subgroups.markingGuide,
    }),
  ];
}) satisfies Worksheet;
