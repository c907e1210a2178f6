import { html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { renderInlineMark } from '../../../figures/marks.ts';
import type { Scene } from '../../../framework/lab.ts';
import { formatDecimal, formatSigned } from '../../../i18n/formatters.ts';
import { DATASET_LABELS } from '../dataset-labels.ts';
import controls from '../messages/controls.gen.ts';
import steenMessages from '../messages/steen.gen.ts';
import type { State } from '../state.ts';
import { formatProbability } from './value-format.ts';
import type { CalculatorView } from './views.ts';

const messages = steenMessages.calculator.figure;

const STEEN_FORMULA = {
  intercept: 0.55,
  coefficients: { age: -0.04, priors: 0.15, male: 0.21, misdemeanour: -0.31, violence: 3.24 },
};
type Feature = keyof typeof STEEN_FORMULA.coefficients;

/** The absolute log-odds contribution at which a bar has its maximum length. */
const MAX_CONTRIBUTION = 3.3;

const getTermLabel = (feature: Feature, state: State) =>
  feature === 'age' || feature === 'priors'
    ? messages.products[feature]({
        value: state[feature],
        coefficient: formatDecimal(STEEN_FORMULA.coefficients[feature]),
      })
    : controls.facts.options[feature];

function renderTerm({ label, amount }: { label: string; amount: number }) {
  const length = Math.min(50, (Math.abs(amount) / MAX_CONTRIBUTION) * 50);
  const barStyle = styleMap({ width: `${length}%`, marginLeft: `${amount < 0 ? 50 - length : 50}%` });
  return html`<li><span>${label}</span><span class="either-way"><i style=${barStyle}></i></span><b>${formatSigned(amount)}</b></li>`;
}

export const calculatorScene: Scene<State, CalculatorView> = {
  async computeView(cachedEngine, { age, priors, facts }) {
    const { engine } = cachedEngine;
    const model = await cachedEngine.memoizeResult('steen model', () => engine.createLogistic(STEEN_FORMULA));
    const getIndicator = (fact: (typeof facts)[number]) => (facts.includes(fact) ? 1 : 0);
    const person = {
      age,
      priors,
      male: getIndicator('male'),
      misdemeanour: getIndicator('misdemeanour'),
      violence: getIndicator('violence'),
    };
    return {
      ...(await engine.explain(model, person)),
      counterfactual: await engine.explain(model, { ...person, male: 1 - person.male }),
    };
  },

  drawFigure({ state, view }) {
    const terms = [
      { label: messages.intercept, amount: STEEN_FORMULA.intercept },
      ...(Object.keys(STEEN_FORMULA.coefficients) as Feature[]).map((feature) => ({
        label: getTermLabel(feature, state),
        amount: view.contributions.find((contribution) => contribution.feature === feature)?.amount ?? 0,
      })),
      { label: messages.total, amount: view.logOdds },
    ];
    const score = formatProbability(view.score);
    const decision = DATASET_LABELS.sex.decision[view.decision ? 'yes' : 'no'];
    return {
      title: messages.title,
      source: steenMessages.source,
      picture: html`<div class="calculator">
        <ul>${terms.map(renderTerm)}</ul>
        <p>${messages.score({ score })} <strong class="unwelcome">${renderInlineMark({ isYes: view.decision }, 22)}${decision}</strong></p>
      </div>`,
      description: messages.description({ score, decision }),
      getTables: () => [
        {
          head: [messages.head.term, messages.head.amount],
          rows: terms.map(({ label, amount }) => [label, formatSigned(amount)]),
        },
      ],
    };
  },
};
