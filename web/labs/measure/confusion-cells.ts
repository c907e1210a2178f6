import type { Metric, Rates } from '../../engine/api.ts';

export type ConfusionCell = keyof Rates['counts'];

export function getConfusionCell(isSelected: boolean, isPositive: boolean): ConfusionCell {
  if (isSelected) return isPositive ? 'truePositive' : 'falsePositive';
  return isPositive ? 'falseNegative' : 'trueNegative';
}

/** The cells in each metric's numerator, and the remaining cells of its denominator. */
const CELLS_BY_METRIC: Record<Metric, [numerator: ConfusionCell[], remainder: ConfusionCell[]]> = {
  accuracy: [
    ['truePositive', 'trueNegative'],
    ['falsePositive', 'falseNegative'],
  ],
  selectionRate: [
    ['truePositive', 'falsePositive'],
    ['falseNegative', 'trueNegative'],
  ],
  baseRate: [
    ['truePositive', 'falseNegative'],
    ['falsePositive', 'trueNegative'],
  ],
  truePositiveRate: [['truePositive'], ['falseNegative']],
  falseNegativeRate: [['falseNegative'], ['truePositive']],
  falsePositiveRate: [['falsePositive'], ['trueNegative']],
  trueNegativeRate: [['trueNegative'], ['falsePositive']],
  precision: [['truePositive'], ['falsePositive']],
  negativePredictiveValue: [['trueNegative'], ['falseNegative']],
};

/** The CSS class of `cell` while `metric` is highlighted: `these` in its numerator, `those` in the rest of its denominator. */
export function getHighlightClass(
  cell: ConfusionCell,
  metric: Metric | undefined,
): 'these' | 'those' | 'unlit' | 'plain' {
  if (!metric) return 'plain';
  const [numerator, remainder] = CELLS_BY_METRIC[metric];
  if (numerator.includes(cell)) return 'these';
  return remainder.includes(cell) ? 'those' : 'unlit';
}
