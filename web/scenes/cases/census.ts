import adultUrl from '../../../datasets/adult.csv?url';
import type { Table } from '../../engine/api.ts';
import { fetchBytes } from '../../engine/fetch-bytes.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import { type Case, splitDataset } from './case.ts';
import { caseMessages } from './display-names.ts';

/** All features except `sex`. */
export const CENSUS_FEATURES = [
  'age',
  'workclass',
  'education-num',
  'marital-status',
  'occupation',
  'relationship',
  'race',
  'capital-gain',
  'capital-loss',
  'hours-per-week',
  'native-country',
] as const;

export const HIGH_INCOME = { column: 'income', positive: '>50K' };

export const readCensus = (engine: CachedEngine): Promise<Table> =>
  engine.memoizeResult('adult', async () => engine.engine.readTable(await fetchBytes(adultUrl)));

export async function loadCensusCase(engine: CachedEngine, seed: number, groups = ['sex']): Promise<Case> {
  return {
    ...(await splitDataset(engine, await readCensus(engine), seed)),
    label: HIGH_INCOME,
    labelSource: 'incomes',
    groups,
    focus: 'Female',
    features: ['sex', ...CENSUS_FEATURES].filter((column) => !groups.includes(column)),
    messages: caseMessages.census,
    origin: { seed },
  };
}
