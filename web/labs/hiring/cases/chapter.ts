import { formatPercent } from '../../../figures/rate-format.ts';
import { type Chapter, defineStep, type StepContext } from '../../../framework/lab.ts';
import type { PairAudit } from '../../../framework/pairs.ts';
import { commonMessages } from '../../../framework/text.ts';
import { formatDecimal, formatList } from '../../../i18n/formatters.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { createYesNoGuess } from '../../../scenes/trees/subject.ts';
import { listUsedFeatures } from '../../../scenes/trees/training.ts';
import messages from '../messages/cases.gen.ts';
import type { State } from '../state.ts';
import type { ImitationView } from './imitation.ts';
import { amazonScene, callbacksScene, stGeorgesScene } from './scenes.ts';

const { stGeorges, amazon, callbacks } = messages;

const isFocusLower = ({ gap }: PairAudit) => gap.direction === 'lower';

function describeProxies({ state, view: { model, tree } }: StepContext<State, ImitationView>) {
  const correlations = state.clues
    .filter((feature) => listUsedFeatures(model).includes(feature))
    .map((feature) => amazon.correlations[feature]);
  return joinSentences(
    amazon.explanation.gap({ gap: commonMessages.gap(tree) }),
    tree.focus.selectionRate.count === 0 && amazon.explanation.noWomen,
    correlations.length > 0
      ? amazon.explanation.proxies({ correlations: formatList(correlations) })
      : amazon.explanation.noProxies,
  );
}

export const casesChapter: Chapter<State> = {
  title: messages.title,
  steps: [
    defineStep({
      id: 'st-georges',
      scene: stGeorgesScene,
      text: {
        ...stGeorges,
        guess: createYesNoGuess(stGeorges.question),
        explainView: ({ view: { tree } }) =>
          stGeorges.explanation({
            agreement: formatPercent(tree.overall.accuracy.value),
            gap: commonMessages.gap(tree),
          }),
      },
      controls: ['prejudice'],
      getAnswers: ({ view }) => (isFocusLower(view.tree) ? 'no' : 'yes'),
    }),
    defineStep({
      id: 'amazon',
      scene: amazonScene,
      text: { ...amazon, guess: createYesNoGuess(amazon.question), explainView: describeProxies },
      controls: ['clues'],
      getAnswers: ({ view }) => (isFocusLower(view.tree) ? 'yes' : 'no'),
    }),
    defineStep({
      id: 'callbacks',
      scene: callbacksScene,
      text: {
        ...callbacks,
        guess: createYesNoGuess(callbacks.question),
        explainView: ({ view }) =>
          isFocusLower(view)
            ? callbacks.explanation.clear({ ratio: formatDecimal(1 / (view.gap.ratio.value ?? 1), 1) })
            : callbacks.explanation.unclear({ gap: commonMessages.gap(view) }),
      },
      controls: ['cvsSent'],
      getAnswers: ({ view }) => (isFocusLower(view) ? 'yes' : 'no'),
    }),
  ],
};
