// The state of a lesson being played, and the values derived from it. It holds no DOM, timer or promise.
import type { Control } from '../framework/schema.ts';
import type { AnyState } from '../framework/state.ts';
import type { StepResult } from '../framework/step-result.ts';
import type { Entry, Lesson } from '../lessons/lesson.ts';
import { createProgress, getEntryState, isEntryRevealed, type Progress } from './progress/progress.ts';

/** The one computation that is running. */
export interface Computation {
  entry: Entry;
  /** Whether it has run long enough to show its progress and a Cancel button. */
  isSlow?: boolean;
  /** How much of the engine's current task is done, between 0 and 1, if the engine can tell. */
  completedFraction?: number;
  /** Whether this player cancelled it. Another player may cancel it too, since they share an engine. */
  isCancelled?: boolean;
}

export interface PlayerState {
  progress: Progress;
  /** False once the reader has left, so that no computation starts unseen. */
  isOpen: boolean;
  requestedEntry: Entry;
  /** It becomes `requestedEntry` only once that is computed. */
  shownEntry: Entry;
  /** The latest result of `shownEntry`. */
  result?: StepResult;
  errorMessage?: string;
  computation?: Computation;
  /** Whether another computation starts when `computation` ends. It will use the state at that time. */
  isComputationQueued: boolean;
  /** A guess at `shownEntry` that waits for a result that is not a preview. */
  pendingGuess?: { picked: string | undefined };
  isTimelinePlaying: boolean;
}

export interface Timeline {
  name: string;
  control: Extract<Control, { kind: 'timeline' }>;
}

export function createPlayerState(lesson: Lesson): PlayerState {
  const [firstEntry] = lesson.entries;
  if (!firstEntry) throw new Error(`lesson.entries is empty in lesson "${lesson.id}"`);
  return {
    progress: createProgress(lesson),
    isOpen: false,
    requestedEntry: firstEntry,
    shownEntry: firstEntry,
    isComputationQueued: false,
    isTimelinePlaying: false,
  };
}

/** The current field values of the shown entry. `result.state` may be older. */
export const getShownValues = ({ progress, shownEntry }: PlayerState): AnyState =>
  getEntryState(progress, shownEntry);

/** Whether the result is one of a series of partial results. The series starts once the reader has guessed. */
export const isStreaming = ({ isOpen, shownEntry, requestedEntry, result, progress }: PlayerState): boolean =>
  isOpen && shownEntry === requestedEntry && !!result?.hasMore && isEntryRevealed(progress, shownEntry);

export const isBusy = (state: PlayerState): boolean => !!state.computation && !isStreaming(state);

export const isPlaying = (state: PlayerState): boolean => state.isTimelinePlaying || isStreaming(state);

export const isRevealed = ({ progress, shownEntry, result }: PlayerState): boolean =>
  isEntryRevealed(progress, shownEntry) && !result?.isPreview;

export function findTimeline({ shownEntry: { step } }: PlayerState): Timeline | undefined {
  for (const name of step.controls ?? []) {
    const control = step.schema[name]?.control;
    if (control?.kind === 'timeline') return { name, control };
  }
  return undefined;
}

/** The name of a stepper that is below its limit. */
export function findUnfinishedStepper(state: PlayerState): string | undefined {
  const { controls, schema } = state.shownEntry.step;
  return controls?.find(
    (name) =>
      schema[name]?.control?.kind === 'stepper' &&
      Number(getShownValues(state)[name]) < (state.result?.limit ?? 0),
  );
}

const isLoading = ({ shownEntry, requestedEntry, result }: PlayerState) =>
  shownEntry !== requestedEntry || !result;

/** What a presenter's clicker does next within the entry. Undefined if it should go to the next entry. */
export function getNextReveal(state: PlayerState): 'wait' | 'guess' | 'stepper' | 'timeline' | undefined {
  if (isLoading(state)) return state.errorMessage === undefined ? 'wait' : undefined;
  if (!isEntryRevealed(state.progress, state.shownEntry)) return 'guess';
  if (findUnfinishedStepper(state)) return 'stepper';
  const timeline = findTimeline(state);
  return timeline && getShownValues(state)[timeline.name] !== timeline.control.max ? 'timeline' : undefined;
}
