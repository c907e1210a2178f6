import type * as Generated from './generated.ts';
import type { PositiveCount, RowMeaning, ValueRules } from './preparation.ts';
import type { Model } from './remedies.ts';
import type { Value } from './table.ts';

export type {
  Audit,
  CriterionCheck,
  Direction,
  Evidence,
  FairnessCriterion,
  Finding,
  Gap,
  GapVerdict,
  GroupRates,
  Impact,
  IntervalComparison,
  Metric,
  RateSpread,
  Rates,
  RateTest,
  Significance,
} from './generated.ts';

/**
 * Yes when a column has one of these values, or is at or above this threshold. A list of thresholds gives one
 * to each group, in the order of the audit's groups.
 */
export type Requirement = ValueRules;

/** Where each row's yes or no comes from: a model, a requirement, or several that must all be met. */
export type AnswerSource = Model | Requirement | { all: readonly Requirement[] };

/** The groups to compare, and the ground truth. */
export interface AuditScope extends Omit<Generated.AuditScope, 'count'>, RowMeaning {
  /** The truth. Without it, nothing about errors can be known. */
  outcome?: AnswerSource;
  /** The group that gaps are measured from: one value per group column. Default: the largest group. */
  reference?: readonly Value[];
}

export interface AuditSpec extends AuditScope, Omit<Generated.AuditSpec, keyof AuditScope> {
  decision: AnswerSource | PositiveCount;
}
