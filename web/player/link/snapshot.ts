import type { AnyState } from '../../framework/state.ts';

/** The option picked (null if the reader asked to be shown), the correct ones, and whether settings changed since. */
export type GuessRecord = [picked: string | null, answers: string[], hasMoved: boolean];

/** Opens an entry past its guess, and shows no verdict. */
export const SKIPPED_GUESS: GuessRecord = [null, [], false];

/** How a lesson differs from its defaults. `changes` and `guesses` are keyed by entry id. */
export interface Snapshot {
  shared: AnyState;
  changes: Record<string, AnyState>;
  guesses: Record<string, GuessRecord>;
}

export const isEmptySnapshot = (snapshot: Snapshot): boolean =>
  Object.values(snapshot).every((part) => Object.keys(part).length === 0);

/** In characters. Browsers accept far more, but mail and course pages do not. */
export const MAX_LINK_LENGTH = 8000;
