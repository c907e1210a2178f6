import { stackDrawings } from '../../figures/compose.ts';
import type { Scene } from '../../framework/lab.ts';
import {
  drawGainBars,
  drawSubjectTable,
  drawSubjectTree,
  drawTableWithTree,
  isRowInNode,
} from './drawings.ts';
import messages from './messages/figures.gen.ts';
import type { TreeState } from './state.ts';
import type { Subject } from './subject.ts';
import { listSplitNodes, trainOnSubject } from './training.ts';
import type { GrowthView } from './views.ts';

function formatTitle({ visibleSplitCount, splits }: GrowthView): string {
  const { unsplit, partial, complete } = messages.growthTitle;
  if (visibleSplitCount === splits.length) return complete;
  return visibleSplitCount === 0 ? unsplit : partial({ splitCount: visibleSplitCount });
}

/** The tree after its first `splitsShown` splits. */
export const createGrowthScene = <State extends TreeState>(subject: Subject): Scene<State, GrowthView> => ({
  async computeView(engine, state) {
    const trainedTree = await trainOnSubject(engine, subject, state);
    const splits = listSplitNodes(trainedTree.model);
    const visibleSplitCount = Math.min(state.splitsShown, splits.length);
    const node = splits[visibleSplitCount - 1];
    const lastSplit = node && {
      node,
      candidates: await engine.engine.candidates(trainedTree.model, node.id),
    };
    return { ...trainedTree, splits, visibleSplitCount, lastSplit };
  },

  drawFigure({ state, view, width }) {
    const { lastSplit } = view;
    const table = drawSubjectTable(subject, view.rows, {
      columns: subject.features.filter((feature) => state.features.includes(feature)),
      isRowHighlighted: (_, row) => !!lastSplit?.node.depth && isRowInNode(view, row, lastSplit.node),
    });
    const drawTreePane = (treeWidth: number) =>
      stackDrawings(
        drawSubjectTree(subject, view, {
          width: treeWidth,
          height: 340,
          isOpen: (node) => node.id <= (lastSplit?.node.id ?? -1),
          isHighlighted: (node) => node === lastSplit?.node,
        }),
        lastSplit &&
          drawGainBars(subject, lastSplit.candidates, lastSplit.node.impurity, lastSplit.node.feature),
      );
    return {
      title: formatTitle(view),
      source: subject.messages.source,
      ...drawTableWithTree(width, table, drawTreePane),
    };
  },
});
