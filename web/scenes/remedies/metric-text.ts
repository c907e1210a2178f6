// Gaps, accuracies and their changes as text.
import type { Audit, Measure } from '../../engine/api.ts';
import { formatPointValue, formatPrecisePercent, formatPrecisePoints } from '../../figures/rate-format.ts';
import { formatMessage } from '../../i18n/message.ts';
import type { Case, LabelSource } from '../cases/case.ts';
import type { StackComparison } from './comparison.ts';
import type { DecisionChanges } from './decision-changes.ts';
import messages from './messages/metrics.gen.ts';
import {
  type GapMetric,
  type GroundTruth,
  getAudit,
  getExtremeGroupName,
  getGap,
  getRateSpread,
} from './trial.ts';

export const GAP_METRICS = Object.keys(messages.gaps) as GapMetric[];

/** The key of the messages that name what accuracy is measured against. */
export const getReferenceKey = (dataset: Case, groundTruth: GroundTruth): LabelSource | 'truth' =>
  groundTruth === 'truth' && dataset.truth ? 'truth' : dataset.labelSource;

export const formatAccuracyLabel = (dataset: Case, groundTruth: GroundTruth): string =>
  messages.accuracy[getReferenceKey(dataset, groundTruth)];

export const formatAccuracyInterval = ({ value, low, high }: Measure): string =>
  messages.withInterval({
    value: formatPrecisePercent(value),
    low: formatPrecisePercent(low),
    high: formatPrecisePercent(high),
  });

export const formatGapInterval = (
  { value, low, high }: Measure,
  formatValue = formatPrecisePoints,
): string =>
  value === null
    ? messages.undefinedGap
    : messages.withInterval({
        value: formatValue(value),
        low: formatPointValue(Math.max(0, low)),
        high: formatPointValue(high),
      });

/** `formatPrecisePoints` without the unit. */
export const formatGapNumber = (gap: number | null): string =>
  gap === null ? formatPrecisePoints(gap) : formatPointValue(Math.abs(gap));

/** The message key and argument that say which group is lowest. Undefined if the gap is undefined. */
function getGapDirection(dataset: Case, audit: Audit, metric: GapMetric) {
  const { evidence } = getRateSpread(audit, metric);
  if (evidence === 'undefined') return undefined;
  // A lower precision does not mean fewer positive decisions.
  const key = evidence !== 'clear' ? evidence : metric === 'precision' ? 'lower' : 'behind';
  return { key, group: getExtremeGroupName(dataset, audit, metric, 'lowest') ?? '' } as const;
}

/** `size` is the formatted gap of `audit` on `metric`. */
export function formatGapWithDirection(dataset: Case, audit: Audit, metric: GapMetric, size: string): string {
  const direction = getGapDirection(dataset, audit, metric);
  return direction ? messages.sizeAndDirection[direction.key]({ size, group: direction.group }) : size;
}

/** The direction of the gap on `metric`, and `previousValue`, its formatted baseline value, if that differs. */
export function formatGapNote(
  dataset: Case,
  audit: Audit,
  metric: GapMetric,
  previousValue: string | undefined,
): string {
  const direction = getGapDirection(dataset, audit, metric);
  if (!direction) return previousValue ? messages.previous({ before: previousValue }) : '';
  const { key, group } = direction;
  return previousValue
    ? messages.directionAndPrevious[key]({ group, before: previousValue })
    : formatMessage<{ group: string }, string>(messages.direction[key], { group });
}

export const formatDecisionChanges = ({ gained, lost }: DecisionChanges): string =>
  gained + lost === 0 ? messages.noDecisionChanges : messages.decisionChanges({ gained, lost });

/** How a metric differs from the baseline's. `before` and `after` are formatted. */
export interface MetricChange {
  trend: 'undefined' | 'stable' | 'falls' | 'rises';
  before: string;
  after: string;
}

function getTrend(
  previousValue: number | null,
  currentValue: number | null,
  minChange: number,
): MetricChange['trend'] {
  if (previousValue === null || currentValue === null) return 'undefined';
  if (Math.abs(currentValue - previousValue) < minChange) return 'stable';
  return currentValue < previousValue ? 'falls' : 'rises';
}

export function getGapChange(
  { baseline, current, gap }: StackComparison,
  groundTruth: GroundTruth = 'recorded',
): MetricChange {
  const [previousValue = null, currentValue = null] = [baseline, current].map(
    (trial) => getGap(getAudit(trial, groundTruth), gap).value,
  );
  return {
    trend: getTrend(previousValue, currentValue, 0.01),
    before: formatGapNumber(previousValue),
    after: formatPrecisePoints(currentValue),
  };
}

export function getAccuracyChange(
  { baseline, current }: StackComparison,
  groundTruth: GroundTruth = 'recorded',
): MetricChange {
  const [previousValue = null, currentValue = null] = [baseline, current].map(
    (trial) => getAudit(trial, groundTruth).overall.accuracy.value,
  );
  return {
    trend: getTrend(previousValue, currentValue, 0.002),
    before: formatPrecisePercent(previousValue),
    after: formatPrecisePercent(currentValue),
  };
}

/** Formats the message in `messagesByTrend` that describes `change`. */
export const formatChange = <Change extends MetricChange, Result>(
  messagesByTrend: Record<
    MetricChange['trend'],
    NoInfer<Result> | ((change: NoInfer<Change>) => NoInfer<Result>)
  > & {
    falls: (change: NoInfer<Change>) => Result;
  },
  change: Change,
): Result => formatMessage<Change, Result>(messagesByTrend[change.trend], change);
