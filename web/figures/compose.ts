import { html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { formatSentence } from './captions.ts';
import { type Drawing, NARROW_WIDTH } from './figure.ts';

const GUTTER = 24;

function mergeDrawings(parts: Drawing[], picture: Drawing['picture']): Drawing {
  const trees = parts.filter((part) => part.tree);
  return {
    picture,
    tree: trees.length === 1 ? trees[0]?.tree : undefined,
    description: parts.map((part) => part.description).join(' '),
    getTables: () => parts.flatMap((part) => part.getTables()),
  };
}

/** Stacks drawings vertically, and skips those that are absent. */
export function stackDrawings(...optionalParts: (Drawing | false | undefined)[]): Drawing {
  const parts = optionalParts.filter((part) => !!part);
  return mergeDrawings(
    parts,
    html`<div class="stack">${parts.map((part) => html`<div>${part.picture}</div>`)}</div>`,
  );
}

/** `left` at `leftWidth`, and a second drawing in the remaining width. */
export function arrangeSideBySide(
  width: number,
  leftWidth: number,
  left: Drawing,
  drawRight: (width: number) => Drawing,
  alignItems: 'center' | 'start' = 'center',
): Drawing {
  const rightDrawing = drawRight(width - leftWidth - GUTTER);
  const gridStyle = styleMap({
    gridTemplateColumns: `${leftWidth}px minmax(0, 1fr)`,
    columnGap: `${GUTTER}px`,
    alignItems,
  });
  return mergeDrawings(
    [left, rightDrawing],
    html`<div class="beside" style=${gridStyle}><div>${left.picture}</div><div>${rightDrawing.picture}</div></div>`,
  );
}

/** A drawing without a data table, such as a legend or a note. */
export const createDecoration = (picture: Drawing['picture'], description = ''): Drawing => ({
  picture,
  description,
  getTables: () => [],
});

/** `drawing` below `heading`. */
export const addHeading = (heading: string, drawing: Drawing): Drawing => ({
  ...drawing,
  picture: html`<p class="heading">${heading}</p>${drawing.picture}`,
  description: `${/[^.?]$/.test(heading) ? formatSentence(heading) : heading} ${drawing.description}`,
});

/** Two columns of equal width, or a vertical stack in a narrow layout. */
export function arrangeInColumns(
  width: number,
  drawLeft: (width: number) => Drawing,
  drawRight: (width: number) => Drawing,
): Drawing {
  if (width < NARROW_WIDTH) return stackDrawings(drawLeft(width), drawRight(width));
  const columnWidth = Math.floor((width - GUTTER) / 2);
  return arrangeSideBySide(width, columnWidth, drawLeft(columnWidth), drawRight, 'start');
}

/** For an adverse positive decision, such as detention: its marks take the negative colour, and no tick. */
export const markAdverseIf = (isAdverse: boolean, drawing: Drawing): Drawing => ({
  ...drawing,
  picture: html`<div class=${isAdverse ? 'unwelcome' : ''}>${drawing.picture}</div>`,
});
