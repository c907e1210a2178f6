import { html, nothing } from 'lit';
import type { TreeNode } from '../../engine/api.ts';
import { type Drawing, NARROW_WIDTH } from '../figure.ts';
import { renderIcon } from '../icons.ts';
import { renderLegend } from '../marks.ts';
import messages from '../messages/treeExplorer.gen.ts';
import { pannable } from '../pannable.ts';
import { buildTreeContent, getNodeKey } from './content.ts';
import { computeHorizontalLayout, computeOutlineLayout } from './layout.ts';
import type { TreeFigure } from './options.ts';
import { drawLayout, getBarLegend } from './tree.ts';

/** The expansion and zoom state of a large tree. */
export interface TreeViewpoint {
  /** Nodes above this depth are open. Null opens as many levels as fit. */
  openDepth: number | null;
  /** The keys of the nodes whose state is the opposite of what `openDepth` gives. */
  toggled: readonly string[];
  zoom: number;
}

export const INITIAL_VIEWPOINT: TreeViewpoint = { openDepth: null, toggled: [], zoom: 1 };

const CARD_WIDTH = 174;
const ALL_LEVELS = 1000;
const SCROLLBAR_WIDTH = 16;
const ZOOM_STEP = 1.3;
const MIN_ZOOM = 0.15;
const MAX_ZOOM = 2;

const computeLayout = (figure: TreeFigure) =>
  figure.width < NARROW_WIDTH
    ? computeOutlineLayout(buildTreeContent(figure), figure.width)
    : computeHorizontalLayout(buildTreeContent(figure), CARD_WIDTH);

function getFittingDepth(figure: TreeFigure): number {
  const MAX_HEIGHT = 620;
  let depth = 1;
  for (; depth < figure.model.depth; depth++) {
    const { width, height } = computeLayout({ ...figure, isOpen: (node) => node.depth <= depth });
    if (width > figure.width || height > MAX_HEIGHT) break;
  }
  return depth;
}

/** A tree of any size. Its nodes open and close; on a wide screen it also zooms and pans. */
export function drawTreeExplorer(
  baseFigure: TreeFigure,
  viewpoint: TreeViewpoint,
  onChange: (viewpoint: TreeViewpoint) => void,
): Drawing {
  const collapsibleFigure: TreeFigure = { ...baseFigure, closedAs: 'fold' };
  const { model, width } = baseFigure;
  const { toggled, zoom } = viewpoint;
  const openDepth = viewpoint.openDepth ?? getFittingDepth(collapsibleFigure);
  const isOpen = (node: TreeNode) => node.depth < openDepth !== toggled.includes(getNodeKey(model, node));
  const toggleNode = (key: string) =>
    onChange({
      zoom,
      openDepth,
      toggled: toggled.includes(key) ? toggled.filter((toggledKey) => toggledKey !== key) : [...toggled, key],
    });

  const figure: TreeFigure = {
    ...collapsibleFigure,
    isOpen,
    getAction: (node) =>
      node.children.length > 0
        ? { isExpanded: isOpen(node), onActivate: () => toggleNode(getNodeKey(model, node)) }
        : undefined,
  };
  const layout = computeLayout(figure);
  const canZoom = width >= NARROW_WIDTH;
  const drawing = drawLayout(figure, layout, canZoom ? zoom : 1);

  const fittingZoom = Math.min(1, (width - SCROLLBAR_WIDTH) / layout.width);
  const createZoomHandler = (requestedZoom: number) => () =>
    onChange({ ...viewpoint, zoom: Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, requestedZoom)) });
  const createExpandHandler = (depth: number) => () => onChange({ openDepth: depth, toggled: [], zoom: 1 });
  const zoomButtons = html`
    <button class="quiet" aria-label=${messages.zoomOut} @click=${createZoomHandler(zoom / ZOOM_STEP)}>${renderIcon('minus')}</button>
    <button class="quiet" aria-label=${messages.zoomIn} @click=${createZoomHandler(zoom * ZOOM_STEP)}>${renderIcon('plus')}</button>
    <button class="quiet" @click=${createZoomHandler(fittingZoom)}>${messages.fitWidth}</button>`;

  return {
    ...drawing,
    picture: html`<div class="toolbar">
        <b>${messages.size({ leafCount: model.leaves })}</b>
        <button class="quiet" @click=${createExpandHandler(ALL_LEVELS)}>${messages.openAll}</button>
        <button class="quiet" @click=${createExpandHandler(1)}>${messages.closeAll}</button>
        ${canZoom ? zoomButtons : nothing}
      </div>
      <div class="viewport" role="region" tabindex="0" aria-label=${messages.viewport} ${pannable(zoom)}>
        ${drawing.picture}
      </div>
      ${renderLegend(getBarLegend(baseFigure.labels))}`,
  };
}
