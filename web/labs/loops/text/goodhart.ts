import { html } from 'lit';
import type { GoodhartRound } from '../../../engine/api.ts';
import { formatOutOf, formatPercent, formatPoints } from '../../../figures/rate-format.ts';
import type { StepContext, StepText } from '../../../framework/lab.ts';
import { joinSentences, type Text } from '../../../i18n/rich-text.ts';
import messages from '../messages/goodhart.gen.ts';
import type { State } from '../state.ts';
import { type GoodhartView, getEntry } from '../views.ts';

/** An independent clause that describes the gap in pass rates. */
function describeGap({ gap, gapDirection }: GoodhartRound): Text {
  if (gapDirection === 'unclear') return messages.gapClause.unclear;
  return messages.gapClause[gap.value > 0 ? 'a' : 'b']({ points: formatPoints(gap.value) });
}

function describeRound({ rounds, roundIndex }: GoodhartView): Text {
  const round = getEntry(rounds, roundIndex);
  return messages.accuracy({
    isSecret: roundIndex === 0,
    accuracy: formatPercent(round.accuracy.value),
    initialAccuracy: formatPercent(getEntry(rounds, 0).accuracy.value),
    gapClause: describeGap(round),
  });
}

function renderMaths({ view: { rounds, roundIndex } }: StepContext<State, GoodhartView>) {
  const { model, formula, coaching } = messages.maths;
  const { accuracy, coached } = getEntry(rounds, roundIndex);
  return html`<p>
      ${model}
    </p>
    <p class="formula">${formula({ correctCount: accuracy.count, applicantCount: accuracy.total, accuracy: formatPercent(accuracy.value) })}</p>
    <p>${coaching({ coached: formatOutOf(coached.count, coached.total) })}</p>`;
}

export const publicationText: StepText<State, GoodhartView> = {
  ...messages.publish,
  intro: ({ state: { budgetA, budgetB } }) => messages.publish.intro({ budgetA, budgetB }),
  explainView: ({ view }) =>
    joinSentences(
      describeRound(view),
      messages.publish.explanation[view.roundIndex === 0 ? 'secret' : 'published'],
    ),
  explainMaths: renderMaths,
};

export const retrainingText: StepText<State, GoodhartView> = {
  ...messages.retrain,
  explainView({ view }) {
    const formatAblePassRate = (index: number) =>
      formatPercent(getEntry(view.rounds, index).ablePassed.b.value);
    return joinSentences(
      describeRound(view),
      messages.retrain.explanation({
        isSecret: view.roundIndex === 0,
        passRate: formatAblePassRate(view.roundIndex),
        initialPassRate: formatAblePassRate(0),
      }),
    );
  },
  explainMaths: renderMaths,
};

export const goodhartPlayText: StepText<State, GoodhartView> = {
  ...messages.play,
  explainView: ({ view }) => describeRound(view),
  explainMaths: renderMaths,
};
