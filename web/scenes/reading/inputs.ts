import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import messages from './messages/inputs.gen.ts';
import type { Option } from './option.ts';

// Controls whose options come from the user's table, and so cannot be in a schema.

export const createNameOptions = (names: readonly string[]): Option<string>[] =>
  names.map((name) => [name, name]);

/** Shows `placeholder` unless `selectedKey` is the key of an option. */
export function renderMenu<Key>(
  label: string,
  options: Option<Key>[],
  selectedKey: unknown,
  onSelect: (key: Key) => void,
  placeholder = messages.placeholder,
) {
  const hasSelection = options.some(([key]) => key === selectedKey);
  const handleChange = (event: Event) => {
    const option = options[Number((event.target as HTMLSelectElement).value)];
    if (option) onSelect(option[0]);
  };
  return html`<label class="field">${label}<select @change=${handleChange}>
    ${hasSelection ? nothing : html`<option disabled .selected=${live(true)}>${placeholder}</option>`}
    ${options.map(([key, text], index) => html`<option value=${index} .selected=${live(key === selectedKey)}>${text}</option>`)}
  </select></label>`;
}

/** `onCommit` is called on blur or Enter, and may return a validation message. A new `key` recreates the input. */
export function renderTextInput(label: string, value: string, onCommit: (text: string) => unknown, key = '') {
  const handleChange = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const validationMessage = onCommit(input.value.trim());
    input.setCustomValidity(typeof validationMessage === 'string' ? validationMessage : '');
    input.reportValidity();
  };
  return html`<label class="field">${label}${keyed(
    key,
    html`<input type="text" dir="auto" autocomplete="off" spellcheck="false" .value=${value} @change=${handleChange} />`,
  )}</label>`;
}

export const toggleItem = <Item>(items: readonly Item[], item: Item): Item[] =>
  items.includes(item) ? items.filter((existingItem) => existingItem !== item) : [...items, item];
