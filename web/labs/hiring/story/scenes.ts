import type { Scene } from '../../../framework/lab.ts';
import { drawSubjectTable, drawSubjectTree, drawTableWithTree } from '../../../scenes/trees/drawings.ts';
import { drawPrediction, explainPrediction } from '../../../scenes/trees/prediction.ts';
import { trainOnSubject } from '../../../scenes/trees/training.ts';
import type { EvaluatedTree, PredictionView } from '../../../scenes/trees/views.ts';
import messages from '../messages/story.gen.ts';
import type { State } from '../state.ts';
import { FEATURE_SETS, hiring } from '../subject.ts';

const { figures } = messages;
const { source } = hiring.messages;
const columns = [...FEATURE_SETS.first];

export const datasetScene: Scene<State, EvaluatedTree> = {
  computeView: (engine, state) => trainOnSubject(engine, hiring, state),
  drawFigure({ view, width, isRevealed }) {
    if (!isRevealed)
      return { title: figures.dataset, source, ...drawSubjectTable(hiring, view.rows, { columns }) };
    const table = drawSubjectTable(hiring, view.rows, {
      columns,
      highlightedColumns: [view.model.nodes[0]?.feature ?? ''],
    });
    const drawTreePane = (treeWidth: number) =>
      drawSubjectTree(hiring, view, { width: treeWidth, isOpen: (node) => node.depth === 0 });
    return { title: figures.firstSplit, source, ...drawTableWithTree(width, table, drawTreePane, true) };
  },
};

export const firstTreeScene: Scene<State, EvaluatedTree> = {
  computeView: (engine, state) => trainOnSubject(engine, hiring, state),
  drawFigure({ view, width, isRevealed }) {
    const table = drawSubjectTable(hiring, view.rows, {
      columns,
      isRowHighlighted: (row) => isRevealed && row.degree === 'bachelor',
    });
    const drawTreePane = (treeWidth: number) =>
      drawSubjectTree(hiring, view, {
        width: treeWidth,
        isOpen: (node) => isRevealed || node.depth === 0,
        isHighlighted: (node) => isRevealed && (node.feature === 'gender' || node.feature === 'age'),
      });
    const title = isRevealed ? figures.tree.first : figures.firstSplit;
    return { title, source, ...drawTableWithTree(width, table, drawTreePane, true) };
  },
};

export const predictionScene: Scene<State, PredictionView> = {
  computeView: (engine, state) =>
    explainPrediction(engine, hiring, { ...state, features: FEATURE_SETS[state.columnSet] }),
  drawFigure: ({ state, view, ...drawContext }) => ({
    title: figures.tree[state.columnSet],
    source,
    ...drawPrediction(hiring, view, drawContext),
  }),
};

export const customPredictionScene: Scene<State, PredictionView> = {
  computeView: (engine, state) => explainPrediction(engine, hiring, state),
  drawFigure: ({ view, ...drawContext }) => ({
    title: figures.customTree,
    source,
    ...drawPrediction(hiring, view, drawContext),
  }),
};
