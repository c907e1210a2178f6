import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { renderChips } from '../figures/chips.ts';
import {
  getInputElement,
  renderRangeInput,
  renderSegmentedControl,
  renderSliderControl,
  renderSwitch,
} from '../figures/controls.ts';
import { renderIcon } from '../figures/icons.ts';
import type { Control } from '../framework/schema.ts';
import messages from './messages/element.gen.ts';

export interface Binding {
  name: string;
  value: unknown;
  setValue: (value: unknown) => void;
  limit: number | undefined;
}

type ControlOfKind<Kind extends Control['kind']> = Extract<Control, { kind: Kind }>;

function renderSelect({ label, options }: ControlOfKind<'choice'>, { value, setValue }: Binding) {
  return html`<label class="field">${label}<select @change=${(event: Event) => setValue(getInputElement(event).value)}>
    ${Object.entries(options).map(([key, text]) => html`<option value=${key} .selected=${live(key === value)}>${text}</option>`)}
  </select></label>`;
}

function renderChecklist({ label, options }: ControlOfKind<'checklist'>, { value, setValue }: Binding) {
  const checkedKeys = value as string[];
  const toggleKey = (key: string) =>
    setValue(
      Object.keys(options).filter((optionKey) => checkedKeys.includes(optionKey) !== (optionKey === key)),
    );
  return renderChips(label, Object.entries(options), checkedKeys, toggleKey);
}

// aria-disabled, not disabled: a button that is pressed up to its limit must keep the keyboard's focus.
function renderStepper({ label, back }: ControlOfKind<'stepper'>, { value, setValue, limit = 0 }: Binding) {
  const current = Math.min(Number(value), limit);
  return html`<div class="control buttons">
    <button class="quiet" aria-disabled=${current <= 0} @click=${() => setValue(Math.max(0, current - 1))}>${renderIcon('undo')}${back}</button>
    <button class="action" aria-disabled=${current >= limit} @click=${() => setValue(Math.min(limit, current + 1))}>${label}</button>
  </div>`;
}

function renderReroll({ label }: ControlOfKind<'reroll'>, { value, setValue }: Binding) {
  return html`<div class="control buttons">
    <button class="quiet" @click=${() => setValue(Number(value) + 1)}>${renderIcon('again')}${label}</button>
  </div>`;
}

export function renderControl(
  control: Exclude<Control, { kind: 'timeline' }>,
  binding: Binding,
): TemplateResult {
  switch (control.kind) {
    case 'choice':
      return control.isList
        ? renderSelect(control, binding)
        : renderSegmentedControl({ ...control, name: binding.name }, binding.value, binding.setValue);
    case 'checklist':
      return renderChecklist(control, binding);
    case 'toggle':
      return renderSwitch(control.label, binding.value === true, binding.setValue);
    case 'slider':
      return renderSliderControl(control, Number(binding.value), binding.setValue);
    case 'stepper':
      return renderStepper(control, binding);
    case 'reroll':
      return renderReroll(control, binding);
  }
}

export function renderTimeline(
  control: ControlOfKind<'timeline'>,
  binding: Binding,
  isPlaying: boolean,
  togglePlayback: () => void,
) {
  const currentValue = Number(binding.value);
  const [iconName, text] = isPlaying
    ? (['pause', messages.pause] as const)
    : currentValue < control.max
      ? (['play', messages.play] as const)
      : (['again', messages.replay] as const);
  return html`<div class="timeline">
    <button class="action" @click=${togglePlayback}>${renderIcon(iconName)}${text}</button>
    <button class="quiet" aria-label=${messages.stepForward} aria-disabled=${currentValue >= control.max}
      @click=${() => binding.setValue(Math.min(control.max, currentValue + control.stride))}>${renderIcon('step')}</button>
    ${renderRangeInput(control, Number(binding.value), binding.setValue)}
    <b aria-hidden="true">${control.format(currentValue)}</b>
  </div>`;
}
