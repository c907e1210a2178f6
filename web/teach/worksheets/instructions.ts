import { html } from 'lit';
import type { Lab, Step } from '../../framework/lab.ts';
import type { Control } from '../../framework/schema.ts';
import type { AnyState } from '../../framework/state.ts';
import { getStepState, type Task } from '../../framework/worksheet.ts';
import { formatExactNumber } from '../../i18n/number-format.ts';
import messages from '../messages/worksheets.gen.ts';

const { instructions } = messages;

function formatInstruction(control: Control | undefined, value: unknown) {
  switch (control?.kind) {
    case 'choice':
      return instructions.set({ control: control.label, value: control.options[String(value)] ?? '' });
    case 'toggle':
      return instructions.toggle({ control: control.label, isOn: Boolean(value) });
    case 'slider':
      return instructions.set({
        control: control.label,
        value: (control.format ?? formatExactNumber)(Number(value)),
      });
    case 'timeline':
      return instructions.play({ value: control.format(Number(value)) });
    default:
      throw new TypeError(`Unsupported control kind in a worksheet reading: ${control?.kind}`);
  }
}

/** One instruction for each control that the reading sets, with the control's label at `step`. */
export function renderInstructions(
  lab: Lab,
  step: Step<AnyState>,
  { settings, panelControl, changes }: Task['readings'][number],
) {
  const labels = step.getControlLabels?.(getStepState(lab, step, changes));
  const formatFieldInstruction = ([name, value]: [string, unknown]) => {
    const control = lab.schema[name]?.control;
    return formatInstruction(control && { ...control, label: labels?.[name] ?? control.label }, value);
  };
  const sentences = panelControl
    ? [instructions.set({ control: panelControl[0], value: panelControl[1] })]
    : Object.entries(settings).map(formatFieldInstruction);
  return sentences.map((sentence) => html`<span class="instruction">${sentence}</span> `);
}
