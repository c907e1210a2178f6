import type { TreeModel } from '../../engine/api.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import { trainOnSubject } from '../../scenes/trees/training.ts';
import type { State } from './state.ts';
import { FEATURE_SETS, hiring, type PerTree } from './subject.ts';

export async function trainBothTrees(engine: CachedEngine, state: State): Promise<PerTree<TreeModel>> {
  const trainModel = async (features: readonly string[]) =>
    (await trainOnSubject(engine, hiring, { ...state, features })).model;
  return { first: await trainModel(FEATURE_SETS.first), second: await trainModel(FEATURE_SETS.second) };
}

export const generateApplicants = (
  engine: CachedEngine,
  { seed, sorting, prejudice }: State,
  rowCount: number,
) => engine.generateDataset({ world: 'hiring', rows: rowCount, seed, sorting, prejudice });
