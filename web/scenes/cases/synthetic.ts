import type { HiringWorld, LoanWorld } from '../../engine/api.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import { createYesOutcome } from '../../framework/pairs.ts';
import type { Case, DatasetSplits } from './case.ts';
import { caseMessages } from './display-names.ts';

/** All features except `gender`. */
export const LOAN_FEATURES = [
  'ethnicity',
  'age',
  'credit_score',
  'debt',
  'salary',
  'job_title',
  'tenure',
  'career_gap',
  'postcode',
  'region',
  'phone_brand',
] as const;

/** The seed offset between independent samples of one generator. It exceeds any seed reached by rerolling. */
export const SAMPLE_SEED_STRIDE = 1_000_000;

type WithSeed<World> = World & { seed: number };

const generateSample = (
  engine: CachedEngine,
  world: WithSeed<LoanWorld | HiringWorld>,
  sampleIndex: number,
) => engine.generateDataset({ ...world, seed: world.seed + sampleIndex * SAMPLE_SEED_STRIDE });

const generateSplits = async (
  engine: CachedEngine,
  world: WithSeed<LoanWorld | HiringWorld>,
): Promise<DatasetSplits> => ({
  train: await generateSample(engine, world, 0),
  test: await generateSample(engine, world, 1),
  tuning: await generateSample(engine, world, 2),
});

export const getLoanMetadata = (groups = ['gender']) => ({
  label: createYesOutcome('approved'),
  labelSource: 'officers' as const,
  truth: createYesOutcome('would_repay'),
  groups,
  focus: 'woman',
  features: ['gender', ...LOAN_FEATURES].filter((column) => !groups.includes(column)),
  messages: caseMessages.loans,
});

export async function loadLoanCase(
  engine: CachedEngine,
  settings: WithSeed<Omit<LoanWorld, 'world'>>,
  groups?: string[],
): Promise<Case> {
  const world = { world: 'loans', ...settings } as const;
  return {
    ...(await generateSplits(engine, world)),
    ...getLoanMetadata(groups),
    origin: world,
    generateExtraRows: () => generateSample(engine, { ...world, rows: 40_000 }, 3),
  };
}

export async function loadHiringCase(engine: CachedEngine, seed: number): Promise<Case> {
  return {
    ...(await generateSplits(engine, { world: 'hiring', seed, rows: 5000, sorting: 0.8 })),
    label: createYesOutcome('passed'),
    labelSource: 'screeners',
    truth: createYesOutcome('suitable'),
    groups: ['gender'],
    focus: 'woman',
    features: ['degree', 'experience', 'field', 'last_job', 'career_gap', 'club', 'test_score'],
    messages: caseMessages.hiring,
  };
}
