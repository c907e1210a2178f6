import type { Rate } from '../engine/api.ts';
import { formatGapLabel, formatOutOf } from '../figures/rate-format.ts';
import type { CachedEngine } from './cached-engine.ts';
import { type Lab, listSteps, type Scene, type Step, type StepContext } from './lab.ts';
import type { PairAudit } from './pairs.ts';
import { getInitialState } from './schema.ts';
import type { AnyState } from './state.ts';

// A worksheet is a list of tasks. A task has one step, values to read from it and a reflection prompt.

export const SEEDS = { min: 1, max: 9999 };

/** For a deterministic step, `seed` selects a setting. Consecutive seeds never select the same one. */
export const selectBySeed = <Value>(seed: number, values: readonly Value[]): Value =>
  values[seed % values.length] as Value;

/** `count` numbers, `step` apart, rounded to match a slider's values. */
export const listSliderValues = (first: number, step: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => Number((first + index * step).toFixed(6)));

/** `formatRateCounts` and `formatPairGap` match the formatting in the figures. */
export const formatRateCounts = ({ count, total }: Rate): string => formatOutOf(count, total);
export const formatPairGap = ({ gap }: PairAudit): string => formatGapLabel(gap);

interface WorksheetQuestion<State, View> {
  /** Field values to set before this reading. They persist for subsequent readings. */
  settings?: Partial<State>;
  /** The label and value of the scene panel control that applies `settings`, which a link cannot encode. */
  panelControl?: [label: string, value: string];
  question: string;
  /** Formatted as on the screen. */
  formatAnswer: (context: StepContext<State, View>) => string;
}

interface TaskSpec<State, View> {
  step: string;
  /** The step's own scene, so that the answer key and the figure use the same computation. */
  scene: Pick<Scene<State, View>, 'computeView'>;
  /** The initial changes, which the task's link encodes. */
  start?: Partial<State>;
  readings: WorksheetQuestion<State, NoInfer<View>>[];
  reflectionPrompt: string;
  /** The expected response to `reflectionPrompt`, for any seed. */
  markingGuide: string;
}

export interface Task extends Omit<TaskSpec<AnyState, unknown>, 'scene' | 'readings'> {
  readings: {
    settings: AnyState;
    panelControl: WorksheetQuestion<AnyState, unknown>['panelControl'];
    question: string;
    /** The accumulated changes from the step's preset. */
    changes: AnyState;
    computeAnswer: (engine: CachedEngine, state: AnyState) => Promise<string>;
  }[];
}

export type Worksheet = (seed: number) => Task[];

export function defineTask<State, View>({
  scene,
  start = {},
  readings,
  ...rest
}: TaskSpec<State, View>): Task {
  return {
    ...rest,
    start,
    readings: readings.map(({ settings = {}, panelControl, question, formatAnswer }, index) => ({
      settings,
      panelControl,
      question,
      changes: Object.assign({}, start, ...readings.slice(0, index + 1).map((reading) => reading.settings)),
      async computeAnswer(engine, anyState) {
        const state = anyState as State;
        return formatAnswer({ state, view: await scene.computeView(engine, state) });
      },
    })),
  };
}

export function getStep(lab: Lab, id: string): Step<AnyState> {
  const step = listSteps(lab).find((candidateStep) => candidateStep.id === id);
  if (!step) throw new RangeError(`The lab has no step with id "${id}"`);
  return step;
}

export const getStepState = (lab: Lab, step: Step<AnyState>, changes: AnyState): AnyState => ({
  ...getInitialState(lab.schema),
  ...step.preset,
  ...changes,
});
