import { html, svg } from 'lit';
import { describeValue } from './captions.ts';
import { type Drawing, NARROW_WIDTH } from './figure.ts';
import { type Mark, renderMarkSymbol } from './marks.ts';

export interface MarkGrid {
  heading: string;
  /** A summary of the marks, such as "85% right". */
  summary: string;
  marks: Mark[];
  width: number;
  /** The maximum number of marks in a row. */
  columns: number;
}

/** One mark per record, in reading order. */
export function drawMarkGrid({ heading, summary, marks, width, ...grid }: MarkGrid): Drawing {
  const columns = Math.min(grid.columns, width < NARROW_WIDTH ? 25 : 50);
  const pitch = width / columns;
  return {
    picture: html`<p class="heading">${heading}: <span class="plain">${summary}</span></p>
      <svg class="mark-grid" width=${width} height=${Math.ceil(marks.length / columns) * pitch} aria-hidden="true">
        ${marks.map(
          (markSpec, index) =>
            svg`<g transform="translate(${((index % columns) + 0.5) * pitch} ${(Math.floor(index / columns) + 0.5) * pitch})">${renderMarkSymbol(markSpec, pitch * 0.78 - 1.5)}</g>`,
        )}
      </svg>`,
    description: describeValue(heading, summary),
    getTables: () => [],
  };
}
