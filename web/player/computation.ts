import { BiasLabError } from '../engine/api.ts';
import { computeStep } from '../framework/step-result.ts';
import type { Action, Effect } from './actions.ts';
import { getSharedEngine } from './shared-engine.ts';

/** How long a computation runs before it shows its progress and a Cancel button. */
const SLOW_AFTER_MS = 150;
/** A cancelled computation may be waiting for a download, which the engine cannot stop. It is then abandoned. */
const CANCEL_TIMEOUT_MS = 300;

/** Runs a `compute` effect, and dispatches exactly one action that ends it. Aborting `signal` cancels it. */
export async function runComputation(
  { entry, values, isRevealed }: Extract<Effect, { type: 'compute' }>,
  signal: AbortSignal,
  dispatch: (action: Action) => void,
): Promise<void> {
  let slowTimer: ReturnType<typeof setTimeout> | undefined;
  let unwatchProgress: (() => void) | undefined;
  let finalAction: Action;
  try {
    const cachedEngine = await getSharedEngine();
    let completedFraction: number | undefined;
    let isSlow = false;
    const reportProgress = () => isSlow && dispatch({ type: 'computationProgressed', completedFraction });
    unwatchProgress = cachedEngine.engine.watch((fraction) => {
      completedFraction = fraction > 0 && fraction < 1 ? fraction : undefined;
      reportProgress();
    });
    slowTimer = setTimeout(() => {
      isSlow = true;
      reportProgress();
    }, SLOW_AFTER_MS);
    finalAction = await new Promise<Action>((resolve, reject) => {
      signal.onabort = () => {
        cachedEngine.engine.cancel();
        setTimeout(() => resolve({ type: 'computationCancelled' }), CANCEL_TIMEOUT_MS);
      };
      computeStep(entry.step, cachedEngine, values, isRevealed).then(
        (result) => resolve({ type: 'computationSucceeded', result }),
        reject,
      );
    });
  } catch (error) {
    finalAction =
      error instanceof BiasLabError && error.kind === 'cancelled'
        ? { type: 'computationCancelled' }
        : { type: 'computationFailed', message: error instanceof Error ? error.message : String(error) };
  }
  unwatchProgress?.();
  clearTimeout(slowTimer);
  dispatch(finalAction);
}
