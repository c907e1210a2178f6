import type { Impact } from '../../engine/api.ts';
import type { PairAudit } from '../../framework/pairs.ts';
import { formatDecimal } from '../../i18n/formatters.ts';
import fairness from './messages/fairness.gen.ts';

/** The four-fifths check of the group with the lower ratio. */
export const getLowerImpact = ({ focus, reference }: PairAudit): Impact =>
  (focus.impact.ratio.value ?? 0) < (reference.impact.ratio.value ?? 0) ? focus.impact : reference.impact;

/** A caption with the side of `threshold` that the ratio lies on, and the finding. */
export const describeImpact = ({ side, finding }: Impact, threshold: number): string =>
  side === 'undefined'
    ? fairness.findings.undefined
    : fairness.impact({
        isBelow: side === 'below',
        threshold: formatDecimal(threshold),
        finding: fairness.findings[finding],
      });
