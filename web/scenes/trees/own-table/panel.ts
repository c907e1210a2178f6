import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { renderChips } from '../../../figures/chips.ts';
import { getInputElement, renderSegmentedControl } from '../../../figures/controls.ts';
import { INITIAL_VIEWPOINT } from '../../../figures/tree/explorer.ts';
import type { SetState, StepContext } from '../../../framework/lab.ts';
import { commonMessages } from '../../../framework/text.ts';
import { createNameOptions, renderMenu, toggleItem } from '../../reading/inputs.ts';
import type { Option } from '../../reading/option.ts';
import { readFileBytes, TABLE_FILE_EXTENSIONS } from '../../reading/read-file.ts';
import { renderReadOptions } from '../../reading/read-options.ts';
import { renderButton } from '../buttons.ts';
import messages from '../messages/ownTable.gen.ts';
import type { TreeState } from '../state.ts';
import { isBinaryOutcome, type OutcomeValue } from './outcome.ts';
import { type OutcomeClass, type OwnTable, SAMPLE_TABLE } from './state.ts';
import { DEFAULT_READ_OPTIONS, type OwnTableView } from './train.ts';

type PanelContext = StepContext<TreeState, OwnTableView> & { setState: SetState<TreeState> };

const updateTable = (setState: SetState<TreeState>, getChange: (ownTable: OwnTable) => Partial<OwnTable>) =>
  setState(({ ownTable }) => ({
    ownTable: { ...ownTable, ...getChange(ownTable) },
    viewpoint: INITIAL_VIEWPOINT,
  }));

/** A picked `File` is unreadable once it changes on disk. If it cannot be copied, its preview reports the error. */
const copyToMemory = (file: File): Promise<File> =>
  readFileBytes(file).then(
    (bytes) => new File([bytes], file.name, { type: file.type }),
    () => file,
  );

function renderSource({ state: { ownTable, inactiveOwnTable }, view, setState }: PanelContext) {
  const openFile = async (event: Event) => {
    const input = getInputElement(event);
    const selectedFile = input.files?.[0];
    if (!selectedFile) return;
    const file = await copyToMemory(selectedFile);
    // Cleared, so that picking the same path again fires `change`.
    input.value = '';
    setState((state) => ({
      ownTable: { ...SAMPLE_TABLE, text: '', file },
      inactiveOwnTable: state.ownTable.file ? state.inactiveOwnTable : state.ownTable,
      viewpoint: INITIAL_VIEWPOINT,
    }));
  };
  const selectSource = (source: keyof typeof messages.panel.sources.options) =>
    setState((state) =>
      state.inactiveOwnTable && !!state.ownTable.file !== (source === 'file')
        ? { ownTable: state.inactiveOwnTable, inactiveOwnTable: state.ownTable, viewpoint: INITIAL_VIEWPOINT }
        : {},
    );
  const editText = (event: Event) => {
    const { value: text } = getInputElement(event);
    updateTable(setState, ({ file }) =>
      file ? {} : { text, features: null, options: DEFAULT_READ_OPTIONS },
    );
  };
  // `ownTable.text` lags behind typing, so it is written to the box only while the box does not have the focus.
  const syncText = (textArea?: Element) => {
    if (textArea instanceof HTMLTextAreaElement && !textArea.matches(':focus'))
      textArea.value = ownTable.text;
  };
  const textBox = html`<label class="field">${messages.panel.paste}
    <textarea rows="6" wrap="off" spellcheck="false" ${ref(syncText)} @input=${editText}></textarea>
  </label>`;

  return html`${inactiveOwnTable ? renderSegmentedControl(messages.panel.sources, ownTable.file ? 'file' : 'text', selectSource) : nothing}
    ${ownTable.file ? html`<p class="file-name">${messages.panel.currentFile({ fileName: html`<bdi>${ownTable.file.name}</bdi>` })}</p>` : textBox}
    <label class="file-picker">${ownTable.file ? messages.panel.openAnother : messages.panel.open}<input type="file" accept=${TABLE_FILE_EXTENSIONS} @change=${openFile} /></label>
    ${renderReadOptions(view.preview, ownTable.options ?? DEFAULT_READ_OPTIONS, (options) => updateTable(setState, () => ({ options, features: null })))}`;
}

function renderClassMenus(otherValues: OutcomeValue[], setState: SetState<TreeState>) {
  const assignClass = (values: string[], outcomeClass: OutcomeClass) =>
    updateTable(setState, ({ valueClasses = [] }) => ({
      valueClasses: new Map([...valueClasses, ...values.map((value) => [value, outcomeClass] as const)]),
    }));
  const options = Object.entries(messages.panel.classes) as Option<OutcomeClass>[];
  const unclassifiedValues = otherValues
    .filter(({ outcomeClass }) => !outcomeClass)
    .map(({ value }) => value);
  return html`<div class="pairs">${otherValues.map(({ value, outcomeClass }) =>
    renderMenu(
      value ? messages.panel.valueClass({ value }) : messages.panel.blankClass,
      options,
      outcomeClass,
      (selectedClass) => assignClass([value], selectedClass),
    ),
  )}</div>
    ${unclassifiedValues.length > 1 ? html`<div class="buttons">${renderButton(messages.panel.restMeanNo, true, () => assignClass(unclassifiedValues, 'no'))}</div>` : nothing}`;
}

export function renderPanel(context: PanelContext) {
  const { state, view, setState } = context;
  const { preview, outcome, values, otherValues, model } = view;
  const columns = preview.table?.columns.map(({ name }) => name);
  const selectOutcome = (name: string) =>
    updateTable(setState, () => ({ outcome: name, positive: '', valueClasses: undefined, features: null }));
  const selectPositive = (positive: string) =>
    updateTable(setState, () => ({ positive, valueClasses: undefined }));
  const toggleFeature = (feature: string) =>
    updateTable(setState, ({ features }) => ({
      features: toggleItem(features ?? model?.features ?? [], feature),
    }));
  const candidates = columns?.filter((name) => name !== outcome) ?? [];

  return html`${state.ownTable.isFromAuthor ? nothing : renderSource(context)}
    <div class="fields">
      ${columns ? renderMenu(messages.panel.outcome, createNameOptions(columns), outcome, selectOutcome) : nothing}
      ${values ? renderMenu(messages.panel.positive, createNameOptions(values), state.ownTable.positive, selectPositive) : nothing}
    </div>
    ${otherValues && !isBinaryOutcome(otherValues) ? renderClassMenus(otherValues, setState) : nothing}
    ${model ? renderChips(commonMessages.features, createNameOptions(candidates), model.features, toggleFeature) : nothing}`;
}
