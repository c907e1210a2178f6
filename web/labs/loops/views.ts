// The views of the three simulations, and the values that are derived from them.
import type { Borrowers, GoodhartRound, LendingRule, LendingYear, ViewingWeek } from '../../engine/api.ts';

/** The same population, simulated under each rule. */
export type LendingView = Record<LendingRule, LendingYear[]>;

export interface FilmsView {
  weeks: ViewingWeek[];
  /** The same viewer and films, with `calibration` 0. */
  uncalibratedWeeks: ViewingWeek[];
}

export interface GoodhartView {
  rounds: GoodhartRound[];
  /** The index of the displayed round. */
  roundIndex: number;
}

/** Like `entries.at(index)`, but throws if `index` is out of range. */
export function getEntry<Entry>(entries: readonly Entry[], index: number): Entry {
  const entry = entries.at(index);
  if (entry === undefined)
    throw new RangeError(`Index ${index} is out of range for length ${entries.length}`);
  return entry;
}

/** `approved` is a sum of shares. Rounding removes its floating-point error, so that 1 does not print as 99%. */
export const getLoanShare = ({ approved }: Borrowers): number => Math.round(approved * 1e6) / 1e6;

/** Group B's rounded mean score under `rule`, minus that under the `profit` rule. */
export const computeRuleEffect = (view: LendingView, rule: LendingRule, year: number): number =>
  Math.round(getEntry(view[rule], year).b.meanScore) - Math.round(getEntry(view.profit, year).b.meanScore);

/** Group A's rounded mean score minus group B's, under the `profit` rule. */
export function computeScoreGap({ profit }: LendingView, year: number): number {
  const { a, b } = getEntry(profit, year);
  return Math.round(a.meanScore) - Math.round(b.meanScore);
}

export function classifyRuleEffect(
  view: LendingView,
  rule: LendingRule,
  year: number,
): 'helps' | 'harms' | 'same' {
  const effect = computeRuleEffect(view, rule, year);
  if (Math.abs(effect) < 3) return 'same';
  return effect > 0 ? 'helps' : 'harms';
}
