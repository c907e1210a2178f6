import type { Engine } from '../engine/api.ts';
import { CachedEngine } from '../framework/cached-engine.ts';

let startEngine: (() => Promise<Engine>) | undefined;
let sharedEngine: Promise<CachedEngine> | undefined;
const engineOwners = new Set<object>();

/** The host supplies `factory`, since only it knows the URLs of the worker and the module. */
export function useEngine(factory: () => Promise<Engine>): void {
  startEngine = factory;
}

/** One engine serves every player on the page. After a failure, the next call starts a new one. */
export function getSharedEngine(): Promise<CachedEngine> {
  if (!startEngine) throw new Error('useEngine has not been called');
  sharedEngine ??= startEngine().then(
    (engine) => new CachedEngine(engine),
    (error) => {
      sharedEngine = undefined;
      throw error;
    },
  );
  return sharedEngine;
}

export function holdEngine(holder: object): void {
  engineOwners.add(holder);
}

/** Closes the engine after its last holder. The timeout keeps it alive when an element is only being moved. */
export function releaseEngine(holder: object): void {
  engineOwners.delete(holder);
  setTimeout(() => {
    if (engineOwners.size > 0) return;
    sharedEngine?.then(
      ({ engine }) => engine.close(),
      () => {},
    );
    sharedEngine = undefined;
  });
}
