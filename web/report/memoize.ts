const cachesByOwner = new WeakMap<object, Map<string, Promise<unknown>>>();

/** Caches the result of `compute` by `key` for the lifetime of `owner`, so that a closed table can be collected. */
export function memoizeByOwner<Result>(
  owner: object,
  key: unknown,
  compute: () => Promise<Result>,
): Promise<Result> {
  const cache = cachesByOwner.get(owner) ?? new Map<string, Promise<unknown>>();
  const cacheKey = JSON.stringify(key);
  const result = (cache.get(cacheKey) as Promise<Result> | undefined) ?? compute();
  cachesByOwner.set(owner, cache.set(cacheKey, result));
  result.catch(() => cache.delete(cacheKey));
  return result;
}
