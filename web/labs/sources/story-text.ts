// Selects the messages of the story and of free play, and computes their arguments.
import { formatPercent } from '../../figures/rate-format.ts';
import type { StepContext, StepText } from '../../framework/lab.ts';
import type { PairAudit } from '../../framework/pairs.ts';
import { commonMessages, renderCitation } from '../../framework/text.ts';
import { joinSentences, type Text } from '../../i18n/rich-text.ts';
import type { CollegeView } from './college.ts';
import { describeBothGaps, describeRecordedGap, hasGap, renderGapMaths } from './findings.ts';
import findings from './messages/findings.gen.ts';
import playMessages from './messages/play.gen.ts';
import messages from './messages/story.gen.ts';
import type { SummaryView } from './scenes.ts';
import { type Bias, CAUSES, type State } from './state.ts';

const FRIEDMAN_URL = 'https://humanrights.uchicago.edu/citation-author/batya-friedman';

export const labelFaultText: StepText<State, PairAudit> = {
  title: messages.meanings.title,
  intro: messages.meanings.intro,
  explainView: ({ state, view }) =>
    messages.meanings.explanations[state.meaning]({ rate: formatPercent(view.focus.truePositiveRate.value) }),
};

export const pipelineText: StepText<State, CollegeView> = {
  title: messages.pipeline.title,
  intro: messages.pipeline.intro({ link: (content) => renderCitation(content, FRIEDMAN_URL) }),
  explainView: ({ view: { recordedAudit } }) =>
    joinSentences(
      messages.pipeline.premise,
      describeRecordedGap(recordedAudit),
      hasGap(recordedAudit) && findings.falseAlarm,
      messages.pipeline.prompt,
    ),
  explainMaths: renderGapMaths,
};

/** For when `bias` both fails its check and causes a significant gap. */
function explainEffect(bias: Bias, { state: { sizeOfB }, view }: StepContext<State, CollegeView>): Text {
  if (bias === 'history')
    return messages.history.effect({ baseRate: formatPercent(view.actualAudit.focus.baseRate.value) });
  if (bias !== 'minority') return messages[bias].effect;
  if (sizeOfB === 50) return messages.minority.effects.equalSizes;
  return messages.minority.effects[sizeOfB < 50 ? 'focusSmaller' : 'referenceSmaller'];
}

function explainBias(bias: Bias, context: StepContext<State, CollegeView>): Text {
  const { state, view } = context;
  const hasActualGap = hasGap(view.actualAudit);
  if (state[bias] === 0) return joinSentences(messages.bias.off, hasActualGap && findings.falseAlarm);
  if (!view.checks[bias].hasFailed)
    return hasActualGap ? messages.bias.gapWithoutFailure : messages.bias.noEffect;
  if (hasActualGap) return explainEffect(bias, context);
  return bias === 'minority' ? messages.minority.failureWithoutGap : messages.bias.noEffect;
}

export const createBiasText = (bias: Bias): StepText<State, CollegeView> => ({
  title: messages[bias].title,
  intro: messages[bias].intro,
  guess: bias === 'sampling' || bias === 'labels' ? messages.bias.guess : undefined,
  explainView: (context) => joinSentences(describeBothGaps(context.view), explainBias(bias, context)),
  explainMaths: renderGapMaths,
});

export const summaryText: StepText<State, SummaryView> = {
  title: messages.summary.title,
  intro: messages.summary.intro,
  explainView: ({ view }) =>
    joinSentences(
      messages.summary.conclusion,
      view.some(({ college }) => college.isGapHidden) && messages.summary.hiddenGap,
    ),
};

export const playText: StepText<State, CollegeView> = {
  title: commonMessages.freePlay,
  intro: playMessages.intro,
  explainView: ({ state, view }) =>
    joinSentences(
      describeBothGaps(view),
      hasGap(view.actualAudit) && CAUSES.every((cause) => state[cause] === 0) && findings.falseAlarm,
    ),
  explainMaths: renderGapMaths,
};
