import { html } from 'lit';
import type { Urn } from '../../../engine/api.ts';
import { formatPercent } from '../../../figures/rate-format.ts';
import type { StepContext, StepText } from '../../../framework/lab.ts';
import { formatDecimal } from '../../../i18n/formatters.ts';
import { joinSentences, type Text } from '../../../i18n/rich-text.ts';
import { formatShare, formatShareRange } from '../format.ts';
import messages from '../messages/urn.gen.ts';
import { type State, URN_DAYS } from '../state.ts';

function describeLimit({ limit, median }: Urn): string {
  if (limit === null) return messages.limit.random;
  const finalMedian = median.at(-1) ?? 0;
  return Math.abs(finalMedian - limit) <= 0.05
    ? messages.limit.reached({ limit: formatPercent(limit) })
    : messages.limit.notReached({
        limit: formatPercent(limit),
        day: URN_DAYS,
        median: formatPercent(finalMedian),
      });
}

const explainRun = ({ state: { urnDay }, view }: StepContext<State, Urn>, conclusion: Text) =>
  joinSentences(
    messages.patrolShare({
      crimeShare: formatShare(view.fairShare),
      day: urnDay,
      patrolShare: formatPercent(view.shares[0]?.[urnDay] ?? 0),
    }),
    describeLimit(view),
    conclusion,
  );

/** The formula for a district's expected new records per day. */
function formatGainFormula(visitTerm: string, crimeRate: number, reportWeight: number): string {
  const rate = formatDecimal(crimeRate, 1);
  const discoveryTerm = `${visitTerm} × ${rate}`;
  if (reportWeight === 0) return discoveryTerm;
  return `${formatDecimal(reportWeight)} × ${rate} + ${formatDecimal(1 - reportWeight)} × ${discoveryTerm}`;
}

function renderMaths({
  state: { discounts, reportWeight },
  view: { rates, limit },
}: StepContext<State, Urn>) {
  const { maths } = messages;
  const formula = maths.formula({
    northGain: formatGainFormula(discounts ? 's(1 − s)' : 's', rates.a, reportWeight),
    southGain: formatGainFormula(discounts ? '(1 − s)s' : '(1 − s)', rates.b, reportWeight),
  });
  return html`<p>${maths.definition}</p>
    <p class="formula">${formula}</p>
    <p>${joinSentences(maths.equilibrium, limit === null ? maths.noLimit : maths.limit({ limit: formatDecimal(limit, 3) }))}</p>`;
}

export const basicUrnText: StepText<State, Urn> = {
  ...messages.basic,
  intro: ({ view }) => messages.basic.intro({ crimeShare: formatShare(view.fairShare) }),
  explainView: (context) => explainRun(context, messages.basic.explanation),
  explainMaths: renderMaths,
};

export const equalRatesUrnText: StepText<State, Urn> = {
  ...messages.equal,
  intro: ({ state }) => messages.equal.intro({ recordCount: state.urnRecords[0] }),
  explainView: ({ state: { urnDay }, view }) =>
    joinSentences(
      messages.equal.explanation.range({
        day: urnDay,
        range: formatShareRange(view.low[urnDay], view.high[urnDay]),
      }),
      describeLimit(view),
      messages.equal.explanation.conclusion,
    ),
  explainMaths: renderMaths,
};

export const reportsUrnText: StepText<State, Urn> = {
  ...messages.reports,
  intro: ({ state }) => messages.reports.intro({ reportWeight: formatPercent(state.reportWeight) }),
  explainView: (context) =>
    explainRun(
      context,
      messages.reports.explanation[context.state.reportWeight === 0 ? 'disabled' : 'enabled'],
    ),
  explainMaths: renderMaths,
};

export const discountUrnText: StepText<State, Urn> = {
  ...messages.fix,
  explainView: (context) =>
    explainRun(context, messages.fix.explanation[context.state.discounts ? 'enabled' : 'disabled']),
  explainMaths: renderMaths,
};
