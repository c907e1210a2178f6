import compasCounts from '../../../datasets/compas-counts.csv?rows';
import type { Finding, GroupScores, Metric, ScoreAudit, Table, ThresholdMap } from '../../engine/api.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import { auditPair, createYesOutcome, type PairAudit } from '../../framework/pairs.ts';
import { DATASET_LABELS, type DatasetLabels } from './dataset-labels.ts';
import { BASE_RATE_A, type State } from './state.ts';

/** Counts of two groups by score and outcome. Group A is the reference and group B the focus. */
export interface ScoreDataset {
  table: Table;
  labels: DatasetLabels;
}

const COMPAS_GROUPS = { race: ['Caucasian', 'African-American'], sex: ['Male', 'Female'] };

export async function loadCompas(
  cachedEngine: CachedEngine,
  groupColumn: State['by'],
): Promise<ScoreDataset> {
  const createRows = () =>
    compasCounts.flatMap((row) => {
      const group = 'AB'[COMPAS_GROUPS[groupColumn].indexOf(String(row[groupColumn]))];
      const createRow = (outcome: string, personCount: unknown) => ({
        group,
        score: row.decile_score,
        outcome,
        people: Number(personCount),
      });
      return group ? [createRow('yes', row.rearrested), createRow('no', row.not_rearrested)] : [];
    });
  return {
    table: await cachedEngine.memoizeResult(['compas', groupColumn], () =>
      cachedEngine.engine.createTable(createRows()),
    ),
    labels: DATASET_LABELS[groupColumn],
  };
}

export async function generateBorrowers(
  cachedEngine: CachedEngine,
  baseRateB: number,
  topScore = 10,
): Promise<ScoreDataset> {
  return {
    table: await cachedEngine.generateDataset({
      world: 'scores',
      baseRateA: BASE_RATE_A,
      baseRateB,
      topScore,
    }),
    labels: DATASET_LABELS.invented,
  };
}

export const loadDataset = (
  cachedEngine: CachedEngine,
  { dataset, baseRateB }: State,
): Promise<ScoreDataset> =>
  dataset === 'invented' ? generateBorrowers(cachedEngine, baseRateB) : loadCompas(cachedEngine, dataset);

const OUTCOME_SPEC = { outcome: createYesOutcome('outcome'), count: 'people' };
const SCORE_SPEC = { ...OUTCOME_SPEC, groups: ['group'], reference: ['A'], score: 'score' };

/** `threshold` is one for both groups, or the reference group's and then the focus group's. */
export const auditAtThreshold = (
  { engine }: CachedEngine,
  { table, labels }: ScoreDataset,
  threshold: number | [number, number],
): Promise<PairAudit> =>
  auditPair(
    engine,
    table,
    { ...OUTCOME_SPEC, decision: { column: 'score', threshold }, favourable: labels.isFavourable },
    { column: 'group', reference: 'A', names: labels.names },
  );

/** The finding for `metric` within the criterion that includes it. */
export const getRateFinding = ({ criteria }: PairAudit, metric: Metric): Finding =>
  Object.values(criteria)
    .flatMap(({ rates }) => rates)
    .find((rate) => rate.metric === metric)?.finding ?? 'undefined';

export type PairScores = Record<'focus' | 'reference', GroupScores>;

export function toPairScores({ groups, reference: referenceIndex }: ScoreAudit): PairScores {
  const [reference, focus] = [groups[referenceIndex], groups[1 - referenceIndex]];
  if (!reference || !focus) throw new RangeError(`Expected 2 groups, got ${groups.length}`);
  return { reference, focus };
}

export const auditPairScores = async (
  { engine }: CachedEngine,
  { table }: ScoreDataset,
): Promise<PairScores> => toPairScores(await engine.auditScores(table, SCORE_SPEC));

export const computeThresholdMap = (
  { engine }: CachedEngine,
  { table }: ScoreDataset,
  tolerance?: number,
): Promise<ThresholdMap> => engine.mapThresholds(table, { ...SCORE_SPEC, tolerance });
