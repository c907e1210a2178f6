import { formatPercent } from '../../figures/rate-format.ts';
import { renderRatesPreview } from '../../figures/rates.ts';
import { defineLab, defineStep } from '../../framework/lab.ts';
import { listPairRates } from '../../framework/pairs.ts';
import { getInitialState } from '../../framework/schema.ts';
import { commonMessages } from '../../framework/text.ts';
import { auditCollege, type CollegeView } from './college.ts';
import { caseStudiesStep } from './detective/case-studies.ts';
import { diagnosisStep } from './detective/diagnosis.ts';
import { predictabilityStep } from './detective/predictability.ts';
import detectiveMessages from './messages/detective.gen.ts';
import messages from './messages/lab.gen.ts';
import { allChecksScene, createPipelineScene, labelFaultScene, summaryScene } from './scenes.ts';
import styles from './sources.css?inline';
import { BIASES, type Bias, getPresetStrength, type State, schema } from './state.ts';
import { createBiasText, labelFaultText, pipelineText, playText, summaryText } from './story-text.ts';

const createBiasStep = (bias: Bias, ...extraControls: (keyof State)[]) =>
  defineStep({
    id: bias,
    scene: createPipelineScene(bias),
    text: createBiasText(bias),
    preset: { [bias]: getPresetStrength(bias) },
    controls: [bias, ...extraControls],
    getAnswers: ({ view }: { view: CollegeView }) => (view.isGapHidden ? 'worse' : 'same'),
  });

const storySteps = [
  defineStep({ id: 'meanings', scene: labelFaultScene, text: labelFaultText, controls: ['meaning'] }),
  defineStep({ id: 'pipeline', scene: createPipelineScene(), text: pipelineText, controls: ['seed'] }),
  createBiasStep('history'),
  createBiasStep('measurement'),
  createBiasStep('sampling'),
  createBiasStep('labels', 'labelFault'),
  createBiasStep('minority', 'sizeOfB'),
  defineStep({ id: 'summary', scene: summaryScene, text: summaryText }),
];

const playStep = defineStep({
  id: 'play',
  scene: allChecksScene,
  text: playText,
  controls: BIASES,
  moreControls: ['chance', 'labelFault', 'sizeOfB', 'seed'],
});

export default defineLab<State>({
  schema,
  chapters: [
    { title: commonMessages.story, steps: storySteps },
    { title: detectiveMessages.title, steps: [predictabilityStep, diagnosisStep, caseStudiesStep] },
    { title: commonMessages.freePlay, steps: [playStep] },
  ],
  styles,
  limitations: messages.limitations,
  async drawTeaser(cachedEngine, width) {
    const { actualAudit } = await auditCollege(cachedEngine, {
      ...getInitialState(schema),
      labels: getPresetStrength('labels'),
    });
    return renderRatesPreview(
      listPairRates(actualAudit, 'truePositiveRate'),
      (group, share) => messages.teaser({ group, rate: formatPercent(share) }),
      width,
    );
  },
});
