import { formatPercent } from '../../../figures/rate-format.ts';
import { type Chapter, defineStep, type StepContext } from '../../../framework/lab.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import messages from '../messages/overfitting.gen.ts';
import { MAX_DEPTH, type State } from '../state.ts';
import { type OverfittingView, overfittingScene } from './overfitting-scene.ts';

const { depthSummary, depth, noise } = messages;

function describeDepth({
  state,
  view: { curve, bestDepth, versusBest },
}: StepContext<State, OverfittingView>) {
  const accuracies = curve[state.noisyDepth - 1];
  return joinSentences(
    depthSummary.accuracy({
      trainingAccuracy: formatPercent(accuracies?.training.value ?? null),
      heldOutAccuracy: formatPercent(accuracies?.heldOut.value ?? null),
      bestDepth,
    }),
    versusBest === 'lower' && (state.noisyDepth > bestDepth ? depthSummary.overfit : depthSummary.underfit),
  );
}

export const overfittingChapter: Chapter<State> = {
  title: messages.title,
  steps: [
    defineStep({
      id: 'whims',
      scene: overfittingScene,
      text: {
        ...depth,
        intro: ({ state }) => depth.intro({ noise: formatPercent(state.noise) }),
        explainView: (context) => joinSentences(describeDepth(context), depth.hint),
      },
      controls: ['noisyDepth'],
      getAnswers({ view: { versusDeepest } }) {
        if (versusDeepest === 'higher') return 'worse';
        return versusDeepest === 'lower' ? 'better' : 'same';
      },
    }),
    defineStep({
      id: 'noise',
      scene: overfittingScene,
      text: {
        ...noise,
        explainView: (context) =>
          joinSentences(context.state.noise === 0 && noise.noNoise, describeDepth(context)),
      },
      preset: { noisyDepth: MAX_DEPTH - 2 },
      controls: ['noise', 'noisyDepth', 'seed'],
    }),
  ],
};
