import type { Calibration, Model } from '../../../engine/api.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import { auditPair, GENDER, type PairAudit } from '../../../framework/pairs.ts';
import { type Case, type DatasetSplits, getTrainingTask, splitDataset } from '../../../scenes/cases/case.ts';
import { loadCensusCase } from '../../../scenes/cases/census.ts';
import { getLoanMetadata } from '../../../scenes/cases/synthetic.ts';
import { loadDataset, SEX } from '../data.ts';
import { LEARNERS, type Learner, type State } from '../state.ts';

const LEARNER_SPECS = {
  tree: { model: 'tree', maxDepth: 8 },
  logistic: { model: 'logistic' },
  forest: { model: 'forest' },
  network: { model: 'network' },
} as const;

export interface LearnerResult {
  learner: Learner;
  /** On the validation rows. */
  audit: PairAudit;
  /** Each group's scores against the ground truth or, without one, the labels. */
  calibration: Record<'focus' | 'reference', Calibration>;
}

export interface LearnerComparison {
  case: Case;
  /** An audit of the labels of the validation rows. */
  labelAudit: PairAudit;
  /** One for each learner that has finished training. */
  results: LearnerResult[];
  /** The most accurate on the validation rows. */
  bestResult: LearnerResult | undefined;
  isComplete: boolean;
}

export async function loadRecipeCase(engine: CachedEngine, state: State): Promise<Case> {
  if (state.raceDataset === 'adult') return loadCensusCase(engine, state.seed);
  const { train: table } = await loadDataset(engine, { ...state, dataset: 'invented' });
  return { ...(await splitDataset(engine, table, state.seed)), ...getLoanMetadata() };
}

const getPair = ({ groups }: Case) => (groups[0] === SEX.column ? SEX : GENDER);

export const getAccuracy = ({ audit }: LearnerResult): number => audit.overall.accuracy.value ?? 0;

const trainLearner = (engine: CachedEngine, dataset: Case, learner: Learner): Promise<Model> =>
  engine.memoizeForTable(dataset.train, ['learner', learner], () =>
    engine.engine.train(dataset.train, { ...getTrainingTask(dataset), ...LEARNER_SPECS[learner] }),
  );

export const auditLearner = (
  engine: CachedEngine,
  dataset: Case,
  split: keyof DatasetSplits,
  learner: Learner,
): Promise<PairAudit> =>
  engine.memoizeForTable(dataset[split], ['learner audit', learner], async () =>
    auditPair(
      engine.engine,
      dataset[split],
      { decision: await trainLearner(engine, dataset, learner), outcome: dataset.label },
      getPair(dataset),
    ),
  );

async function evaluateLearner(
  engine: CachedEngine,
  dataset: Case,
  learner: Learner,
): Promise<LearnerResult> {
  const { groups, reference: referenceIndex } = await engine.engine.auditScores(dataset.tuning, {
    groups: dataset.groups,
    reference: [getPair(dataset).reference],
    score: await trainLearner(engine, dataset, learner),
    outcome: dataset.truth ?? dataset.label,
  });
  const [focus, reference] = [1 - referenceIndex, referenceIndex].map(
    (index) => groups[index]?.calibration,
  ) as [Calibration, Calibration];
  return {
    learner,
    audit: await auditLearner(engine, dataset, 'tuning', learner),
    calibration: { focus, reference },
  };
}

/** Evaluates up to `batchSize` learners that no earlier call has evaluated, so that partial results can be drawn. */
export async function compareLearners(
  engine: CachedEngine,
  state: State,
  batchSize: number = LEARNERS.length,
): Promise<LearnerComparison> {
  const dataset = await loadRecipeCase(engine, state);
  const results = await engine.memoizeForTable(
    dataset.train,
    'learner results',
    async (): Promise<LearnerResult[]> => [],
  );
  for (const learner of LEARNERS.slice(results.length, results.length + batchSize))
    results[LEARNERS.indexOf(learner)] = await evaluateLearner(engine, dataset, learner);
  return {
    case: dataset,
    labelAudit: await auditPair(engine.engine, dataset.tuning, { decision: dataset.label }, getPair(dataset)),
    results: [...results],
    bestResult: results.toSorted((first, second) => getAccuracy(second) - getAccuracy(first))[0],
    isComplete: results.length === LEARNERS.length,
  };
}
