import { formatPercent } from '../../../figures/rate-format.ts';
import { formatCount, formatDecimal, formatPercentValue } from '../../../i18n/formatters.ts';
import { getDistinguishingDigits } from '../../../i18n/rounding.ts';
import fairness from '../messages/fairness.gen.ts';
import type { State } from '../state.ts';
import type { DistributionsView } from './views.ts';

/** A `probability` that would round to the 50% threshold gets decimals, so that it agrees with the decision. */
export const formatProbability = (probability: number): string =>
  Math.round(probability * 100) === 50
    ? formatPercentValue(probability * 100, getDistinguishingDigits(probability * 100, 50, 0))
    : formatPercent(probability);

export function formatMeasures({ scores, audit }: DistributionsView): Record<State['measure'], string> {
  const { ks, auc } = scores.focus.versusReference ?? {};
  const { ratio, test } = audit.gap;
  return {
    ks: formatDecimal(ks?.value ?? 0),
    auc: formatDecimal(auc?.value ?? 0.5),
    ratio: ratio.value === null ? fairness.findings.undefined : formatDecimal(ratio.value),
    chiSquared: test ? formatCount(test.chiSquared) : fairness.findings.undefined,
  };
}
