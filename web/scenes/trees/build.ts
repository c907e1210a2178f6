import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Choice, TreeModel, TreeNode } from '../../engine/api.ts';
import { getBranchIndices } from '../../engine/tree-paths.ts';
import { stackDrawings } from '../../figures/compose.ts';
import type { Scene } from '../../framework/lab.ts';
import { formatExactNumber } from '../../i18n/number-format.ts';
import { renderButton, renderFeatureButtons, renderSinglePress } from './buttons.ts';
import {
  drawScoreComparison,
  drawSubjectTable,
  drawSubjectTree,
  drawTableWithTree,
  isRowInNode,
} from './drawings.ts';
import messages from './messages/exploration.gen.ts';
import type { TreeState } from './state.ts';
import type { Subject } from './subject.ts';
import { listSplitNodes, listUnplannedNodes, trainAndAudit } from './training.ts';
import { renderUndoButtons } from './undo.ts';
import type { BuildView } from './views.ts';

const hasPath = (model: TreeModel, node: TreeNode, path: readonly number[] | null | undefined) =>
  getBranchIndices(model, node.id).join() === path?.join();

function renderThresholdSlider(
  subject: Subject,
  { feature, threshold, thresholds }: NonNullable<BuildView['numericSplit']>,
  setThreshold: (threshold: number) => void,
) {
  const label = messages.build.threshold({ feature: subject.messages.getFeatureName(feature) });
  const handleInput = (event: Event) =>
    setThreshold(thresholds[(event.target as HTMLInputElement).valueAsNumber] ?? threshold);
  return html`<div class="control slider">
    <p aria-hidden="true">${label}<b>${formatExactNumber(threshold)}</b></p>
    <input type="range" max=${thresholds.length - 1} .value=${live(String(thresholds.indexOf(threshold)))}
      aria-label=${label} aria-valuetext=${formatExactNumber(threshold)} @input=${handleInput} />
  </div>`;
}

export const createBuildScene = <State extends TreeState>(subject: Subject): Scene<State, BuildView> => ({
  async computeView(engine, state) {
    const manualTree = await trainAndAudit(engine, subject, state, { plan: state.plan });
    const learnedTree = await trainAndAudit(engine, subject, state);
    const { model } = manualTree;
    const selectedNode =
      listUnplannedNodes(model).find((node) => hasPath(model, node, state.pile)) ??
      listUnplannedNodes(model)[0];
    const candidates = selectedNode ? await engine.engine.candidates(model, selectedNode.id) : [];

    const lastChoice = state.plan.at(-1);
    const node = lastChoice?.feature
      ? listSplitNodes(model).find((split) => hasPath(model, split, lastChoice.path))
      : undefined;
    if (node?.threshold === undefined)
      return { manualTree, learnedTree, selectedNode, candidates, numericSplit: undefined };
    const curve =
      (await engine.engine.candidates(model, node.id)).find(({ feature }) => feature === node.feature)
        ?.curve ?? [];
    const numericSplit = {
      feature: node.feature,
      threshold: node.threshold,
      thresholds: curve.map(({ threshold }) => threshold),
    };
    return { manualTree, learnedTree, selectedNode, candidates, numericSplit };
  },

  renderPanel({ state, view: { manualTree, selectedNode, candidates, numericSplit }, setState }) {
    // Extends the rendered `plan`, because a choice's `path` is valid only in the tree that this plan built.
    const setPlan = (plan: readonly Choice[]) => setState({ plan } as Partial<State>);
    const { plan } = state;
    const appendChoice = (feature?: string) =>
      selectedNode &&
      setPlan([...plan, { path: getBranchIndices(manualTree.model, selectedNode.id), feature }]);
    const setThreshold = (threshold: number) =>
      setPlan(plan.map((choice) => (choice === plan.at(-1) ? { ...choice, threshold } : choice)));
    return html`${selectedNode ? renderFeatureButtons(subject, messages.build.splitPrompt({ rows: subject.messages.formatRowCount(selectedNode.rows) }), candidates, appendChoice) : ''}
      ${numericSplit && numericSplit.thresholds.length > 1 ? renderThresholdSlider(subject, numericSplit, setThreshold) : ''}
      <div class="buttons">
        ${renderSinglePress(renderButton(messages.build.finish, !!selectedNode, () => appendChoice()))}
        ${renderUndoButtons('plan', state, setState)}
      </div>`;
  },

  drawFigure({ view: { manualTree, learnedTree, selectedNode }, width, setState }) {
    const { model } = manualTree;
    const table = drawSubjectTable(subject, manualTree.rows, {
      columns: [...model.features],
      isRowHighlighted: (_, row) => !!selectedNode?.depth && isRowInNode(manualTree, row, selectedNode),
    });
    const createSelectAction = (node: TreeNode) => ({
      isPressed: node === selectedNode,
      onActivate: () =>
        setState({ pile: getBranchIndices(model, node.id) } as Partial<TreeState> as Partial<State>),
    });
    const drawTreePane = (treeWidth: number) =>
      stackDrawings(
        drawScoreComparison(
          subject,
          [messages.build.manualColumn, messages.build.learnedColumn],
          [manualTree, learnedTree],
        ),
        drawSubjectTree(subject, manualTree, {
          width: treeWidth,
          height: 320,
          isHighlighted: (node) => node === selectedNode,
          getAction: (node) =>
            listUnplannedNodes(model).includes(node) ? createSelectAction(node) : undefined,
        }),
      );
    return {
      title: messages.build.figureTitle,
      source: subject.messages.heldOutSource,
      ...drawTableWithTree(width, table, drawTreePane, true),
    };
  },
});
