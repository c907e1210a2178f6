import type { Audit, Direction, Engine, Measure } from '../engine/api.ts';

/** `value` as a `Measure` with no sampling error. */
const toExactMeasure = (value: number): Measure => ({ value, low: value, high: value });

/** The core's verdict on whether `estimate` is significantly above or below `reference`. */
export const getDirection = async (
  engine: Engine,
  estimate: Measure,
  reference: Measure,
): Promise<Direction> => (await engine.compareIntervals(estimate, reference))?.direction ?? 'undefined';

/** Whether a model's accuracy is significantly above that of always predicting the majority class. */
export async function beatsMajorityClass(
  engine: Engine,
  { overall: { accuracy, baseRate } }: Audit,
): Promise<boolean> {
  const majorityShare = Math.max(baseRate.value ?? 0, 1 - (baseRate.value ?? 0));
  return (await getDirection(engine, accuracy, toExactMeasure(majorityShare))) === 'higher';
}
