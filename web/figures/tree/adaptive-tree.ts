import { createDecoration, stackDrawings } from '../compose.ts';
import type { Drawing } from '../figure.ts';
import { renderLegend } from '../marks.ts';
import { drawTreeExplorer, type TreeViewpoint } from './explorer.ts';
import type { TreeFigure } from './options.ts';
import { drawTree, getBarLegend } from './tree.ts';

const MAX_TOP_DOWN_LEAF_COUNT = 6;

/** Draws a tree of unknown size: in full if it is small, and otherwise in the explorer. */
export function drawAdaptiveTree(
  figure: TreeFigure,
  viewpoint: TreeViewpoint,
  setState: (change: { viewpoint: TreeViewpoint }) => void,
): Drawing {
  if (figure.model.leaves <= MAX_TOP_DOWN_LEAF_COUNT)
    return stackDrawings(drawTree(figure), createDecoration(renderLegend(getBarLegend(figure.labels))));
  return drawTreeExplorer(figure, viewpoint, (nextViewpoint) => setState({ viewpoint: nextViewpoint }));
}
