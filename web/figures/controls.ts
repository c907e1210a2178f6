import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatExactNumber } from '../i18n/number-format.ts';

// The controls that both a lab's schema and a scene's panel use.

interface SliderSpec {
  label: string;
  min: number;
  max: number;
  step?: number;
  format?: (value: number) => string;
}

export const getInputElement = (event: Event) => event.target as HTMLInputElement;

/** The number of characters that fit in one row of segments at a width of 360 px. */
const MAX_ROW_LENGTH = 37;

/** A label wraps between words inside its segment. The row wraps if no label can, or if that is not enough. */
function needsRowWrap(labels: string[]): boolean {
  const longestWordLengths = labels.map((label) => Math.max(...label.split(' ').map((word) => word.length)));
  const minRowLength = longestWordLengths.reduce((sum, length) => sum + length, 0);
  return minRowLength > MAX_ROW_LENGTH || labels.every((label) => !label.includes(' '));
}

/** A group of radio buttons. `name` must be unique in the document. */
export function renderSegmentedControl<Key extends string>(
  {
    label,
    options,
    name = String(label),
  }: { label: string | TemplateResult; options: Record<Key, string>; name?: string },
  selectedKey: unknown,
  onSelect: (key: Key) => void,
) {
  const isRowWrapped = needsRowWrap(Object.values(options));
  return html`<fieldset class="control"><legend>${label}</legend><div class="segments ${isRowWrapped ? 'wrapped' : ''}">
    ${(Object.keys(options) as Key[]).map(
      (key) => html`<label><input type="radio" name=${name} .checked=${live(key === selectedKey)}
        @change=${() => onSelect(key)} /><span>${options[key]}</span></label>`,
    )}
  </div></fieldset>`;
}

export function renderSwitch(label: string, isOn: boolean, onChange: (isOn: boolean) => void) {
  return html`<label class="control switch"><input type="checkbox" role="switch" .checked=${live(isOn)}
    @change=${(event: Event) => onChange(getInputElement(event).checked)} /><span></span>${label}</label>`;
}

export function renderRangeInput(
  { label, min, max, step = 1, format = formatExactNumber }: SliderSpec,
  value: number,
  onChange: (value: number) => void,
) {
  return html`<input type="range" min=${min} max=${max} step=${step} .value=${live(String(value))}
    aria-label=${label} aria-valuetext=${format(value)}
    @input=${(event: Event) => onChange(getInputElement(event).valueAsNumber)} />`;
}

export function renderSliderControl(spec: SliderSpec, value: number, onChange: (value: number) => void) {
  return html`<div class="control slider">
    <p aria-hidden="true">${spec.label}<b>${(spec.format ?? formatExactNumber)(value)}</b></p>
    ${renderRangeInput(spec, value, onChange)}
  </div>`;
}
