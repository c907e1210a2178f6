import type { Table, TreeModel } from '../../engine/api.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import { auditPair, GENDER, type Pair, type PairAudit } from '../../framework/pairs.ts';
import { HIGH_INCOME, readCensus } from '../../scenes/cases/census.ts';
import { caseMessages } from '../../scenes/cases/display-names.ts';
import { SAMPLE_SEED_STRIDE } from '../../scenes/cases/synthetic.ts';
import type { State } from './state.ts';

export interface Dataset {
  train: Table;
  test: Table;
  label: { column: string; positive: string };
  gender: Pair;
  /** Excludes `gender.column`. */
  features: readonly string[];
}

export const SEX: Pair = { ...GENDER, column: 'sex', reference: 'Male' };

export const CASE_MESSAGES = { invented: caseMessages.loans, adult: caseMessages.census };

async function generateLoans(
  engine: CachedEngine,
  { seed, officers, loanFeatures }: State,
): Promise<Dataset> {
  const generateSample = (seedOffset: number) =>
    engine.generateDataset({ world: 'loans', seed: seed + seedOffset, officers });
  return {
    train: await generateSample(0),
    test: await generateSample(SAMPLE_SEED_STRIDE),
    label: { column: 'approved', positive: 'yes' },
    gender: GENDER,
    features: loanFeatures,
  };
}

async function loadCensus(engine: CachedEngine, { seed, adultFeatures }: State): Promise<Dataset> {
  const table = await readCensus(engine);
  return {
    ...(await engine.memoizeResult(['adult', seed], () => engine.engine.split(table, { seed }))),
    label: HIGH_INCOME,
    gender: SEX,
    features: adultFeatures,
  };
}

export const loadDataset = (engine: CachedEngine, state: State): Promise<Dataset> =>
  state.dataset === 'adult' ? loadCensus(engine, state) : generateLoans(engine, state);

/** A tree, and the audit of its decisions on the test rows. */
export interface TreeTrial {
  model: TreeModel;
  audit: PairAudit;
}

export async function evaluateTree(
  engine: CachedEngine,
  dataset: Dataset,
  maxDepth: number,
  usesGender: boolean,
): Promise<TreeTrial> {
  const { train, test, label, gender, features } = dataset;
  const model = await engine.trainTree(train, {
    outcome: label.column,
    positive: label.positive,
    features: usesGender ? [gender.column, ...features] : features,
    maxDepth,
  });
  return { model, audit: await auditPair(engine.engine, test, { decision: model, outcome: label }, gender) };
}
