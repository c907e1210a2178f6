// Every rule of playing a lesson. `reducePlayerState` is pure; the other functions modify only its `Draft`.
import type { AnyState } from '../framework/state.ts';
import type { StepResult } from '../framework/step-result.ts';
import { findEntry } from '../lessons/lesson.ts';
import type { Action, Effect, Environment } from './actions.ts';
import messages from './messages/player.gen.ts';
import { getEntryState, isEntryRevealed, isGuessApplicable } from './progress/progress.ts';
import { applyChange, markOwnWorkSaved, recordGuess, setGuess, toggleReset } from './progress/updates.ts';
import {
  findTimeline,
  findUnfinishedStepper,
  getNextReveal,
  getShownValues,
  isPlaying,
  isStreaming,
  type PlayerState,
} from './state.ts';

export interface Transition {
  state: PlayerState;
  effects: Effect[];
}

/** `state` is a shallow copy, whose properties may be replaced but not modified. */
interface Draft extends Transition, Environment {}

/** Requests that arrive during a computation merge into one, so results follow a drag without queueing behind it. */
function requestComputation({ state }: Draft): void {
  state.isComputationQueued = true;
}

function startQueuedComputation({ state, effects }: Draft): void {
  if (state.computation || !state.isComputationQueued) return;
  state.isComputationQueued = false;
  if (!state.isOpen) return;
  const { progress, requestedEntry: entry } = state;
  state.computation = { entry };
  const isRevealed = isEntryRevealed(progress, entry) || (!!state.pendingGuess && entry === state.shownEntry);
  effects.push({ type: 'compute', entry, values: getEntryState(progress, entry), isRevealed });
}

function pausePlayback({ state, effects }: Draft): void {
  if (state.isTimelinePlaying) effects.push({ type: 'stopPlayback' });
  state.isTimelinePlaying = false;
}

function togglePlayback(draft: Draft): void {
  const { state, effects } = draft;
  const timeline = findTimeline(state);
  if (isPlaying(state) || !timeline) {
    pausePlayback(draft);
    return;
  }
  const { name, control } = timeline;
  const value = Number(getShownValues(state)[name]);
  state.isTimelinePlaying = true;
  effects.push({ type: 'startPlayback', startValue: value < control.max ? value : control.min, control });
}

function changeShownEntry(draft: Draft, change: AnyState): void {
  const { state, effects } = draft;
  state.progress = applyChange(state.progress, state.shownEntry, change);
  effects.push({ type: 'notifyChange' });
  requestComputation(draft);
}

/** Moving the timeline by hand pauses it. */
function handleChange(draft: Draft, change: AnyState): void {
  if ((findTimeline(draft.state)?.name ?? '') in change) pausePlayback(draft);
  changeShownEntry(draft, change);
}

function advancePlayback(draft: Draft, value: number): void {
  const timeline = findTimeline(draft.state);
  if (!timeline) return;
  if (value >= timeline.control.max) pausePlayback(draft);
  changeShownEntry(draft, { [timeline.name]: value });
}

function openEntry(draft: Draft, entryId: string | undefined, skipsGuess: boolean | undefined): void {
  const { state } = draft;
  const { progress } = state;
  const entry = findEntry(progress.lesson, entryId) ?? progress.lesson.entries[0] ?? state.requestedEntry;
  pausePlayback(draft);
  Object.assign(state, { isOpen: true, requestedEntry: entry, pendingGuess: undefined });
  if ((skipsGuess || !isGuessApplicable(progress, entry)) && !isEntryRevealed(progress, entry))
    state.progress = setGuess(progress, entry, { picked: undefined, answers: [], state: {} });
  if (!state.result) state.shownEntry = entry;
  requestComputation(draft);
}

function submitGuess(draft: Draft, picked: string | undefined): void {
  const { state, effects } = draft;
  const { shownEntry, result } = state;
  if (result?.isPreview) {
    state.pendingGuess = { picked };
    requestComputation(draft);
    return;
  }
  state.pendingGuess = undefined;
  state.progress = recordGuess(state.progress, shownEntry, picked, result?.answers ?? []);
  const timeline = shownEntry.step.playsAfterGuess && findTimeline(state);
  // With reduced motion, the timeline jumps to the end that playback would reach.
  if (timeline && draft.prefersReducedMotion)
    changeShownEntry(draft, { [timeline.name]: timeline.control.max });
  else if (timeline) togglePlayback(draft);
  if (shownEntry.step.guessField || isStreaming(state)) requestComputation(draft);
  effects.push({ type: 'notifyChange' }, { type: 'notifyGuess', picked });
}

function revealNext(draft: Draft): void {
  const { state } = draft;
  const [reveal, stepper, timeline] = [
    getNextReveal(state),
    findUnfinishedStepper(state),
    findTimeline(state),
  ];
  if (reveal === 'guess') submitGuess(draft, undefined);
  if (reveal === 'stepper' && stepper)
    handleChange(draft, { [stepper]: Number(getShownValues(state)[stepper]) + 1 });
  if (reveal !== 'timeline' || !timeline) return;
  if (state.isTimelinePlaying) handleChange(draft, { [timeline.name]: timeline.control.max });
  else togglePlayback(draft);
}

function cancelComputation(draft: Draft): void {
  const { state, effects } = draft;
  pausePlayback(draft);
  if (!state.computation) return;
  // A request for another entry survives the cancellation.
  if (state.computation.entry === state.requestedEntry) state.isComputationQueued = false;
  state.computation = { ...state.computation, isCancelled: true };
  effects.push({ type: 'cancelComputation' });
}

function handleSuccess(draft: Draft, result: StepResult): void {
  const { state } = draft;
  state.errorMessage = undefined;
  if (state.computation?.entry !== state.requestedEntry) return;
  if (state.shownEntry !== state.requestedEntry) state.pendingGuess = undefined;
  Object.assign(state, { shownEntry: state.requestedEntry, result });
  if (state.pendingGuess && !result.isPreview) submitGuess(draft, state.pendingGuess.picked);
  if (isStreaming(state)) requestComputation(draft);
}

function handleFailure(draft: Draft, errorMessage: string): void {
  const { state } = draft;
  if (!state.isOpen || !state.computation) return;
  pausePlayback(draft);
  if (state.shownEntry !== state.computation.entry) state.pendingGuess = undefined;
  Object.assign(state, { shownEntry: state.computation.entry, result: undefined, errorMessage });
}

function handleCancellation(draft: Draft): void {
  const { state, effects } = draft;
  const { computation, result, shownEntry } = state;
  if (!state.isOpen) return;
  // Another player cancelled the shared engine.
  if (!computation?.isCancelled) requestComputation(draft);
  else if (computation.entry !== shownEntry || !result || result.hasMore)
    handleFailure(draft, messages.cancelled);
  else {
    // The previous figure is still shown, so the controls revert to its state.
    const values = getShownValues(state);
    const revertedPairs = Object.entries(result.state).filter(([name, value]) => values[name] !== value);
    state.progress = applyChange(state.progress, shownEntry, Object.fromEntries(revertedPairs));
    // A new identity redraws the controls that are inside the figure.
    state.result = { ...result };
    effects.push({ type: 'notifyChange' });
  }
}

function applyAction(draft: Draft, action: Action): void {
  const { state, effects } = draft;
  switch (action.type) {
    case 'open':
      openEntry(draft, action.entryId, action.skipsGuess);
      break;
    case 'close':
      state.isOpen = false;
      pausePlayback(draft);
      break;
    case 'replaceProgress':
      state.progress = action.progress;
      break;
    case 'markSaved':
      state.progress = markOwnWorkSaved(state.progress, state.shownEntry);
      break;
    case 'change':
      handleChange(draft, action.change);
      break;
    case 'toggleReset':
      pausePlayback(draft);
      state.progress = toggleReset(state.progress, state.shownEntry);
      effects.push({ type: 'notifyChange' });
      requestComputation(draft);
      break;
    case 'guess':
      submitGuess(draft, action.picked);
      break;
    case 'revealNext':
      revealNext(draft);
      break;
    case 'togglePlayback':
      togglePlayback(draft);
      break;
    case 'pausePlayback':
      pausePlayback(draft);
      break;
    case 'playbackAdvanced':
      advancePlayback(draft, action.value);
      break;
    case 'retry':
      requestComputation(draft);
      break;
    case 'cancel':
      cancelComputation(draft);
      break;
    case 'computationProgressed':
      state.computation &&= {
        ...state.computation,
        isSlow: true,
        completedFraction: action.completedFraction,
      };
      break;
    case 'computationSucceeded':
      handleSuccess(draft, action.result);
      state.computation = undefined;
      break;
    case 'computationCancelled':
      handleCancellation(draft);
      state.computation = undefined;
      break;
    case 'computationFailed':
      handleFailure(draft, action.message);
      state.computation = undefined;
      break;
  }
}

export function reducePlayerState(state: PlayerState, action: Action, environment: Environment): Transition {
  const draft: Draft = { state: { ...state }, effects: [], ...environment };
  applyAction(draft, action);
  startQueuedComputation(draft);
  return { state: draft.state, effects: draft.effects };
}
