import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { renderIcon } from './icons.ts';

/** A row of checkboxes. `options` are [key, text]. */
export function renderChips(
  label: string,
  options: (readonly [string, string])[],
  checkedKeys: readonly string[],
  toggleKey: (key: string) => void,
) {
  const renderChip = ([key, text]: readonly [string, string]) => html`<label>
    <input type="checkbox" .checked=${live(checkedKeys.includes(key))} @change=${() => toggleKey(key)} />
    <span>${renderIcon(checkedKeys.includes(key) ? 'tick' : 'box')}${text}</span>
  </label>`;
  return html`<fieldset class="control"><legend>${label}</legend><div class="chips">${options.map(renderChip)}</div></fieldset>`;
}
