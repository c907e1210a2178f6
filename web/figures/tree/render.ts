import { html, nothing, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { getPathFromRoot } from '../../engine/tree-paths.ts';
import { createActivationHandler } from '../keyboard-activation.ts';
import { renderMarkSymbol } from '../marks.ts';
import { BAR_HEIGHT } from './cards.ts';
import type { PositionedCard, TreeLayout } from './layout.ts';
import type { TreeFigure } from './options.ts';

function renderDistributionBar({ distribution, content }: PositionedCard) {
  const yesWidth = distribution.width * content.node.score;
  return svg`
    <rect class="mark-no" x=${distribution.x + yesWidth} y=${distribution.y + 2} width=${distribution.width - yesWidth} height=${BAR_HEIGHT - 4} />
    <rect class="mark-yes" x=${distribution.x} y=${distribution.y} width=${yesWidth} height=${BAR_HEIGHT} rx="2" />`;
}

function renderCard(card: PositionedCard, figure: TreeFigure, isFaded: boolean) {
  const { content, box } = card;
  const action = figure.getAction?.(content.node);
  const classes = [
    'node',
    content.tone,
    isFaded && 'faded',
    figure.isHighlighted?.(content.node) && 'spotlit',
  ];
  return svg`<g transform="translate(${card.x} ${card.y})"><g data-move="node-${content.key}"
    class=${classes.filter(Boolean).join(' ')}
    role=${action ? 'button' : nothing} tabindex=${action ? 0 : nothing}
    aria-expanded=${action?.isExpanded ?? nothing} aria-pressed=${action?.isPressed ?? nothing}
    @click=${action?.onActivate} @keydown=${action && createActivationHandler(action.onActivate)}>
    <rect class="box" x=${box.x} y=${box.y} width=${box.width} height=${box.height} rx="8" />
    ${card.lines.map(
      ({ text, role, font, x, y, anchor }) =>
        svg`<text class=${role} x=${x} y=${y} text-anchor=${anchor} font-size=${font.size} font-weight=${font.weight}>${text}</text> `,
    )}
    ${content.rows ? nothing : renderDistributionBar(card)}
  </g></g>`;
}

function positionRows(card: PositionedCard) {
  const { x, y, columns, pitch } = card.distribution;
  return (card.content.rows ?? []).map((row, index) => ({
    row,
    card,
    x: card.x + x + ((index % columns) + 0.5) * pitch,
    y: card.y + y + (Math.floor(index / columns) + 0.5) * pitch,
  }));
}

function renderRow(
  { row, card, x, y }: ReturnType<typeof positionRows>[number],
  figure: TreeFigure,
  isFaded: boolean,
) {
  const isYes = figure.rows?.isYes(row);
  const isLeaf = card.content.tone === 'yes' || card.content.tone === 'no';
  const isWrong = isLeaf && isYes !== card.content.node.decision;
  return svg`<g class="row ${isFaded ? 'faded' : ''}" transform="translate(${x} ${y})">
    <g data-move="row-${row}" data-from="row-${row}">${renderMarkSymbol({ isYes, isWrong }, card.distribution.pitch - 4)}</g>
  </g>`;
}

export function renderTree(layout: TreeLayout, figure: TreeFigure, label: string, zoom = 1) {
  const path = figure.tracedLeaf === undefined ? undefined : getPathFromRoot(figure.model, figure.tracedLeaf);
  const isFaded = (card: PositionedCard) => path !== undefined && !path.includes(card.content.node);
  const getLinkClass = (card: PositionedCard) => (path && !isFaded(card) ? 'link followed' : 'link');
  // The traced path is rendered last, so that it is on top where links overlap.
  const linkedCards = layout.cards
    .filter((card) => card.link)
    .sort((first, second) => +isFaded(second) - +isFaded(first));

  return html`<svg class="tree" width=${layout.width * zoom} height=${layout.height * zoom}
    viewBox="0 0 ${layout.width} ${layout.height}" role=${figure.getAction ? 'group' : 'img'} aria-label=${label}>
    ${repeat(
      linkedCards,
      (card) => card.content.key,
      (card) =>
        keyed(
          card.link?.path,
          svg`<path class=${getLinkClass(card)} d=${card.link?.path} stroke-width=${card.link?.thickness} />`,
        ),
    )}
    ${repeat(
      layout.cards,
      (card) => card.content.key,
      (card) => renderCard(card, figure, isFaded(card)),
    )}
    ${repeat(
      layout.cards.flatMap(positionRows),
      ({ row }) => row,
      (positionedRow) => renderRow(positionedRow, figure, isFaded(positionedRow.card)),
    )}
  </svg>`;
}
