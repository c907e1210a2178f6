import type { EngineContext } from '../context.ts';
import { getRecipe } from '../store.ts';
import type {
  GoodhartRound,
  GoodhartSpec,
  LendingSpec,
  LendingYear,
  RecommenderSpec,
  Urn,
  UrnSpec,
  ViewingWeek,
} from '../types/loops.ts';
import type {
  BlockReport,
  BlockSpec,
  City,
  CitySpec,
  CitySpread,
  DayTotals,
  ManySpec,
  PolicingReport,
  PolicingSpec,
} from '../types/policing.ts';

/** Estimated size in the core, for cache eviction. */
const CITY_BYTES = 8e6;

export async function createCity(context: EngineContext, spec: CitySpec = {}): Promise<City> {
  return context.store.createObject('createCity', { spec }, (handle: City) => ({
    handle,
    bytes: CITY_BYTES,
  }));
}

export async function getPolicingReport(
  context: EngineContext,
  city: City,
  spec: PolicingSpec,
): Promise<PolicingReport> {
  return context.store.runQuery('police', { city: getRecipe(city, 'city'), spec });
}

export async function explainBlock(
  context: EngineContext,
  city: City,
  spec: BlockSpec,
): Promise<BlockReport> {
  return context.store.runQuery('explainBlock', { city: getRecipe(city, 'city'), spec });
}

export async function listDayTotals(context: EngineContext, city: City, day: number): Promise<DayTotals[]> {
  return context.store.runQuery('policeDays', { city: getRecipe(city, 'city'), day });
}

export async function* runReplicates(
  context: EngineContext,
  city: CitySpec,
  spec: ManySpec,
): AsyncGenerator<CitySpread, void> {
  let summary: CitySpread | undefined;
  while (!summary?.isDone) {
    const ratios: CitySpread['ratios'] = summary?.ratios ?? [];
    summary = await context.store.runQuery<CitySpread>('runNextReplicate', { city, spec, ratios });
    yield summary;
  }
}

export async function runUrn(context: EngineContext, spec: UrnSpec = {}): Promise<Urn> {
  return context.store.runQuery('runUrn', { spec });
}

export async function runLending(context: EngineContext, spec: LendingSpec = {}): Promise<LendingYear[]> {
  return context.store.runQuery('runLending', { spec });
}

export async function runRecommender(
  context: EngineContext,
  spec: RecommenderSpec = {},
): Promise<ViewingWeek[]> {
  return context.store.runQuery('runRecommender', { spec });
}

export async function runGoodhart(context: EngineContext, spec: GoodhartSpec = {}): Promise<GoodhartRound[]> {
  return context.store.runQuery('runGoodhart', { spec });
}
