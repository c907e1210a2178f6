import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Gap, Rate } from '../engine/api.ts';
import { appendNote, describeValues } from './captions.ts';
import type { Drawing } from './figure.ts';
import messages from './messages/comparison.gen.ts';
import {
  formatGapLabel,
  formatNonzeroPoints,
  formatOutOf,
  formatPercent,
  isSignificantGap,
} from './rate-format.ts';

export interface ComparisonCell {
  text: string;
  note?: string;
  /** Drawn as a bar, from 0 to 1. */
  share?: number;
  /** Set for a sentence, as opposed to a number. */
  isProse?: boolean;
}

export interface Comparison {
  columns: string[];
  rows: { label: string; cells: ComparisonCell[] }[];
}

export const createRateCell = (rate: Rate): ComparisonCell => ({
  text: formatPercent(rate.value),
  note: formatOutOf(rate.count, rate.total),
  share: rate.value ?? 0,
});

/** `names` are the focus group's and the reference group's. */
export function createGapCell(gap: Gap, names: [string, string]): ComparisonCell {
  if (!isSignificantGap(gap)) return { text: formatGapLabel(gap), share: 0 };
  const { value } = gap.difference;
  return {
    text: formatNonzeroPoints(value),
    note: messages.behind({ group: names[gap.direction === 'lower' ? 0 : 1] }),
    share: Math.abs(value ?? 0),
  };
}

const renderCell = ({ text, note, share, isProse }: ComparisonCell) => html`<td>
  ${isProse ? text : html`<b>${text}</b>`} <small>${note}</small>
  ${share === undefined ? nothing : html`<span class="meter"><i style=${styleMap({ width: `${share * 100}%` })}></i></span>`}
</td>`;

/** A table with one column per model or policy, and one row per metric. */
export function drawComparison({ columns, rows }: Comparison): Drawing {
  const formatCell = ({ text, note }: ComparisonCell) => appendNote(text, note);
  return {
    picture: html`<table class="comparison">
      <thead><tr><td></td>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
      <tbody>${rows.map(({ label, cells }) => html`<tr><th scope="row">${label}</th>${cells.map(renderCell)}</tr>`)}</tbody>
    </table>`,
    description: rows
      .map(({ label, cells }) =>
        describeValues(
          label,
          cells.map((cell, index) => [columns[index] ?? '', formatCell(cell).replace(/\.$/, '')]),
        ),
      )
      .join(' '),
    getTables: () => [
      {
        head: [messages.measure, ...columns],
        rows: rows.map(({ label, cells }) => [label, ...cells.map(formatCell)]),
      },
    ],
  };
}
