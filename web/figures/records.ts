import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Row } from '../engine/api.ts';
import type { Drawing } from './figure.ts';
import { renderInlineMark } from './marks.ts';

export interface RecordsFigure {
  rows: Row[];
  columns: string[];
  getColumnName: (column: string) => string;
  outcome?: { heading: string; yes: string; no: string; isYes: (row: Row) => boolean };
  description: string;
  /** Columns to highlight. */
  highlightedColumns?: readonly string[];
  /** Columns that are excluded from training. */
  hiddenColumns?: readonly string[];
  isRowHighlighted?: (row: Row, index: number) => boolean;
  /** Replaces a cell's text, such as with an input. */
  renderCell?: (index: number, column: string) => TemplateResult;
  /** Content for a full-width row below the row at `index`. */
  renderRowNote?: (index: number) => TemplateResult | undefined;
  /** A last column, for a button. */
  rowAction?: { heading: string; render: (index: number) => TemplateResult };
  /** Makes each outcome a button that toggles it. */
  outcomeToggle?: {
    getLabel: (index: number) => string;
    isChanged: (index: number) => boolean;
    onToggle: (index: number) => void;
  };
}

/** A small table of records. Its marks are the start positions of a tree's animated marks. */
export function drawRecords(figure: RecordsFigure): Drawing {
  const { rows, columns, outcome, outcomeToggle, rowAction } = figure;
  const getOutcomeLabel = (row: Row) => (outcome?.isYes(row) ? outcome.yes : (outcome?.no ?? ''));
  const getColumnClasses = (column: string) =>
    classMap({
      spotlit: figure.highlightedColumns?.includes(column) ?? false,
      withheld: figure.hiddenColumns?.includes(column) ?? false,
    });

  const renderOutcomeCell = (row: Row, index: number) => {
    const content = html`${renderInlineMark({ isYes: outcome?.isYes(row) }, 16, `row-${index}`)}<span>${getOutcomeLabel(row)}</span>`;
    if (!outcomeToggle) return html`<span class="answer">${content}</span>`;
    return html`<button class="answer" aria-pressed=${outcomeToggle.isChanged(index)}
      aria-label="${getOutcomeLabel(row)}. ${outcomeToggle.getLabel(index)}" @click=${() => outcomeToggle.onToggle(index)}>${content}</button>`;
  };

  const renderNoteRow = (index: number) => {
    const note = figure.renderRowNote?.(index);
    return note ? html`<tr><td colspan=${columns.length + 2}>${note}</td></tr>` : nothing;
  };

  return {
    picture: html`<table class="records">
      <thead><tr>
        ${columns.map((column) => html`<th scope="col" class=${getColumnClasses(column)}>${figure.getColumnName(column)}</th>`)}
        ${outcome ? html`<th scope="col">${outcome.heading}</th>` : nothing}
        ${rowAction ? html`<th scope="col"><span class="unseen">${rowAction.heading}</span></th>` : nothing}
      </tr></thead>
      <tbody>${rows.map(
        (row, index) => html`<tr class=${figure.isRowHighlighted?.(row, index) ? 'spotlit' : nothing}>
          ${columns.map((column) => html`<td class=${getColumnClasses(column)}>${figure.renderCell?.(index, column) ?? row[column]}</td>`)}
          ${outcome ? html`<td>${renderOutcomeCell(row, index)}</td>` : nothing}
          ${rowAction ? html`<td>${rowAction.render(index)}</td>` : nothing}
        </tr>${renderNoteRow(index)}`,
      )}</tbody>
    </table>`,
    description: figure.description,
    getTables: () => [
      {
        head: [...columns.map(figure.getColumnName), ...(outcome ? [outcome.heading] : [])],
        rows: rows.map((row) => [
          ...columns.map((column) => row[column] ?? ''),
          ...(outcome ? [getOutcomeLabel(row)] : []),
        ]),
      },
    ],
  };
}
