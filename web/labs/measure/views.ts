import type { ThresholdMap } from '../../engine/api.ts';
import type { PairAudit } from '../../framework/pairs.ts';
import type { PairScores, ScoreDataset } from './data.ts';

export interface AuditView extends ScoreDataset {
  audit: PairAudit;
}

export interface ScoresView extends ScoreDataset {
  scores: PairScores;
}

export interface ThresholdMapView extends AuditView {
  map: ThresholdMap;
}
