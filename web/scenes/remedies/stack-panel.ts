import { html, nothing } from 'lit';
import { renderChips } from '../../figures/chips.ts';
import { renderIcon } from '../../figures/icons.ts';
import type { SetState } from '../../framework/lab.ts';
import type { StackComparison } from './comparison.ts';
import { renderDragSlider } from './drag-slider.ts';
import messages from './messages/controls.gen.ts';
import { saveRecord } from './record.ts';
import { RATIO_SCALE, STRENGTH_SCALE } from './slider-scales.ts';
import {
  DEFAULT_RATIO,
  getStackKey,
  listRemedies,
  PREPROCESSING_REMEDIES,
  type RemedyName,
  type Stack,
  THRESHOLD_REMEDIES,
} from './stack.ts';
import { getRemedyLabel, renderRemedySummary } from './stack-text.ts';
import { MAX_TRIED_STACKS, type RemedyState } from './state.ts';

/** The change that moves `remedyStack`, unless it is empty, to the front of `remediesTried`. */
function pushToHistory({ remedyStack, remediesTried }: RemedyState): Partial<RemedyState> {
  const key = getStackKey(remedyStack);
  if (key === getStackKey({})) return {};
  const otherStacks = remediesTried.filter((stack) => getStackKey(stack) !== key);
  return { remediesTried: [remedyStack, ...otherStacks].slice(0, MAX_TRIED_STACKS) };
}

const createOptions = (names: readonly RemedyName[]) =>
  names.map((name) => [name, getRemedyLabel(name)] as const);

export const renderRecordButton = (comparison: StackComparison) =>
  html`<button class="quiet" @click=${() => saveRecord(comparison)}>${renderIcon('download')}${messages.saveRecord}</button>`;

export function renderStackPanel(stack: Stack, comparison: StackComparison, setState: SetState<RemedyState>) {
  // An intermediate value of a drag does not enter the history.
  const updateStack = (getChange: (currentStack: Stack) => Stack, isSameDrag = false) =>
    setState((state) => ({
      remedyStack: { ...state.remedyStack, ...getChange(state.remedyStack) },
      ...(!isSameDrag && pushToHistory(state)),
    }));
  const renderSlider = (scale: typeof RATIO_SCALE, field: 'strength' | 'ratio', defaultValue: number) =>
    renderDragSlider(scale, stack[field] ?? defaultValue, (value, isSameDrag) =>
      updateStack(() => ({ [field]: value }), isSameDrag),
    );
  const togglePreprocessing = (key: string) =>
    updateStack(({ before = [] }) => ({
      before: PREPROCESSING_REMEDIES.filter((name) => before.includes(name) !== (name === key)),
    }));
  const togglePostprocessing = (key: string) =>
    updateStack(({ recalibrate, cut }) =>
      key === 'recalibrate'
        ? { recalibrate: !recalibrate }
        : { cut: THRESHOLD_REMEDIES.find((name) => name === key && name !== cut) },
    );
  const selectedRemedies = listRemedies(stack);

  return html`${renderChips(messages.before, createOptions(PREPROCESSING_REMEDIES), selectedRemedies, togglePreprocessing)}
    ${renderSlider(STRENGTH_SCALE, 'strength', 0)}
    ${renderChips(messages.after, createOptions(['recalibrate', ...THRESHOLD_REMEDIES]), selectedRemedies, togglePostprocessing)}
    ${stack.cut === 'nudge' ? renderSlider(RATIO_SCALE, 'ratio', DEFAULT_RATIO) : nothing}
    <ul class="in-use">${listRemedies(comparison.current.stack).map((name) => html`<li>${renderRemedySummary(name)}</li>`)}</ul>
    <div class="buttons">${renderRecordButton(comparison)}</div>`;
}
