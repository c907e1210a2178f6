// Selects the messages of the chapter's steps, and computes their arguments.
import { html } from 'lit';
import type { Rate } from '../../../engine/api.ts';
import { formatPercent, isSignificantGap } from '../../../figures/rate-format.ts';
import type { StepText } from '../../../framework/lab.ts';
import type { PairAudit } from '../../../framework/pairs.ts';
import { formatBesideLimit, formatCount, formatDecimal } from '../../../i18n/formatters.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { getLowerImpact } from '../impact.ts';
import { formatPValue, renderFormula } from '../maths.ts';
import messages from '../messages/steen.gen.ts';
import { getNamesInSentence } from '../pair-format.ts';
import type { State } from '../state.ts';
import { formatMeasures, formatProbability } from './value-format.ts';
import type { CalculatorView, DistributionsView } from './views.ts';

const explainMeasure = (measure: State['measure'], view: DistributionsView) =>
  messages.measures.explanations[measure]({
    ...getNamesInSentence(view.audit),
    value: formatMeasures(view)[measure],
    aucPercent: formatPercent(view.scores.focus.versusReference?.auc.value ?? null),
  });

function renderSignificanceTests({ scores, audit }: DistributionsView) {
  const { maths } = messages.measures;
  const { ks, auc } = scores.focus.versusReference ?? {};
  const { ratio, test } = audit.gap;
  if (!ks || !auc || !test || ratio.value === null) return '';
  const formulas = [
    maths.ks({ value: formatDecimal(ks.value, 4), pValue: formatPValue(ks) }),
    maths.auc({ value: formatDecimal(auc.value, 4), pValue: formatPValue(auc) }),
    maths.ratio({
      value: formatDecimal(ratio.value, 3),
      low: formatDecimal(ratio.low),
      high: formatDecimal(ratio.high),
    }),
    maths.chiSquared({ value: formatDecimal(test.chiSquared, 1), pValue: formatPValue(test) }),
  ];
  return html`${formulas.map((formula) => html`${renderFormula(formula)} `)}<p>${maths.pValue}</p>`;
}

export const calculatorText: StepText<State, CalculatorView> = {
  title: messages.calculator.title,
  intro: messages.calculator.intro,
  explainView: ({ state, view: { decision, counterfactual } }) =>
    joinSentences(
      messages.calculator[counterfactual.decision === decision ? 'sameDecision' : 'oppositeDecision']({
        isMale: state.facts.includes('male'),
        score: formatProbability(counterfactual.score),
      }),
      messages.calculator.leakage,
    ),
  explainMaths: ({ view }) =>
    renderFormula(
      messages.calculator.formula({
        exponent: formatDecimal(-view.logOdds),
        score: formatProbability(view.score),
      }),
    ),
};

export const fourMeasuresText: StepText<State, DistributionsView> = {
  title: messages.fourMeasures.title,
  intro: messages.fourMeasures.intro,
  explainView: ({ state, view }) => explainMeasure(state.measure, view),
  explainMaths: ({ view }) => renderSignificanceTests(view),
};

const formatFraction = (rate: Rate) => `(${formatCount(rate.count)}/${formatCount(rate.total)})`;

export const fourFifthsText: StepText<State, PairAudit> = {
  title: messages.fourFifths.title,
  intro: messages.fourFifths.intro,
  explainView({ state, view }) {
    const { ratio, side, finding } = getLowerImpact(view);
    const threshold = formatDecimal(state.impactThreshold);
    return joinSentences(
      messages.fourFifths.ratio({ ratio: formatBesideLimit(ratio.value ?? 0, state.impactThreshold) }),
      side === 'below'
        ? messages.fourFifths.below({ threshold, isSignificant: finding === 'unmet' })
        : messages.fourFifths.notBelow({ threshold, isSignificant: finding === 'met' }),
      messages.fourFifths.conclusions[state.counted],
    );
  },
  explainMaths({ view }) {
    const { maths } = messages.fourFifths;
    const { gap, focus, reference } = view;
    const lowerImpact = getLowerImpact(view);
    const higherImpact = lowerImpact === focus.impact ? reference.impact : focus.impact;
    const impactRatio = maths.impactRatio({
      lower: formatFraction(lowerImpact.rate),
      higher: formatFraction(higherImpact.rate),
      ratio: formatDecimal(lowerImpact.ratio.value ?? 0),
    });
    const inverseRatio = maths.inverseRatio({
      men: formatFraction(reference.selectionRate),
      women: formatFraction(focus.selectionRate),
      ratio: formatDecimal(1 / (gap.ratio.value ?? 1), 3),
    });
    return html`${renderFormula(impactRatio)}
      <p>${maths.alternativesHeading}</p>
      ${renderFormula(inverseRatio)}
      ${gap.test && renderFormula(maths.chiSquared({ value: formatDecimal(gap.test.chiSquared, 3), pValue: formatPValue(gap.test) }))}`;
  },
};

function countSignificantMeasures({ scores, audit }: DistributionsView): number {
  const { ks, auc } = scores.focus.versusReference ?? {};
  // The ratio and χ² describe the same table, so they share its verdict.
  return [
    ks?.evidence === 'clear',
    auc && isSignificantGap(auc),
    isSignificantGap(audit.gap),
    isSignificantGap(audit.gap),
  ].filter(Boolean).length;
}

export const refitText: StepText<State, DistributionsView> = {
  title: messages.deleteSex.title,
  intro: messages.deleteSex.intro,
  explainView: ({ state: { isSexDeleted, measure }, view }) =>
    joinSentences(
      messages.deleteSex.result({ isSexDeleted, count: countSignificantMeasures(view) }),
      explainMeasure(measure, view),
      isSexDeleted && messages.deleteSex.proxy,
    ),
  explainMaths: ({ view }) => renderSignificanceTests(view),
};
