import { html } from 'lit';
import { describeValue } from './captions.ts';
import type { Drawing } from './figure.ts';
import { renderGroupSymbol } from './gaps.ts';
import { renderLegend } from './marks.ts';

export interface BoxedPerson {
  group: 0 | 1;
  /** Makes the person a button. */
  selection?: { label: string; isSelected: boolean; onSelect: () => void };
}

export interface Box {
  heading: string;
  people: BoxedPerson[];
  /** The size of each group, as text. */
  counts: string;
}

const renderSymbol = (group: number) =>
  html`<svg width="20" height="20" viewBox="-10 -10 20 20" aria-hidden="true">${renderGroupSymbol(group, 6.5)}</svg>`;

const renderPerson = ({ group, selection }: BoxedPerson) =>
  selection
    ? html`<button aria-label=${selection.label} aria-pressed=${selection.isSelected} @click=${selection.onSelect}>${renderSymbol(group)}</button>`
    : html`<span>${renderSymbol(group)}</span>`;

/** People sorted into boxes, each drawn as their group's symbol. */
export function drawBoxes(boxes: Box[], groupNames: [string, string], head: string[]): Drawing {
  return {
    picture: html`${renderLegend([1, 0].map((group) => ({ symbol: renderSymbol(group), label: groupNames[group] ?? '' })))}
      <div class="boxes">${boxes.map(
        ({
          heading,
          people,
          counts,
        }) => html`<div class=${people.some(({ selection }) => selection) ? 'pickable' : ''}>
          <p><b>${heading}</b> <span>${counts}</span></p>
          <div>${people.toSorted((first, second) => second.group - first.group).map(renderPerson)}</div>
        </div>`,
      )}</div>`,
    description: boxes.map(({ heading, counts }) => describeValue(heading, counts)).join(' '),
    getTables: () => [{ head, rows: boxes.map(({ heading, counts }) => [heading, counts]) }],
  };
}
