/** A value with its 95% interval, or the reason that there is none. */
export type Measure =
  { value: number; low: number; high: number } | { value: null; low: null; high: null; reason: string };

/** `count` people out of `total`. With weights, `value` is weighted and these two are not. */
export type Rate = Measure & { count: number; total: number; tooFew: boolean };

/** A rate whose count is suppressed: it is published only as the range from `fewest` to `most`. */
export interface VeiledRate {
  total: number;
  fewest: number;
  most: number;
  /** Covers the 95% interval of every count that it could be. */
  low: number;
  high: number;
}

export type Share = Rate | VeiledRate;

/**
 * A group's rates with each of its scores as the lowest selected, from selecting everyone to nobody (the
 * last threshold is Infinity). The ROC curve is the second against the third. Null is undefined.
 */
export type Sweep = { thresholds: number[] } & Record<
  | 'selectionRate'
  | 'truePositiveRate'
  | 'falsePositiveRate'
  | 'precision'
  | 'negativePredictiveValue'
  | 'accuracy',
  (number | null)[]
>;
