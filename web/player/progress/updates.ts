// Each function returns a new `Progress` and leaves its argument unchanged.
import type { AnyState } from '../../framework/state.ts';
import type { Entry } from '../../lessons/lesson.ts';
import {
  findSiblingEntry,
  getEntryState,
  getOwnWork,
  getValueKey,
  type Progress,
  type RecordedGuess,
} from './progress.ts';

/** Replaces all the changes of `entry`, other than those to shared fields. */
function setEntryChanges(progress: Progress, { id }: Entry, entryChanges: AnyState): Progress {
  const changes = new Map(progress.changes).set(id, entryChanges);
  if (Object.keys(entryChanges).length === 0) changes.delete(id);
  return { ...progress, changes };
}

/** Replaces the changes of each entry that a field of `change` mirrors. */
function applyMirroredChanges(progress: Progress, entry: Entry, change: AnyState): Progress {
  let next = progress;
  for (const [name, value] of Object.entries(change))
    for (const stepId of entry.step.schema[name]?.mirrorsSteps ?? []) {
      const sibling = findSiblingEntry(next, entry, stepId);
      if (!sibling) continue;
      const siblingChanges = (value as Record<string, AnyState>)[stepId] ?? {};
      next = {
        ...applyChange(setEntryChanges(next, sibling, {}), sibling, siblingChanges),
        lastReset: undefined,
      };
    }
  return next;
}

export function applyChange(progress: Progress, entry: Entry, change: AnyState): Progress {
  const entryChanges = { ...progress.changes.get(entry.id) };
  const sharedChanges = { ...progress.sharedChanges };
  for (const [name, value] of Object.entries(change)) {
    if (entry.step.schema[name]?.isShared) sharedChanges[getValueKey(entry, name)] = value;
    else entryChanges[name] = value;
  }
  const updatedProgress = setEntryChanges({ ...progress, sharedChanges }, entry, entryChanges);

  const hasOwnTable = !!getOwnWork(updatedProgress, entry);
  const ownTableKeys = new Set(progress.ownTableKeys);
  for (const name of Object.keys(change))
    ownTableKeys[hasOwnTable ? 'add' : 'delete'](getValueKey(entry, name));
  const isJustSaved = progress.isJustSaved && !hasOwnTable;
  const lastReset = progress.lastReset?.entry === entry ? undefined : progress.lastReset;
  return applyMirroredChanges({ ...updatedProgress, ownTableKeys, isJustSaved, lastReset }, entry, change);
}

/** Records that the Share panel saved the own work of `entry`. */
export function markOwnWorkSaved(progress: Progress, entry: Entry): Progress {
  const change = getOwnWork(progress, entry)?.getSavedChange?.();
  return change ? applyChange(progress, entry, change) : { ...progress, isJustSaved: true };
}

export const setGuess = (progress: Progress, { id }: Entry, guess: RecordedGuess): Progress => ({
  ...progress,
  guesses: new Map(progress.guesses).set(id, guess),
});

export function recordGuess(
  progress: Progress,
  entry: Entry,
  picked: string | undefined,
  answers: string[],
): Progress {
  // The state depends on `picked` if the step has `guessSets`.
  const state = getEntryState(setGuess(progress, entry, { picked, answers, state: {} }), entry);
  return setGuess(progress, entry, { picked, answers, state });
}

/** Resets `entry`, or undoes its reset if it has not changed since. */
export function toggleReset(progress: Progress, entry: Entry): Progress {
  const { lastReset } = progress;
  if (lastReset?.entry === entry)
    return { ...setEntryChanges(progress, entry, lastReset.changes), lastReset: undefined };
  const changes = progress.changes.get(entry.id);
  return changes ? { ...setEntryChanges(progress, entry, {}), lastReset: { entry, changes } } : progress;
}
