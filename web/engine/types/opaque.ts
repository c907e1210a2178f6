import type * as Generated from './generated.ts';
import type { RowPrediction } from './tree.ts';

export type { ForestModel, NetworkModel } from './generated.ts';

export interface ForestSpec extends Generated.TrainingTask, Generated.ForestSettings {
  model: 'forest';
}

export interface NetworkSpec extends Generated.TrainingTask, Generated.NetworkSettings {
  model: 'network';
}

/** These fit their training rows too closely for an accuracy on those to mean anything. */
export type Trained<Opaque> = Opaque & Generated.TrainingSummary;

/** The prediction for one row, with Shapley values against background rows. */
export interface ScoreShares extends RowPrediction, Generated.ShapleyValues {}
