import { html } from 'lit';
import { formatPercent } from '../../../figures/rate-format.ts';
import type { StepContext, StepText } from '../../../framework/lab.ts';
import { formatCount } from '../../../i18n/formatters.ts';
import { joinSentences, type Text } from '../../../i18n/rich-text.ts';
import messages from '../messages/lending.gen.ts';
import type { State } from '../state.ts';
import {
  classifyRuleEffect,
  computeRuleEffect,
  computeScoreGap,
  getEntry,
  getLoanShare,
  type LendingView,
} from '../views.ts';

function renderMaths({ state: { rule, year, loss }, view }: StepContext<State, LendingView>) {
  const { maths } = messages;
  const { repaid } = getEntry(view[rule], year).b;
  const formula = maths.formula({
    borrowerThreshold: formatPercent(150 / 225),
    loss,
    lossPlusProfit: loss + 1,
    bankThreshold: formatPercent(loss / (loss + 1)),
  });
  return html`<p>${maths.scoreChange}</p>
    <p class="formula">${formula}</p>
    <p>${joinSentences(repaid === null ? maths.noLoans : maths.repaid({ repaidShare: formatPercent(repaid) }), maths.limits)}</p>`;
}

function describeRuleEffect({ state: { rule, year }, view }: StepContext<State, LendingView>): Text {
  const groupB = getEntry(view[rule], year).b;
  if (year === 0) return messages.effect.firstYear({ loanShare: formatPercent(getLoanShare(groupB)) });
  return messages.effect[rule === 'profit' ? 'baseline' : classifyRuleEffect(view, rule, year)]({
    yearCount: year,
    meanScore: formatCount(groupB.meanScore),
    difference: Math.abs(computeRuleEffect(view, rule, year)),
  });
}

export const scoreGapText: StepText<State, LendingView> = {
  ...messages.gap,
  explainView: ({ state: { year }, view }) =>
    messages.gap.explanation({
      year,
      gap: computeScoreGap(view, year),
      initialGap: computeScoreGap(view, 0),
    }),
  explainMaths: renderMaths,
};

export const parityText: StepText<State, LendingView> = {
  ...messages.parity,
  guess: { question: messages.parity.question, options: messages.effectOptions },
  explainView: describeRuleEffect,
  explainMaths: renderMaths,
};

export const highLossText: StepText<State, LendingView> = {
  title: messages.caution.title,
  intro: ({ state }) => messages.caution.intro({ loanCount: state.loss }),
  guess: { question: messages.caution.question, options: messages.effectOptions },
  explainView: (context) => joinSentences(describeRuleEffect(context), messages.caution.conclusion),
  explainMaths: renderMaths,
};

export const lendingPlayText: StepText<State, LendingView> = {
  ...messages.play,
  explainView: describeRuleEffect,
  explainMaths: renderMaths,
};
