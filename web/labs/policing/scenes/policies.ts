import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Policy } from '../../../engine/api.ts';
import { stackDrawings } from '../../../figures/compose.ts';
import { formatPercent } from '../../../figures/rate-format.ts';
import type { Scene } from '../../../framework/lab.ts';
import { formatList } from '../../../i18n/formatters.ts';
import { formatMessage } from '../../../i18n/message.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { type CityRun, getExposureRatio, runCity } from '../city-run.ts';
import { formatPreciseShare, formatRatio, formatShare } from '../format.ts';
import { drawLoopMaps } from '../maps.ts';
import figures from '../messages/figures.gen.ts';
import policyNames from '../messages/policies.gen.ts';
import { LONG_WINDOW_DAYS, type State } from '../state.ts';

const messages = figures.policies;

export type RunsByPolicy = Record<Policy, CityRun>;

const POLICIES = Object.keys(policyNames) as Policy[];

const METRIC_FORMATTERS = {
  exposureRatio: formatRatio,
  foundShare: formatPreciseShare,
  errorOnRecords: formatShare,
  errorOnCrimes: formatShare,
};
type Metric = keyof typeof METRIC_FORMATTERS;
const METRICS = Object.keys(METRIC_FORMATTERS) as Metric[];

const getMetricValue = ({ finalReport }: CityRun, metric: Metric) =>
  metric === 'exposureRatio' ? getExposureRatio(finalReport) : (finalReport[metric] ?? 0);

const formatMetric = ({ finalReport }: CityRun, metric: Metric) =>
  METRIC_FORMATTERS[metric](finalReport[metric]);

/** The value of a full-length bar for each metric. The two errors have the same scale, to be comparable. */
function computeBarScales(runs: RunsByPolicy): Record<Metric, number> {
  const findMaxValue = (...metrics: Metric[]) =>
    Math.max(
      ...metrics
        .flatMap((metric) => POLICIES.map((policy) => getMetricValue(runs[policy], metric)))
        .filter(Number.isFinite),
    ) || 1;
  const maxError = findMaxValue('errorOnRecords', 'errorOnCrimes');
  return {
    exposureRatio: findMaxValue('exposureRatio'),
    foundShare: findMaxValue('foundShare'),
    errorOnRecords: maxError,
    errorOnCrimes: maxError,
  };
}

/** Every policy, run on identical crimes. */
export const policiesScene: Scene<State, RunsByPolicy> = {
  async computeView(engine, state) {
    const entries = POLICIES.map(async (policy) => [policy, await runCity(engine, { ...state, policy })]);
    return Object.fromEntries(await Promise.all(entries));
  },

  drawFigure({ state, view: runs, width, isRevealed, setState }) {
    const visiblePolicies = isRevealed ? POLICIES : POLICIES.slice(0, 1);
    const barScales = computeBarScales(runs);
    const metricNames = METRICS.map((metric) => messages.metrics[metric]);
    const shares = {
      randomShare: formatPercent(state.randomShare),
      surveyShare: formatPercent(state.surveyShare),
    };
    const explanation = formatMessage<typeof shares, string>(messages.explanations[state.policy], shares);

    const renderCell = (policy: Policy, metric: Metric) => {
      const isVisible = visiblePolicies.includes(policy);
      const barLength = isVisible ? Math.min(1, getMetricValue(runs[policy], metric) / barScales[metric]) : 0;
      return html`<span class="measure"><span class="unseen">${messages.metrics[metric]}</span>
        <b>${isVisible ? formatMetric(runs[policy], metric) : '?'}</b><span><i style=${styleMap({ width: `${barLength * 100}%` })}></i></span></span>`;
    };
    const renderRow = (policy: Policy) =>
      html`<button aria-pressed=${policy === state.policy} ?disabled=${!isRevealed} @click=${() => setState({ policy })}>
        <span>${policyNames[policy]}</span>${METRICS.map((metric) => renderCell(policy, metric))}
        ${isRevealed && policy === state.policy ? html`<span class="account">${explanation}</span>` : nothing}
      </button>`;
    const describePolicy = (policy: Policy) =>
      messages.description({
        policy: policyNames[policy],
        metrics: formatList(
          METRICS.map((metric) =>
            messages.metricValue({
              metric: messages.metrics[metric],
              value: formatMetric(runs[policy], metric),
            }),
          ),
          'comma',
        ),
      });
    const { city, finalReport } = runs[state.policy];

    return {
      title: messages.title,
      source: messages.source({ dayCount: LONG_WINDOW_DAYS }),
      ...stackDrawings(
        {
          picture: html`<div class="policies">
            <p aria-hidden="true"><span></span>${metricNames.map((name) => html`<span>${name}</span>`)}</p>
            ${POLICIES.map(renderRow)}
          </div>`,
          description: joinSentences(...visiblePolicies.map(describePolicy), explanation),
          getTables: () => [
            {
              head: [messages.policy, ...metricNames],
              rows: visiblePolicies.map((policy) => [
                policyNames[policy],
                ...METRICS.map((metric) => formatMetric(runs[policy], metric)),
              ]),
            },
          ],
        },
        drawLoopMaps(city, finalReport, width, 170),
      ),
    };
  },
};
