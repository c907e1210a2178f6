import { html } from 'lit';
import { appendNote, describeValue } from './captions.ts';
import type { Drawing } from './figure.ts';

export interface ReadoutItem {
  label: string;
  value: string;
  note?: string;
}

/** A row of labelled summary values. */
export function drawReadout(head: [string, string], items: ReadoutItem[]): Drawing {
  const formatItem = ({ value, note }: ReadoutItem) => appendNote(value, note);
  return {
    picture: html`<dl class="readout">${items.map(
      ({ label, value, note }) =>
        html`<div><dt>${label}</dt><dd><b>${value}</b> <small>${note}</small></dd></div>`,
    )}</dl>`,
    description: items.map((item) => describeValue(item.label, formatItem(item))).join(' '),
    getTables: () => [{ head, rows: items.map((item) => [item.label, formatItem(item)]) }],
  };
}
