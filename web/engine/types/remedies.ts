import type {
  Predictions,
  RemediesAfter,
  RemediesBefore,
  RemediesDuring,
  RemedyScope,
  RemedySummary,
  TrainingTask,
} from './generated.ts';
import type { LogisticModel, LogisticSpec } from './logistic.ts';
import type { ForestModel, ForestSpec, NetworkModel, NetworkSpec } from './opaque.ts';
import type { Table } from './table.ts';
import type { TrainSpec, TreeModel } from './tree.ts';

export type { Equalise, RemediedGroup, RemediesAfter, RemediesBefore, RemediesDuring } from './generated.ts';

export type * from './opaque.ts';

export type LearnerSpec = TrainSpec | LogisticSpec | ForestSpec | NetworkSpec;

export type Remedies = RemediesBefore & RemediesDuring & RemediesAfter;

export type RemedySpec = RemedyScope &
  (
    | (LearnerSpec & {
        remedies: Remedies;
        /** The rows on which remedies after training are tuned. By default, 30% of the table is kept for it. */
        tuning?: Table;
      })
    | (Pick<TrainingTask, 'outcome' | 'positive' | 'weight'> & {
        remedies: RemediesAfter;
        /** Scores that already exist. They are tuned on the table. */
        score: Model | { column: string; threshold: number };
      })
  );

/** From the highest band of scores down. The last has no lower limit. */
export type Bands<Meaning> = ({ from: number | null } & Meaning)[];

export interface RemediedModel extends RemedySummary {
  /** What was learned, which sees rows as `prepare` gives them. Null if the scores were given. */
  readonly base: TreeModel | LogisticModel | ForestModel | NetworkModel | null;
}

export interface RemediedPredictions extends Predictions {
  /** After a remedy that reads scores by group: each row's chance of yes, before randomization. */
  chances?: Float64Array;
}

export type Model = TreeModel | LogisticModel | ForestModel | NetworkModel | RemediedModel;
