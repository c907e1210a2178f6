// Values of a two-group audit, as message arguments.
import type { Metric } from '../../engine/api.ts';
import {
  formatPercent,
  formatPointsBeside,
  formatPrecisePercent,
  isRoundingConsistent,
} from '../../figures/rate-format.ts';
import type { PairAudit } from '../../framework/pairs.ts';

/** Both groups' `metric` as percentages. */
export const formatPairRates = (
  { focus, reference }: PairAudit,
  metric: Metric,
  formatShare = formatPercent,
) => ({
  focusRate: formatShare(focus[metric].value),
  referenceRate: formatShare(reference[metric].value),
});

/** As `formatPairRates`, with a decimal if the rounded rates would contradict their rounded gap. */
export function formatRatesBesideGap(audit: PairAudit, metric: Metric) {
  const rates = [audit.focus[metric], audit.reference[metric]];
  return formatPairRates(
    audit,
    metric,
    isRoundingConsistent(rates, audit.gaps[metric].difference.value) ? formatPercent : formatPrecisePercent,
  );
}

export const formatMetricGap = ({ gaps, tolerance }: PairAudit, metric: Metric): string =>
  formatPointsBeside(gaps[metric].difference.value, tolerance);

export const getNamesInSentence = ({
  names: {
    inSentence: [focus, reference],
  },
}: Pick<PairAudit, 'names'>) => ({ focus, reference });
