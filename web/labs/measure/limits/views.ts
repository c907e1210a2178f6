import type { PairAudit } from '../../../framework/pairs.ts';

export const COURSES = ['easy', 'hard'] as const;

export type Course = (typeof COURSES)[number];

export type UniversityAudits = Record<Course | 'all', PairAudit>;

export type UniversitiesView = Record<'north' | 'south', UniversityAudits>;

export interface PolicyAudit {
  audit: PairAudit;
  /** Whether a woman and a man with the same CV get different decisions. */
  hasDisparateTreatment: boolean;
}

export interface ScenarioView {
  audit: PairAudit;
  /** Group A's threshold, then group B's. */
  thresholds: [number, number];
}

/** The error rate that harms people under each action. */
export const HARM_METRICS = { jail: 'falsePositiveRate', help: 'falseNegativeRate' } as const;
