import type * as Generated from './generated.ts';

export type { SplitSpec } from './generated.ts';

export interface LoanWorld extends Generated.LoanSettings {
  world: 'loans';
}

export interface HiringWorld extends Generated.HiringSettings {
  world: 'hiring';
}

export interface GolfWorld extends Generated.GolfSettings {
  world: 'golf';
}

export interface DefendantWorld extends Generated.DefendantSettings {
  world: 'defendants';
}

/** A table of counts: audit it with `count: 'people'`. */
export interface ScoreWorld extends Generated.ScoreSettings {
  world: 'scores';
}

export interface CollegeWorld extends Generated.CollegeSettings {
  world: 'college';
}

/** The bias parameters of the college dataset. Each runs from 0, the default, to 1. */
export type CollegeDials = Required<
  Omit<Generated.CollegeSettings, 'rows' | 'seed' | 'shareOfB' | 'records'>
>;

export type WorldSpec = CollegeWorld | LoanWorld | HiringWorld | GolfWorld | DefendantWorld | ScoreWorld;
