import { html } from 'lit';
import type { Candidate, TreeModel } from '../../../engine/api.ts';
import { getNode } from '../../../engine/tree-paths.ts';
import { addHeading, stackDrawings } from '../../../figures/compose.ts';
import { NARROW_WIDTH } from '../../../figures/figure.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import type { Scene } from '../../../framework/lab.ts';
import { formatList } from '../../../i18n/formatters.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import {
  drawGainBars,
  drawSubjectTable,
  drawSubjectTree,
  drawTableWithTree,
  isMisclassified,
} from '../../../scenes/trees/drawings.ts';
import { createEditAppender } from '../../../scenes/trees/edit.ts';
import { applyEdits } from '../../../scenes/trees/edit-log.ts';
import { createLabelToggle } from '../../../scenes/trees/edit-table.ts';
import { drawPrediction, explainPrediction } from '../../../scenes/trees/prediction.ts';
import { listSplitNodes, trainOnSubject } from '../../../scenes/trees/training.ts';
import { renderUndoButtons } from '../../../scenes/trees/undo.ts';
import type { EvaluatedTree, PredictionView } from '../../../scenes/trees/views.ts';
import messages from '../messages/story.gen.ts';
import type { State } from '../state.ts';
import { getFeatureName, golf } from '../subject.ts';

/** A tree with one split, and the candidates for that split. */
export interface StumpView extends EvaluatedTree {
  candidates: Candidate[];
}

const MAX_CONFLICTING_ROW_COUNT = 4;

const { figures } = messages;
const { source } = golf.messages;

async function trainStump(engine: CachedEngine, state: State): Promise<StumpView> {
  const tree = await trainOnSubject(engine, golf, state, {
    plan: [{ path: [], feature: state.firstQuestion }],
  });
  return { ...tree, candidates: await engine.engine.candidates(tree.model) };
}

const formatStumpTitle = (feature: string, isRevealed: boolean) =>
  isRevealed ? figures.firstSplit({ feature: getFeatureName(feature) }) : figures.dataset;

export const datasetScene: Scene<State, StumpView> = {
  computeView: trainStump,
  drawFigure({ view, width, isRevealed }) {
    const table = drawSubjectTable(golf, view.rows, { highlightedColumns: ['Outlook'] });
    const drawing = isRevealed
      ? drawTableWithTree(
          width,
          table,
          (treeWidth) => drawSubjectTree(golf, view, { width: treeWidth }),
          true,
        )
      : table;
    return { title: formatStumpTitle('Outlook', isRevealed), source, ...drawing };
  },
};

export const firstSplitScene: Scene<State, StumpView> = {
  computeView: trainStump,
  drawFigure({ state, view, width, isRevealed }) {
    const table = drawSubjectTable(golf, view.rows, {
      highlightedColumns: isRevealed ? [state.firstQuestion] : [],
    });
    const drawTreePane = (treeWidth: number) =>
      stackDrawings(
        drawSubjectTree(golf, view, { width: treeWidth, height: 300, isOpen: () => isRevealed }),
        isRevealed &&
          drawGainBars(golf, view.candidates, getNode(view.model, 0).impurity, state.firstQuestion),
      );
    return {
      title: formatStumpTitle(state.firstQuestion, isRevealed),
      source,
      ...drawTableWithTree(width, table, drawTreePane, !isRevealed),
    };
  },
};

export const predictionScene: Scene<State, PredictionView> = {
  computeView: (engine, state) => explainPrediction(engine, golf, state),
  drawFigure: ({ view, ...drawContext }) => ({
    title: figures.prediction,
    source,
    ...drawPrediction(golf, view, drawContext),
  }),
};

export const featureSubsetScene: Scene<State, EvaluatedTree> = {
  computeView: (engine, state) => trainOnSubject(engine, golf, state),
  drawFigure({ state, view, width, isRevealed }) {
    const hiddenFeatures = golf.features.filter((feature) => !state.features.includes(feature));
    const errorIndex = view.rows.findIndex((_, index) => isMisclassified(golf, view, index));
    const conflictingRows = view.rows.filter((_, index) => view.leaves[index] === view.leaves[errorIndex]);
    const conflictTable =
      errorIndex >= 0 &&
      conflictingRows.length <= MAX_CONFLICTING_ROW_COUNT &&
      addHeading(
        figures.conflictingRows,
        drawSubjectTable(golf, conflictingRows, { hiddenColumns: hiddenFeatures }),
      );
    const drawing = isRevealed
      ? stackDrawings(drawSubjectTree(golf, view, { width, height: 400 }), conflictTable)
      : drawSubjectTable(golf, view.rows, { hiddenColumns: hiddenFeatures });
    const title =
      hiddenFeatures.length > 0
        ? figures.hiddenFeatures({ features: formatList(hiddenFeatures.map(getFeatureName), 'or') })
        : figures.allFeatures;
    return { title, source, ...drawing };
  },
};

function summarizeTree(model: TreeModel) {
  const { summary } = figures;
  const [rootFeature, ...otherFeatures] = new Set(
    listSplitNodes(model).map(({ feature }) => getFeatureName(feature)),
  );
  if (!rootFeature) return summary.noFeature;
  return joinSentences(
    otherFeatures.length > 0
      ? summary.severalFeatures({ rootFeature, otherFeatures: formatList(otherFeatures) })
      : summary.oneFeature({ rootFeature }),
    summary.size({ leafCount: model.leaves }),
  );
}

export const relabelScene: Scene<State, EvaluatedTree> = {
  renderPanel: ({ state, setState }) =>
    html`<div class="buttons">${renderUndoButtons('edits', state, setState)}</div>`,
  computeView: (engine, state) => trainOnSubject(engine, golf, state),
  drawFigure({ state, view, width, setState }) {
    const { editedRows } = applyEdits(golf, state.features, state.edits);
    const table = drawSubjectTable(golf, view.rows, {
      outcomeToggle: createLabelToggle(golf, editedRows, createEditAppender(setState)),
    });
    const drawTreePane = (treeWidth: number) => drawSubjectTree(golf, view, { width: treeWidth });
    // In a narrow layout the table comes first, so that its position does not depend on the tree's size.
    // The tree is then outside the viewport, so the table carries a summary of it.
    const summary = html`<p class="tree-in-brief">${summarizeTree(view.model)}</p>`;
    const tableWithSummary = { ...table, picture: html`${table.picture}${summary}` };
    const drawing =
      width < NARROW_WIDTH
        ? stackDrawings(tableWithSummary, drawTreePane(width))
        : drawTableWithTree(width, table, drawTreePane, true);
    return { title: figures.relabel, source, ...drawing };
  },
};
