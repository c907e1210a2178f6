// Text about the exposure ratio, which several chapters use.
import { html } from 'lit';
import type { PolicingReport } from '../../../engine/api.ts';
import type { StepContext } from '../../../framework/lab.ts';
import type { Text } from '../../../i18n/rich-text.ts';
import type { CityDay } from '../city-run.ts';
import { formatRatio, formatRatioNumber } from '../format.ts';
import messages from '../messages/exposure.gen.ts';
import { type State, WINDOW_DAYS } from '../state.ts';

/** An independent clause that compares group B's exposure with group A's. */
export const describeExposure = ({ exposureRatio: ratio }: PolicingReport): Text =>
  ratio === null ? messages.clause.infinite : messages.clause.finite({ ratio: formatRatioNumber(ratio) });

/** The explanation for a day of the history. Undefined from day 1. */
export const explainHistoryDay = ({ report }: CityDay): Text | undefined =>
  report.day <= 0 ? messages.duringHistory({ exposure: describeExposure(report) }) : undefined;

export function renderExposureMaths({ state, view: { report } }: StepContext<State, CityDay>) {
  const getPatrolDays = (exposures: Float64Array) =>
    Number(((exposures.at(-1) ?? 0) * WINDOW_DAYS).toPrecision(4));
  const formula = messages.maths.formula({
    daysA: getPatrolDays(report.exposure.a),
    daysB: getPatrolDays(report.exposure.b),
    ratio: formatRatio(report.exposureRatio),
  });
  return html`<p>
      ${messages.maths.method({ dayCount: WINDOW_DAYS })}
    </p>
    <p class="formula">${formula}</p>
    <p>${messages.maths.forecast({ dayCount: state.memory })}</p>`;
}
