import { html } from 'lit';
import { stackDrawings } from '../../figures/compose.ts';
import { renderIcon } from '../../figures/icons.ts';
import type { Scene } from '../../framework/lab.ts';
import { renderButton, renderFeatureButtons } from './buttons.ts';
import {
  drawGainBars,
  drawGainCurves,
  drawSubjectTable,
  drawSubjectTree,
  drawTableWithTree,
  isRowInNode,
} from './drawings.ts';
import messages from './messages/exploration.gen.ts';
import type { TreeState } from './state.ts';
import type { Subject } from './subject.ts';
import { listSplitNodes, trainOnSubject } from './training.ts';
import type { ReplayView } from './views.ts';

export const createReplayScene = <State extends TreeState>(subject: Subject): Scene<State, ReplayView> => ({
  async computeView(engine, state) {
    const trainedTree = await trainOnSubject(engine, subject, state);
    const splits = listSplitNodes(trainedTree.model);
    const position = Math.max(0, Math.min(state.replayAt, 2 * splits.length - 1));
    const node = splits[Math.floor(position / 2)];
    const candidates = node ? await engine.engine.candidates(trainedTree.model, node.id) : [];
    return { ...trainedTree, splits, node, isSplit: position % 2 === 1, candidates, position };
  },

  renderPanel({ view: { node, isSplit, candidates, position, splits }, setState }) {
    const setPosition = (replayAt: number, splitGuess: string | null = null) =>
      setState({ replayAt, splitGuess } as Partial<State>);
    const guessButtons = renderFeatureButtons(subject, messages.replay.guessPrompt, candidates, (feature) =>
      setPosition(position + 1, feature),
    );
    return html`${node && !isSplit ? guessButtons : ''}
      <div class="buttons">
        ${renderButton(html`${renderIcon('back')}${messages.replay.back}`, position > 0, () => setPosition(position - 1))}
        ${renderButton(html`${isSplit ? messages.replay.next : messages.replay.reveal}${renderIcon('next')}`, position < 2 * splits.length - 1, () => setPosition(position + 1), isSplit)}
      </div>`;
  },

  drawFigure({ state, view, width }) {
    const { node, isSplit, candidates } = view;
    const table = drawSubjectTable(subject, view.rows, {
      columns: [...view.model.features],
      isRowHighlighted: (_, row) => !!node?.depth && isRowInNode(view, row, node),
    });
    const drawTreePane = (treeWidth: number) =>
      stackDrawings(
        drawSubjectTree(subject, view, {
          width: treeWidth,
          height: 300,
          isOpen: ({ id }) => !!node && id < node.id + +isSplit,
          isHighlighted: (otherNode) => otherNode === node,
        }),
        node && isSplit && drawGainBars(subject, candidates, node.impurity, state.splitGuess ?? node.feature),
        node && isSplit && drawGainCurves(subject, candidates, node.impurity, treeWidth),
      );
    const title = messages.replay.figureTitle({
      splitNumber: Math.floor(view.position / 2) + 1,
      splitCount: view.splits.length,
    });
    return {
      title,
      source: subject.messages.source,
      ...drawTableWithTree(width, table, drawTreePane, !isSplit),
    };
  },
});
