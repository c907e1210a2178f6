import { formatExactNumber } from '../../i18n/number-format.ts';
import commonLabels from '../messages/labels.gen.ts';
import messages from '../messages/preparation.gen.ts';
import type { ValueRules } from '../types/preparation.ts';

export const OPPOSITE_SIDES = {
  atLeast: 'below',
  below: 'atLeast',
  above: 'atMost',
  atMost: 'above',
} as const;

export const formatThreshold = (threshold: number, isPercent: boolean) =>
  isPercent
    ? messages.labels.percent({ percent: formatExactNumber(Number((threshold * 100).toPrecision(15))) })
    : formatExactNumber(threshold);

/** Category labels of prepared decision columns. */
export const labels = {
  blank: commonLabels.blank,
  /** The labels of a count table's positive and negative counts. */
  countLabels: [messages.labels.yes, messages.labels.no],
  /** The labels of the passing side and the failing side of `threshold`, which is from `formatThreshold`. */
  formatSides(requestedSide: ValueRules['side'], threshold: string): [string, string] {
    const side = requestedSide ?? 'atLeast';
    const { anyAmount, noAmount } = messages.labels;
    const formatters = messages.labels.sides;
    if (side === 'above' && threshold === formatExactNumber(0)) return [anyAmount, noAmount];
    return [formatters[side]({ threshold }), formatters[OPPOSITE_SIDES[side]]({ threshold })];
  },
};
