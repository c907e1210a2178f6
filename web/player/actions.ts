import type { AnyState } from '../framework/state.ts';
import type { StepResult } from '../framework/step-result.ts';
import type { Entry } from '../lessons/lesson.ts';
import type { Progress } from './progress/progress.ts';
import type { Timeline } from './state.ts';

/** An input of the reducer: something that the reader, the host or an effect did. */
export type Action =
  /** An unknown `entryId` opens the first entry. */
  | { type: 'open'; entryId?: string; skipsGuess?: boolean }
  | { type: 'close' }
  | { type: 'replaceProgress'; progress: Progress }
  | { type: 'markSaved' }
  | { type: 'change'; change: AnyState }
  | { type: 'toggleReset' }
  /** Without `picked`, the reader asked to be shown. */
  | { type: 'guess'; picked?: string }
  /** Reveals the guess, takes one more stage or plays the timeline to its end. */
  | { type: 'revealNext' }
  | { type: 'togglePlayback' }
  | { type: 'pausePlayback' }
  | { type: 'retry' }
  | { type: 'cancel' }
  | { type: 'playbackAdvanced'; value: number }
  /** Sent only once a computation is slow. */
  | { type: 'computationProgressed'; completedFraction: number | undefined }
  | { type: 'computationSucceeded'; result: StepResult }
  | { type: 'computationCancelled' }
  | { type: 'computationFailed'; message: string };

/** An output of the reducer, which `Player` carries out. */
export type Effect =
  | { type: 'compute'; entry: Entry; values: AnyState; isRevealed: boolean }
  | { type: 'cancelComputation' }
  | { type: 'startPlayback'; startValue: number; control: Timeline['control'] }
  | { type: 'stopPlayback' }
  | { type: 'notifyChange' }
  | { type: 'notifyGuess'; picked: string | undefined };

/** What the reducer needs to know about the device. */
export interface Environment {
  prefersReducedMotion: boolean;
}
