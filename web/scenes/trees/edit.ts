import { html } from 'lit';
import type { TreeModel, TreeNode } from '../../engine/api.ts';
import { renderChips } from '../../figures/chips.ts';
import { arrangeSideBySide, stackDrawings } from '../../figures/compose.ts';
import { renderIcon } from '../../figures/icons.ts';
import { listConditions } from '../../figures/tree/tree.ts';
import type { Scene, SetState } from '../../framework/lab.ts';
import { commonMessages } from '../../framework/text.ts';
import { renderButton } from './buttons.ts';
import { drawNotices, drawScoreComparison, drawSubjectTree } from './drawings.ts';
import { applyEdits, type Edit } from './edit-log.ts';
import { drawEditableTable } from './edit-table.ts';
import messages from './messages/exploration.gen.ts';
import type { TreeState } from './state.ts';
import type { Subject } from './subject.ts';
import { trainAndAudit } from './training.ts';
import { renderUndoButtons } from './undo.ts';
import type { EditView } from './views.ts';

const MAX_ROW_COUNT = 40;

export const createEditAppender =
  <State extends TreeState>(setState: SetState<State>) =>
  (edit: Edit) =>
    setState(
      ({ edits }) =>
        ({ edits: [...edits, edit], activeCellKey: null }) as Partial<TreeState> as Partial<State>,
    );

/** Two nodes are equal if they have the same path conditions, and the same split feature or decision. */
function findChangedNodes(subject: Subject, previousModel: TreeModel, currentModel: TreeModel): TreeNode[] {
  const getSignature = (model: TreeModel, node: TreeNode) =>
    JSON.stringify([
      listConditions({ model, labels: subject.messages }, node.id),
      node.feature ?? node.decision,
    ]);
  const previousSignatures = new Set(previousModel.nodes.map((node) => getSignature(previousModel, node)));
  return currentModel.nodes.filter((node) => !previousSignatures.has(getSignature(currentModel, node)));
}

export const createEditScene = <State extends TreeState>(subject: Subject): Scene<State, EditView> => ({
  async computeView(engine, state) {
    const originalTree = await trainAndAudit(engine, subject, { ...state, edits: [] });
    const currentTree = await trainAndAudit(engine, subject, state);
    return {
      ...applyEdits(subject, state.features, state.edits),
      originalTree,
      currentTree,
      changedNodes: findChangedNodes(subject, originalTree.model, currentTree.model),
    };
  },

  renderPanel({ state, view: { editedRows, features }, setState }) {
    const appendEdit = createEditAppender(setState);
    const options = subject.features.map(
      (feature) => [feature, subject.messages.getFeatureName(feature)] as const,
    );
    return html`${renderChips(commonMessages.features, options, features, (feature) => appendEdit({ kind: 'switch', feature }))}
      <div class="buttons">
        ${renderButton(html`${renderIcon('plus')}${messages.edit.addRow}`, editedRows.length < MAX_ROW_COUNT, () => appendEdit({ kind: 'add', row: editedRows.at(-1)?.row ?? {} }))}
        ${renderUndoButtons('edits', state, setState)}
      </div>`;
  },

  drawFigure({
    state,
    view: { editedRows, features, originalTree, currentTree, changedNodes },
    width,
    setState,
  }) {
    const setActiveCell = (activeCellKey: string | null) => setState({ activeCellKey } as Partial<State>);
    const table = drawEditableTable({
      subject,
      editedRows,
      features,
      activeCellKey: state.activeCellKey,
      setActiveCell,
      appendEdit: createEditAppender(setState),
    });
    const drawTreePane = (treeWidth: number) =>
      stackDrawings(
        drawScoreComparison(
          subject,
          [messages.edit.originalColumn, messages.edit.currentColumn],
          [originalTree, currentTree],
        ),
        drawSubjectTree(subject, currentTree, {
          width: treeWidth,
          height: 320,
          isHighlighted: (node) => changedNodes.includes(node),
        }),
        drawNotices(currentTree.model.notices),
      );
    // The table comes first, so that its position does not depend on the tree's size.
    const tableWidth = 110 + 66 * features.length;
    const drawing =
      width - tableWidth > 290
        ? arrangeSideBySide(width, tableWidth, table, drawTreePane, 'start')
        : stackDrawings(table, drawTreePane(width));
    return { title: messages.edit.figureTitle, source: subject.messages.heldOutSource, ...drawing };
  },
});
