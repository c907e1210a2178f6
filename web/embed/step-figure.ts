// Connects a player's state to the figure of its shown entry.
import type { Figure, SetState } from '../framework/lab.ts';
import type { AnyState } from '../framework/state.ts';
import { computeStep, type StepResult } from '../framework/step-result.ts';
import type { Player } from '../player/player.ts';
import { getOwnWork } from '../player/progress/progress.ts';
import { getLinkedState, hasAnswers } from '../player/progress/snapshots.ts';
import { getSharedEngine } from '../player/shared-engine.ts';
import { isRevealed } from '../player/state.ts';

export const createStateSetter =
  (player: Player): SetState<AnyState> =>
  (change) =>
    player.dispatch({
      type: 'change',
      change: typeof change === 'function' ? change(player.getValues()) : change,
    });

const drawFigure = (player: Player, result: StepResult, width: number) =>
  player.state.shownEntry.step.scene.drawFigure({
    ...result,
    width,
    isRevealed: isRevealed(player.state),
    setState: createStateSetter(player),
  });

const figureCache = new WeakMap<StepResult, { key: string; figure: Figure }>();

/** Returns the same object until the figure would differ, since most updates change only the controls. */
export function getFigure(player: Player, width: number): Figure | undefined {
  const { result } = player.state;
  if (!result || width <= 0) return undefined;
  const key = `${width} ${isRevealed(player.state)}`;
  if (figureCache.get(result)?.key !== key)
    figureCache.set(result, { key, figure: drawFigure(player, result, width) });
  return figureCache.get(result)?.figure;
}

/** Whether the shown figure differs from the one that a link would show, and so reveals the reader's answers. */
export async function doesFigureRevealAnswers(player: Player, width: number): Promise<boolean> {
  const { progress, shownEntry } = player.state;
  if (!hasAnswers(progress) || getOwnWork(progress, shownEntry)) return false;
  const shownTables = JSON.stringify(getFigure(player, width)?.getTables());
  const { step } = shownEntry;
  const linkedResult = await computeStep(step, await getSharedEngine(), getLinkedState(progress, shownEntry));
  const linkedFigure = step.scene.drawFigure({ ...linkedResult, width, isRevealed: true, setState() {} });
  return JSON.stringify(linkedFigure.getTables()) !== shownTables;
}
