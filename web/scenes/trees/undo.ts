import { html } from 'lit';
import { renderIcon } from '../../figures/icons.ts';
import type { SetState } from '../../framework/lab.ts';
import { renderButton } from './buttons.ts';
import messages from './messages/controls.gen.ts';
import type { TreeState } from './state.ts';

/**
 * "Undo" and "Start again" for the list of actions in `state[field]`. "Start again" pushes the list onto
 * `clearedLists`, and "Undo" pops it once the current list is empty.
 */
export function renderUndoButtons<
  Field extends string,
  State extends TreeState & Record<Field, readonly unknown[]>,
>(field: Field, state: State, setState: SetState<State>) {
  const createChange = (actions: readonly unknown[], clearedLists: TreeState['clearedLists']) =>
    ({ [field]: actions, clearedLists }) as Partial<State>;
  const undoAction = ({ [field]: actions, clearedLists }: State) =>
    actions.length > 0
      ? createChange(actions.slice(0, -1), clearedLists)
      : createChange(clearedLists.at(-1) ?? [], clearedLists.slice(0, -1));
  const clearActions = ({ [field]: actions, clearedLists }: State) =>
    actions.length > 0 ? createChange([], [...clearedLists, actions]) : {};
  const hasActions = state[field].length > 0;
  return html`${renderButton(html`${renderIcon('undo')}${messages.undo}`, hasActions || state.clearedLists.length > 0, () => setState(undoAction))}
    ${renderButton(messages.reset, hasActions, () => setState(clearActions))}`;
}
