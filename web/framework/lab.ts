import type { TemplateResult } from 'lit';
import type { Drawing } from '../figures/figure.ts';
import type { Text } from '../i18n/rich-text.ts';
import type { CachedEngine } from './cached-engine.ts';
import type { Field } from './schema.ts';
import type { AnyState } from './state.ts';

// A lab is chapters of steps. A step is a scene (what to compute, how to draw it) with text and controls.

export type { Text };

/** A state and the view computed from that same state, so that text and figure cannot disagree. */
export interface StepContext<State, View> {
  state: State;
  view: View;
}

/** Changes the state. A change that depends on the state must be a function, since a figure's `state` may be stale. */
export type SetState<State> = (change: Partial<State> | ((state: State) => Partial<State>)) => void;

export interface DrawContext<State> {
  width: number;
  /** False until the reader has guessed: the figure must not reveal the answer. */
  isRevealed: boolean;
  setState: SetState<State>;
}

export interface Figure extends Drawing {
  title: string;
  /** Whether the data is real or synthetic, and its provenance. */
  source: Text;
}

export interface Scene<State, View> {
  computeView: (engine: CachedEngine, state: State) => Promise<View>;
  /** A cheaper view for use before the guess. `computeView` then runs when the reader guesses. */
  computePreview?: (engine: CachedEngine, state: State) => Promise<View>;
  drawFigure: (context: StepContext<State, View> & DrawContext<State>) => Figure;
  /** Controls that depend on the view, shown above the step's own. */
  renderPanel?: (context: StepContext<State, View> & { setState: SetState<State> }) => TemplateResult;
  /** For a view that is computed incrementally: while this is true, `computeView` is called again. */
  hasMore?: (context: StepContext<State, View>) => boolean;
}

export interface Guess {
  question: string;
  options: Record<string, string>;
}

export interface StepText<State, View> {
  title: string;
  /** Shown before any guess. */
  intro: Text | ((context: StepContext<State, View>) => Text);
  guess?: Guess;
  /** Explains what the figure shows now. */
  explainView?: (context: StepContext<State, View>) => Text;
  explainMaths?: (context: StepContext<State, View>) => Text;
}

interface StepOptions<State> {
  /** The step's name in an address. */
  id: string;
  /** Overrides the schema's initial values in this step. */
  preset?: Partial<State>;
  controls?: readonly (keyof State & string)[];
  /** Controls in a collapsed section. */
  moreControls?: readonly (keyof State & string)[];
  /** Labels for controls whose meaning depends on the state. */
  getControlLabels?: (state: State) => Partial<Record<keyof State, string>>;
  /** The controls that do not apply in this state. */
  listHiddenControls?: (state: State) => readonly (keyof State & string)[];
  /** The field that takes the reader's guess, so that the figure initially shows that option. */
  guessField?: keyof State & string;
  /** Whether the timeline starts to play once the reader has guessed. */
  playsAfterGuess?: boolean;
}

interface StepSpec<State, View> extends StepOptions<State> {
  scene: Scene<State, View>;
  text: StepText<State, NoInfer<View>>;
  /** The correct options of the guess. */
  getAnswers?: (context: StepContext<State, NoInfer<View>>) => string | string[];
  /** The maximum of a stepper. */
  getLimit?: (view: NoInfer<View>) => number;
}

/** A step whose view type is erased, so that steps with different views fit in one list. */
export interface Step<State> extends StepSpec<State, unknown> {
  title: string;
  guess: Guess | undefined;
}

/** Checks that the parts of `spec` agree on one view type. */
export const defineStep = <State, View>(spec: StepSpec<State, View>) =>
  ({ ...spec, title: spec.text.title, guess: spec.text.guess }) as Step<State>;

export interface Chapter<State> {
  title: string;
  steps: Step<State>[];
}

/** State derived from a user-supplied table, which must not be serialized in a link. */
export interface OwnWork<State = AnyState> {
  /** Whether the work has been saved to a file. A save from the Share panel is tracked separately. */
  isSaved: boolean;
  /** The file that the Share panel offers in place of a link. */
  toFile: (engine: CachedEngine) => Promise<File>;
  /** The change that records `toFile`'s work as saved. Without it, all the reader's work then counts as saved. */
  getSavedChange?: () => Partial<State>;
}

/** How the home page and the menu present a lab, before it has loaded. */
export interface Card {
  name: string;
  question: string;
  summary: string;
}

export interface Lab<State = AnyState> {
  schema: { [Key in keyof State]: Field<State[Key]> };
  /** The guided chapter first and the exploration chapter last. */
  chapters: Chapter<State>[];
  /** The limitations of the lab's model, for display. */
  limitations: Text;
  /** CSS that only this lab needs, which then loads with it. */
  styles?: string;
  /** While this returns a value for a step's state, nothing of that step or of the shared fields is linked. */
  getOwnWork?: (state: State) => OwnWork<State> | undefined;
  /** Whether the lab makes no request once it is shown. Everything that loads lazily is then preloaded. */
  preloadsAssets?: boolean;
  /** The step and change that load an embed author's table. `getAttribute` reads one of the tag's attributes, such as `outcome`. */
  loadAuthorTable?: (
    file: File,
    getAttribute: (name: string) => string | undefined,
  ) => { step: string; change: Partial<State> };
  /** Draws the thumbnail for the home page. */
  drawTeaser: (engine: CachedEngine, width: number) => Promise<TemplateResult>;
}

export const listSteps = (lab: Lab): Step<AnyState>[] => lab.chapters.flatMap((chapter) => chapter.steps);

/** Checks a lab against its own state's type, then erases that type. */
export const defineLab = <State>(spec: Lab<State>): Lab => spec as unknown as Lab;
