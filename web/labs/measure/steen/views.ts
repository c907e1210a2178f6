import type { Contributions } from '../../../engine/api.ts';
import type { PairAudit } from '../../../framework/pairs.ts';
import type { PairScores } from '../data.ts';

export interface CalculatorView extends Contributions {
  /** The result for the same person with the other sex. */
  counterfactual: Contributions;
}

/** Two groups' score distributions, and the audit of their decisions at `threshold`. */
export interface DistributionsView {
  scores: PairScores;
  audit: PairAudit;
  threshold: number;
  /** The lower edge of each histogram bin, then the upper edge of the last. */
  binEdges: number[];
  formatScore: (score: number) => string;
}
