// The controls of a player's shown entry.
import { html, nothing } from 'lit';
import type { Player } from '../player/player.ts';
import { wouldResetCloseTable } from '../player/progress/progress.ts';
import { findTimeline, isPlaying } from '../player/state.ts';
import { type Binding, renderControl, renderTimeline } from './controls.ts';
import messages from './messages/element.gen.ts';
import { createStateSetter } from './step-figure.ts';

const createBinding = (player: Player, name: string): Binding => ({
  name,
  value: player.getValues()[name],
  setValue: (value) => player.dispatch({ type: 'change', change: { [name]: value } }),
  limit: player.state.result?.limit,
});

export function renderStepControls(player: Player) {
  const { shownEntry, result } = player.state;
  const { step } = shownEntry;
  const values = player.getValues();
  const hiddenNames = step.listHiddenControls?.(values) ?? [];
  const labels = step.getControlLabels?.(values) ?? {};
  const renderFields = (names: readonly string[] = []) =>
    names.flatMap((name) => {
      const control = step.schema[name]?.control;
      return control && control.kind !== 'timeline' && !hiddenNames.includes(name)
        ? [renderControl({ ...control, label: labels[name] ?? control.label }, createBinding(player, name))]
        : [];
    });
  const [mainControls, moreControls] = [renderFields(step.controls), renderFields(step.moreControls)];
  const panel = result && step.scene.renderPanel?.({ ...result, setState: createStateSetter(player) });
  if (!panel && mainControls.length + moreControls.length === 0) return nothing;
  return html`<div class="controls">
    ${panel ? html`<div class="panel" tabindex="-1">${panel}</div>` : nothing}
    ${mainControls}
    ${moreControls.length > 0 ? html`<details><summary>${messages.moreControls}</summary><div class="controls">${moreControls}</div></details>` : nothing}
  </div>`;
}

export function renderStepTimeline(player: Player) {
  const timeline = findTimeline(player.state);
  const togglePlayback = () => player.dispatch({ type: 'togglePlayback' });
  return (
    timeline &&
    renderTimeline(
      timeline.control,
      createBinding(player, timeline.name),
      isPlaying(player.state),
      togglePlayback,
    )
  );
}

/** One button resets and undoes, so that it keeps the focus. It ignores the second click of a double click. */
export function renderResetButton({ state: { progress, shownEntry }, dispatch }: Player) {
  const canUndo = progress.lastReset?.entry === shownEntry;
  if (!canUndo && !progress.changes.has(shownEntry.id)) return nothing;
  const onClick = ({ detail }: MouseEvent) => detail > 1 || dispatch({ type: 'toggleReset' });
  return html`<button class="link reset" @click=${onClick}>${canUndo ? messages.undoReset : messages.reset}</button>`;
}

/** A reset that would close the reader's own table is offered only in the failure message. */
export function renderStepReset(player: Player) {
  const { errorMessage, progress, shownEntry } = player.state;
  return errorMessage !== undefined || wouldResetCloseTable(progress, shownEntry)
    ? nothing
    : renderResetButton(player);
}
