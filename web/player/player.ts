import type { AnyState } from '../framework/state.ts';
import type { Lesson } from '../lessons/lesson.ts';
import type { Action, Effect } from './actions.ts';
import { runComputation } from './computation.ts';
import { Playback } from './playback.ts';
import { getEntryState } from './progress/progress.ts';
import { reducePlayerState } from './reducer.ts';
import { createPlayerState, type PlayerState } from './state.ts';

export interface PlayerListeners {
  /** Called after every action. */
  onUpdate: () => void;
  /** Called after the reader changes a value or guesses. */
  onChange: () => void;
  onGuess: (optionId: string | undefined) => void;
}

/** The effect runner: passes each action to the reducer, and carries out the effects. It renders nothing. */
export class Player {
  state: PlayerState;
  private readonly playback = new Playback();
  private computationController: AbortController | undefined;

  constructor(
    readonly lesson: Lesson,
    private readonly listeners: PlayerListeners,
  ) {
    this.state = createPlayerState(lesson);
  }

  readonly dispatch = (action: Action): void => {
    const prefersReducedMotion = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
    const { state, effects } = reducePlayerState(this.state, action, { prefersReducedMotion });
    this.state = state;
    for (const effect of effects) this.runEffect(effect);
    this.listeners.onUpdate();
  };

  /** The current field values of `entry`. */
  getValues(entry = this.state.shownEntry): AnyState {
    return getEntryState(this.state.progress, entry);
  }

  private runEffect(effect: Effect): void {
    switch (effect.type) {
      case 'compute':
        this.computationController = new AbortController();
        void runComputation(effect, this.computationController.signal, this.dispatch);
        break;
      case 'cancelComputation':
        this.computationController?.abort();
        break;
      case 'startPlayback':
        this.playback.play(effect.startValue, effect.control, (value) =>
          this.dispatch({ type: 'playbackAdvanced', value }),
        );
        break;
      case 'stopPlayback':
        this.playback.pause();
        break;
      case 'notifyChange':
        this.listeners.onChange();
        break;
      case 'notifyGuess':
        this.listeners.onGuess(effect.picked);
        break;
    }
  }
}
