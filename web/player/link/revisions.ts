import type { AnyState } from '../../framework/state.ts';
import type { Snapshot } from './snapshot.ts';

/** What one link version changed in one lab. */
export interface Revision {
  /** New ids by old. An old id is never used again. */
  renamed?: Record<string, string>;
  /** By the step's new id, the values that it used to start from. */
  formerDefaults?: Record<string, AnyState>;
}

/**
 * A link holds only what differs from the defaults. So to rename a step, or change a preset or an initial value,
 * raise `LINK_VERSION` and say here what changed. The first entry is for version 2, and is keyed by lab.
 */
export const REVISIONS: Record<string, Revision>[] = [];

export const getCurrentId = (step: string, revisions: Revision[]): string =>
  revisions.reduce((id, { renamed = {} }) => (Object.hasOwn(renamed, id) ? (renamed[id] ?? id) : id), step);

/** The snapshot that means, after these revisions, what this one meant before them. */
export function upgradeSnapshot(snapshot: Snapshot, revisions: Revision[]): Snapshot {
  return revisions.reduce(({ shared, changes, guesses }, revision) => {
    const renameKeys = <Value>(byStep: Record<string, Value>) =>
      Object.fromEntries(Object.entries(byStep).map(([id, value]) => [getCurrentId(id, [revision]), value]));
    const renamedChanges = renameKeys(changes);
    for (const [id, former] of Object.entries(revision.formerDefaults ?? {})) {
      const unsharedEntries = Object.entries(former).filter(([name]) => !(name in shared));
      renamedChanges[id] = { ...Object.fromEntries(unsharedEntries), ...renamedChanges[id] };
    }
    return { shared, changes: renamedChanges, guesses: renameKeys(guesses) };
  }, snapshot);
}
