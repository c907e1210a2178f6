import type * as Generated from './generated.ts';
import type { RowPrediction, TrainingReport } from './tree.ts';

export type { Coefficient, LogisticModel } from './generated.ts';

export interface LogisticSpec extends Generated.TrainingTask, Generated.LogisticSettings {
  model: 'logistic';
}

/** A formula that is given, not learned. Every feature is a number. */
export interface Formula {
  intercept: number;
  coefficients: Readonly<Record<string, number>>;
}

export interface TrainedLogistic extends Generated.LogisticModel, TrainingReport {
  /** The penalty that was used. */
  readonly penalty: number;
}

/** The prediction of a logistic model for one row, with log-odds contributions. */
export interface Contributions extends RowPrediction, Generated.LogOddsContributions {}
