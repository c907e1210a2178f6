// The reader's changes and guesses in one lesson, as immutable data, and the values derived from them.
import type { OwnWork } from '../../framework/lab.ts';
import { getInitialState } from '../../framework/schema.ts';
import type { AnyState } from '../../framework/state.ts';
import type { Entry, Lesson } from '../../lessons/lesson.ts';

export interface RecordedGuess {
  /** Undefined if the reader asked to be shown. */
  picked: string | undefined;
  /** The correct options at the time of the guess. Empty if a link skipped the guess. */
  answers: string[];
  /** The entry's state at the time of the guess. */
  state: AnyState;
}

export interface Progress {
  readonly lesson: Lesson;
  /** By entry id. */
  readonly changes: ReadonlyMap<string, AnyState>;
  /** By `Entry.sharedPrefix` and field name. */
  readonly sharedChanges: Readonly<AnyState>;
  /** By entry id. */
  readonly guesses: ReadonlyMap<string, RecordedGuess>;
  /** By `getValueKey`, the values set on the reader's own table. They may name its columns, so they are private. */
  readonly ownTableKeys: ReadonlySet<string>;
  /** The changes that the latest reset removed, until that entry changes again. */
  readonly lastReset?: { entry: Entry; changes: AnyState };
  /** Whether the reader's own work was saved from the Share panel, and has not changed since. */
  readonly isJustSaved: boolean;
}

export const createProgress = (lesson: Lesson): Progress => ({
  lesson,
  changes: new Map(),
  sharedChanges: {},
  guesses: new Map(),
  ownTableKeys: new Set(),
  isJustSaved: false,
});

/** Identifies the value of the field `name` in `entry`, among all the values of a lesson. */
export const getValueKey = ({ id, step, sharedPrefix }: Entry, name: string): string =>
  step.schema[name]?.isShared ? sharedPrefix + name : `${id}:${name}`;

/** The first entry that plays the step `stepId` of the same lab as `entry`. */
export const findSiblingEntry = ({ lesson }: Progress, entry: Entry, stepId: string): Entry | undefined =>
  lesson.entries.find(({ step }) => step.labId === entry.step.labId && step.id === stepId);

/** The changed shared fields of `entry`, by field name. */
function getSharedChanges({ sharedChanges }: Progress, { sharedPrefix }: Entry): AnyState {
  const pairs = Object.entries(sharedChanges).filter(([key]) => key.startsWith(sharedPrefix));
  return Object.fromEntries(pairs.map(([key, value]) => [key.slice(sharedPrefix.length), value]));
}

export function getEntryState(progress: Progress, entry: Entry): AnyState {
  const { schema, preset, guessField } = entry.step;
  // Derived here and not stored as a change, so that a guess cannot enter a link as a setting.
  const selectedOptionId = progress.guesses.get(entry.id)?.picked;
  const changes: AnyState = {
    ...getSharedChanges(progress, entry),
    ...preset,
    ...(guessField && selectedOptionId !== undefined && { [guessField]: selectedOptionId }),
    ...progress.changes.get(entry.id),
  };
  const getSiblingChanges = (stepId: string) =>
    progress.changes.get(findSiblingEntry(progress, entry, stepId)?.id ?? '') ?? {};
  for (const [name, { inherits = '', mirrorsSteps }] of Object.entries(schema)) {
    if (inherits in changes) changes[name] ??= changes[inherits];
    if (mirrorsSteps)
      changes[name] = Object.fromEntries(mirrorsSteps.map((id) => [id, getSiblingChanges(id)]));
  }
  return { ...getInitialState(schema), ...changes };
}

const getControlKind = ({ step }: Entry, name: string) => step.schema[name]?.control?.kind;

export const isEntryRevealed = ({ guesses }: Progress, { id, step }: Entry): boolean =>
  !step.guess || guesses.has(id);

export function hasMovedControl(progress: Progress, entry: Entry): boolean {
  const changes = progress.changes.get(entry.id) ?? {};
  return !!entry.step.controls?.some((name) => name in changes && getControlKind(entry, name) !== 'timeline');
}

/** Whether a control other than a timeline or stepper has changed since the guess, which may change its answer. */
export function hasMovedSinceGuess(progress: Progress, entry: Entry): boolean {
  const guessState = progress.guesses.get(entry.id)?.state;
  if (!guessState) return false;
  const state = getEntryState(progress, entry);
  const { controls = [], moreControls = [] } = entry.step;
  return [...controls, ...moreControls].some(
    (name) =>
      !['timeline', 'stepper'].includes(getControlKind(entry, name) ?? '') &&
      String(guessState[name]) !== String(state[name]),
  );
}

/** A guess is worded for its step's preset, with any seed. False if another control differs from the preset. */
export function isGuessApplicable(progress: Progress, entry: Entry): boolean {
  const presetState: AnyState = { ...getInitialState(entry.step.schema), ...entry.step.preset };
  return Object.entries(progress.changes.get(entry.id) ?? {}).every(([name, value]) => {
    const kind = getControlKind(entry, name);
    return !kind || kind === 'reroll' || String(value) === String(presetState[name]);
  });
}

export const getOwnWork = (progress: Progress, entry: Entry): OwnWork | undefined =>
  entry.step.getOwnWork?.(getEntryState(progress, entry));

export const hasUnsavedWork = (progress: Progress): boolean =>
  !progress.isJustSaved &&
  progress.lesson.entries.some((entry) => getOwnWork(progress, entry)?.isSaved === false);

/** Whether the reader's own table is among the changes that a reset would remove from `entry`. */
export function wouldResetCloseTable(progress: Progress, entry: Entry): boolean {
  const { schema, preset } = entry.step;
  const stateAfterReset = { ...getInitialState(schema), ...getSharedChanges(progress, entry), ...preset };
  return !!getOwnWork(progress, entry) && !entry.step.getOwnWork?.(stateAfterReset);
}
