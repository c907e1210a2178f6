import type { CachedEngine } from './cached-engine.ts';
import type { Step, StepContext } from './lab.ts';
import type { AnyState } from './state.ts';

/** A step, computed for one state. It is plain data: the step's text and figure are both rendered from it. */
export interface StepResult extends StepContext<AnyState, unknown> {
  /** The correct options of the step's guess. */
  answers: string[];
  /** The maximum of the step's stepper. */
  limit: number | undefined;
  /** Whether `view` is partial, so that computing again extends it. */
  hasMore: boolean;
  /** Whether `view` is from `computePreview`. `answers` is then empty. */
  isPreview: boolean;
}

export async function computeStep(
  { scene, getAnswers, getLimit }: Step<AnyState>,
  engine: CachedEngine,
  state: AnyState,
  isRevealed = true,
): Promise<StepResult> {
  const computePreview = isRevealed ? undefined : scene.computePreview;
  const context = { state, view: await (computePreview ?? scene.computeView)(engine, state) };
  return {
    ...context,
    answers: computePreview ? [] : [getAnswers?.(context) ?? []].flat(),
    limit: getLimit?.(context.view),
    hasMore: scene.hasMore?.(context) ?? false,
    isPreview: !!computePreview,
  };
}
