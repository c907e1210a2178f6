import type { Row } from '../../engine/api.ts';
import type { Subject } from './subject.ts';

export const MAX_CATEGORY_LENGTH = 80;

/** One entry in the edit log, which is serialised in links. Undo removes the last entry. Row ids are stable. */
export type Edit =
  | { kind: 'cell'; id: number; column: string; value: Row[string] }
  /** Invalid input. The cell displays `typed`, and training uses its previous value. */
  | { kind: 'typo'; id: number; column: string; typed: string }
  | { kind: 'add'; row: Row }
  | { kind: 'remove'; id: number }
  | { kind: 'switch'; feature: string };

export interface EditedRow {
  /** The index in `subject.rows`. An added row gets the next unused index. */
  id: number;
  row: Row;
  invalidInputs: Record<string, string>;
}

export function applyEdits(subject: Subject, initialFeatures: readonly string[], edits: readonly Edit[]) {
  const rows = new Map<number, EditedRow>(
    subject.rows.map((row, id) => [id, { id, row: { ...row }, invalidInputs: {} }]),
  );
  const features = new Set(initialFeatures);
  let nextId = subject.rows.length;

  for (const edit of edits) {
    if (edit.kind === 'switch') {
      if (!features.delete(edit.feature)) features.add(edit.feature);
    } else if (edit.kind === 'add') {
      rows.set(nextId, { id: nextId++, row: { ...edit.row }, invalidInputs: {} });
    } else if (edit.kind === 'remove') {
      if (rows.size > 1) rows.delete(edit.id);
    } else {
      const editedRow = rows.get(edit.id);
      if (!editedRow) continue;
      delete editedRow.invalidInputs[edit.column];
      if (edit.kind === 'typo') editedRow.invalidInputs[edit.column] = edit.typed;
      else editedRow.row[edit.column] = edit.value;
    }
  }
  return {
    editedRows: [...rows.values()],
    features: subject.features.filter((feature) => features.has(feature)),
  };
}

/** The edit for `input` in a numeric cell. Empty input is a missing value. A comma is a decimal separator. */
export function parseNumberEdit(
  id: number,
  column: string,
  input: string,
  [min, max]: [number, number],
): Edit {
  const text = input.trim().replace(',', '.');
  if (text === '') return { kind: 'cell', id, column, value: null };
  const value = /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
  return value >= min && value <= max
    ? { kind: 'cell', id, column, value }
    : { kind: 'typo', id, column, typed: input };
}
