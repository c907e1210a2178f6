// Conversion between `Progress` and the `Snapshot` that a link or the tab's session holds.
import type { FieldClass } from '../../framework/schema.ts';
import type { AnyState } from '../../framework/state.ts';
import type { Entry } from '../../lessons/lesson.ts';
import { SKIPPED_GUESS, type Snapshot } from '../link/snapshot.ts';
import {
  createProgress,
  getEntryState,
  getOwnWork,
  getValueKey,
  hasMovedSinceGuess,
  type Progress,
} from './progress.ts';
import { applyChange, recordGuess, setGuess } from './updates.ts';

/** Every field class but `private`, which never leaves memory. */
export type ExportedClass = Exclude<FieldClass, 'private'>;

/**
 * The only way for values to leave memory. It has the changed fields of `classes`, and omits every entry that
 * holds the reader's own table. A guess is an answer; that a link skipped one is a setting.
 */
export function createSnapshot(progress: Progress, classes: ExportedClass[]): Snapshot {
  const includedClasses = new Set<string | undefined>(classes);
  const isExported = (entry: Entry, name: string) =>
    includedClasses.has(entry.step.schema[name]?.class) &&
    !progress.ownTableKeys.has(getValueKey(entry, name));
  const { entries } = progress.lesson;
  const privateEntries = entries.filter((entry) => getOwnWork(progress, entry));

  const sharedPairs = Object.entries(progress.sharedChanges).filter(([key]) => {
    const owner = entries.find(({ sharedPrefix }) => key.startsWith(sharedPrefix));
    if (!owner || privateEntries.some(({ sharedPrefix }) => sharedPrefix === owner.sharedPrefix))
      return false;
    return isExported(owner, key.slice(owner.sharedPrefix.length));
  });
  const snapshot: Snapshot = { shared: Object.fromEntries(sharedPairs), changes: {}, guesses: {} };

  for (const entry of entries) {
    if (privateEntries.includes(entry)) continue;
    const pairs = Object.entries(progress.changes.get(entry.id) ?? {}).filter(([name]) =>
      isExported(entry, name),
    );
    if (pairs.length > 0) snapshot.changes[entry.id] = Object.fromEntries(pairs);

    const guess = progress.guesses.get(entry.id);
    if (!guess) continue;
    const answers = guess.answers.filter((key) => key in (entry.step.guess?.options ?? {}));
    const isSkipped = guess.picked === undefined && answers.length === 0;
    if (includedClasses.has(isSkipped ? 'setting' : 'answer'))
      snapshot.guesses[entry.id] = isSkipped
        ? SKIPPED_GUESS
        : [guess.picked ?? null, answers, hasMovedSinceGuess(progress, entry)];
  }
  return snapshot;
}

/** Applies `snapshot` over the changes and guesses of `progress`. */
export function mergeSnapshot(progress: Progress, snapshot: Snapshot | undefined): Progress {
  if (!snapshot) return progress;
  const [changes, guesses] = [
    new Map(Object.entries(snapshot.changes)),
    new Map(Object.entries(snapshot.guesses)),
  ];
  let next: Progress = { ...progress, sharedChanges: { ...progress.sharedChanges, ...snapshot.shared } };
  for (const entry of progress.lesson.entries) {
    const [picked] = guesses.get(entry.id) ?? [];
    // A version 1 link may repeat the guess as a change to `guessSets`.
    const pairs = Object.entries(changes.get(entry.id) ?? {}).filter(
      ([name, value]) => name !== entry.step.guessField || value !== picked,
    );
    if (pairs.length > 0) next = applyChange(next, entry, Object.fromEntries(pairs));
  }
  for (const entry of progress.lesson.entries) {
    const [picked, answers, hasMoved] = guesses.get(entry.id) ?? [];
    if (!answers) continue;
    next = hasMoved
      ? setGuess(next, entry, { picked: picked ?? undefined, answers, state: {} })
      : recordGuess(next, entry, picked ?? undefined, answers);
  }
  return next;
}

/** Whether there is a guess or an answer field's value, which a link omits. */
export const hasAnswers = (progress: Progress): boolean =>
  JSON.stringify(createSnapshot(progress, ['setting'])) !==
  JSON.stringify(createSnapshot(progress, ['setting', 'answer']));

/** The state that a link to `entry` opens with: no answer, guess or private value. */
export const getLinkedState = (progress: Progress, entry: Entry): AnyState =>
  getEntryState(mergeSnapshot(createProgress(progress.lesson), createSnapshot(progress, ['setting'])), entry);

/** The `values` of a `statechange` event. Null while `entry` holds the reader's own table. */
export function getSettings(progress: Progress, entry: Entry): AnyState | null {
  if (getOwnWork(progress, entry)) return null;
  const pairs = Object.entries(getLinkedState(progress, entry));
  return structuredClone(
    Object.fromEntries(pairs.filter(([name]) => entry.step.schema[name]?.class === 'setting')),
  );
}
