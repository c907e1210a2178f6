import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { Drawing } from '../../figures/figure.ts';
import { renderIcon } from '../../figures/icons.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { drawSubjectTable, isPositiveRow } from './drawings.ts';
import { type Edit, type EditedRow, MAX_CATEGORY_LENGTH, parseNumberEdit } from './edit-log.ts';
import messages from './messages/editor.gen.ts';
import { formatCell, type Subject } from './subject.ts';

export interface TableEditor {
  subject: Subject;
  editedRows: EditedRow[];
  features: string[];
  /** The key of the cell that shows a text input for a new category. */
  activeCellKey: string | null;
  setActiveCell: (cellKey: string | null) => void;
  appendEdit: (edit: Edit) => void;
}

const getInputValue = (event: Event) => (event.target as HTMLInputElement).value;
const isChanged = ({ subject }: TableEditor, { id, row }: EditedRow, column: string) =>
  row[column] !== subject.rows[id]?.[column];

const getErrorId = (id: number, column: string) => `problem-${id}-${column}`;

function renderErrors({ subject, features }: TableEditor, { id, row, invalidInputs }: EditedRow) {
  const columns = features.filter((column) => column in invalidInputs);
  const renderError = (column: string) => {
    const [min, max] = subject.ranges[column] ?? [0, 0];
    const value = formatCell(row[column]);
    return html`<span class="problem" id=${getErrorId(id, column)} role="alert">${joinSentences(
      messages.outOfRange({ column: subject.messages.getFeatureName(column), min, max }),
      value ? messages.keptValue({ value }) : messages.keptBlank,
    )}</span>`;
  };
  return columns.length > 0 ? html`${columns.map(renderError)}` : undefined;
}

function renderNumberCell(
  editor: TableEditor,
  { id, row, invalidInputs }: EditedRow,
  column: string,
  label: string,
  range: [number, number],
) {
  const invalidInput = invalidInputs[column];
  // Not `live`: a redraw must not overwrite uncommitted input.
  return html`<input inputmode="decimal" size="3" aria-label=${label} .value=${invalidInput ?? String(row[column] ?? '')}
      aria-invalid=${invalidInput !== undefined} aria-describedby=${invalidInput === undefined ? nothing : getErrorId(id, column)}
      @change=${(event: Event) => editor.appendEdit(parseNumberEdit(id, column, getInputValue(event), range))} />`;
}

function renderCategoryCell(editor: TableEditor, { id, row }: EditedRow, column: string, label: string) {
  const cellKey = `${id} ${column}`;
  const setValue = (text: string) =>
    editor.appendEdit({ kind: 'cell', id, column, value: text.trim() || null });
  if (editor.activeCellKey === cellKey) {
    return html`<input data-takes-focus size="6" maxlength=${MAX_CATEGORY_LENGTH} aria-label=${label}
      @change=${(event: Event) => setValue(getInputValue(event))} @blur=${() => editor.setActiveCell(null)} />`;
  }
  const knownValues = [...editor.subject.rows, ...editor.editedRows.map((editedRow) => editedRow.row)].map(
    (knownRow) => knownRow[column],
  );
  const options = [...new Set([...knownValues.filter((value) => value !== null).map(String), ''])];
  const handleChange = (event: Event) => {
    const selectedValue = options[(event.target as HTMLSelectElement).selectedIndex];
    if (selectedValue === undefined) editor.setActiveCell(cellKey);
    else setValue(selectedValue);
  };
  return html`<select aria-label=${label} @change=${handleChange}>
    ${options.map((option) => html`<option .selected=${live(option === (row[column] ?? ''))}>${option || messages.blank}</option>`)}
    <option>${messages.other}</option>
  </select>`;
}

/** The `outcomeToggle` option of a table, which makes each outcome cell a toggle button. */
export function createLabelToggle(
  subject: Subject,
  editedRows: EditedRow[],
  appendEdit: (edit: Edit) => void,
) {
  const { column, yes, no } = subject.outcome;
  return {
    getLabel: (index: number) => messages.flipRow({ rowNumber: index + 1 }),
    isChanged: (index: number) =>
      editedRows[index]?.row[column] !== subject.rows[editedRows[index]?.id ?? -1]?.[column],
    onToggle(index: number) {
      const editedRow = editedRows[index];
      if (editedRow)
        appendEdit({
          kind: 'cell',
          id: editedRow.id,
          column,
          value: isPositiveRow(subject, editedRow.row) ? no : yes,
        });
    },
  };
}

/** A table with an input in every cell. Cells that differ from `subject.rows` are highlighted. */
export function drawEditableTable(editor: TableEditor): Drawing {
  const { subject, editedRows } = editor;
  const renderCell = (index: number, column: string) => {
    const editedRow = editedRows[index];
    if (!editedRow) return html``;
    const label = messages.cell({ column: subject.messages.getFeatureName(column), rowNumber: index + 1 });
    const range = subject.ranges[column];
    const input = range
      ? renderNumberCell(editor, editedRow, column, label, range)
      : renderCategoryCell(editor, editedRow, column, label);
    return html`<span class="cell ${isChanged(editor, editedRow, column) ? 'changed' : ''}">${keyed(editedRow.id, input)}</span>`;
  };
  const renderRemoveButton = (
    index: number,
  ) => html`<button class="remove" data-single-press aria-label=${messages.removeRow({ rowNumber: index + 1 })} aria-disabled=${editedRows.length === 1}
    @click=${() => editedRows.length > 1 && editor.appendEdit({ kind: 'remove', id: editedRows[index]?.id ?? -1 })}>${renderIcon('close')}</button>`;

  const table = drawSubjectTable(
    subject,
    editedRows.map(({ row }) => row),
    {
      columns: editor.features,
      renderCell,
      renderRowNote: (index) => editedRows[index] && renderErrors(editor, editedRows[index]),
      outcomeToggle: createLabelToggle(subject, editedRows, editor.appendEdit),
      rowAction: { heading: messages.removeHeading, render: renderRemoveButton },
    },
  );
  return { ...table, picture: html`<div class="editor">${table.picture}</div>` };
}
