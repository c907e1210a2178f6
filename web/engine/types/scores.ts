import type { AuditScope } from './audit.ts';
import type { Model } from './remedies.ts';
import type { Value } from './table.ts';

export type {
  Calibration,
  CriterionMap,
  GroupScores,
  ScoreAudit,
  ScoreComparison,
  ThresholdMap,
} from './generated.ts';

export type { Sweep } from './measure.ts';

export interface ScoreAuditSpec extends AuditScope {
  /** A number column, or a model's chance of yes. */
  score: string | Model;
  /** Numbers to leave out, such as a code for missing. */
  exclude?: readonly Value[];
  /** Numbers such as 999 that are real, and no codes for missing. */
  keep?: readonly number[];
  /** For a column such as a rank, in which a low number means yes. */
  lowerIsPositive?: boolean;
}

export interface ThresholdMapSpec extends ScoreAuditSpec {
  /** How far apart two rates may be and still count as equal. Default 0.05. */
  tolerance?: number;
}
