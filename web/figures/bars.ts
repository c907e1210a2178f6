import { html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { appendNote, describeValues } from './captions.ts';
import type { Drawing } from './figure.ts';

export interface Bar {
  label: string;
  /** From 0 to 1. */
  length: number;
  value: string;
  /** A short annotation beside the value. */
  note?: string;
  isCurrent?: boolean;
}

export interface BarsFigure {
  heading: string;
  /** The table view's headings for the labels and the values. */
  head: [string, string];
  bars: Bar[];
  /** Colours the bars as shares of the second group, or of positive decisions. */
  tone?: 'group' | 'yes';
}

export function drawBars({ heading, head, bars, tone }: BarsFigure): Drawing {
  const rows = bars.map(({ label, value, note }): [string, string] => [label, appendNote(value, note)]);
  return {
    picture: html`<div class="bars ${tone ? `share-${tone}` : ''}">
      <p class="heading">${heading}</p>
      <ul>${bars.map(
        (bar) => html`<li class=${bar.isCurrent ? 'current' : ''}>
          <span>${bar.label}</span>
          <span class="bar"><i style=${styleMap({ width: `${bar.length * 100}%` })}></i></span>
          <span><b>${bar.value}</b> <small>${bar.note}</small></span>
        </li>`,
      )}</ul>
    </div>`,
    description: describeValues(heading, rows),
    getTables: () => [{ head, rows }],
  };
}
