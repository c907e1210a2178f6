import type { Engine, Table, TrainSpec, TreeModel, WorldSpec } from '../engine/api.ts';

const MAX_CACHE_SIZE = 96;

/** The engine with a least-recently-used cache, so that a change recomputes only what depends on it. */
export class CachedEngine {
  private readonly cache = new Map<string, Promise<unknown>>();
  private readonly tableIds = new WeakMap<Table, number>();
  private lastTableId = 0;

  constructor(readonly engine: Engine) {}

  /** The result of `computeResult`, which must depend only on `key`. */
  memoizeResult<T>(key: unknown, computeResult: () => Promise<T>): Promise<T> {
    const cacheKey = JSON.stringify(key);
    const result = (this.cache.get(cacheKey) as Promise<T> | undefined) ?? computeResult();
    this.cache.delete(cacheKey);
    this.cache.set(cacheKey, result);
    result.catch(() => this.cache.delete(cacheKey));
    for (const oldestKey of this.cache.keys()) {
      if (this.cache.size <= MAX_CACHE_SIZE) break;
      this.cache.delete(oldestKey);
    }
    return result;
  }

  generateDataset(world: WorldSpec): Promise<Table> {
    return this.memoizeResult(world, () => this.engine.invent(world));
  }

  trainTree(table: Table, spec: TrainSpec): Promise<TreeModel> {
    return this.memoizeForTable(table, ['train', spec], () => this.engine.train(table, spec));
  }

  /** The result of `computeResult`, which must depend only on `table` and `key`. */
  memoizeForTable<T>(table: Table, key: unknown, computeResult: () => Promise<T>): Promise<T> {
    if (!this.tableIds.has(table)) this.tableIds.set(table, ++this.lastTableId);
    return this.memoizeResult([this.tableIds.get(table), key], computeResult);
  }
}
