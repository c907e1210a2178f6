import { html } from 'lit';
import { stackDrawings } from '../../figures/compose.ts';
import type { Scene } from '../../framework/lab.ts';
import { renderButton } from './buttons.ts';
import { drawSubjectTree } from './drawings.ts';
import messages from './messages/exploration.gen.ts';
import { drawRowCard, explainPrediction } from './prediction.ts';
import type { TreeState } from './state.ts';
import type { Subject } from './subject.ts';
import type { CounterfactualView } from './views.ts';

/** One row's decision path, and the minimal change of features that reverses the decision. */
export const createCounterfactualScene = <State extends TreeState>(
  subject: Subject,
): Scene<State, CounterfactualView> => ({
  async computeView(engine, state) {
    const prediction = await explainPrediction(engine, subject, state);
    const findCounterfactual = (keep: readonly string[]) =>
      engine.engine.flip(prediction.model, prediction.inputRow, { keep });
    return {
      ...prediction,
      minimalChange: await findCounterfactual([]),
      actionableChange: await findCounterfactual(subject.immutableFeatures),
    };
  },

  renderPanel({ view: { minimalChange }, setState }) {
    const changes = Object.fromEntries(minimalChange?.changes.map(({ feature, to }) => [feature, to]) ?? []);
    return html`<div class="buttons" data-single-press>${renderButton(messages.counterfactual.apply, !!minimalChange, () => setState(changes as Partial<State>), true)}</div>`;
  },

  drawFigure: ({ view, width, isRevealed }) => ({
    title:
      isRevealed && view.minimalChange
        ? messages.counterfactual.figureTitleWithChange
        : messages.counterfactual.figureTitle,
    source: subject.messages.source,
    ...stackDrawings(
      drawRowCard(subject, view.inputRow, view.explanation),
      drawSubjectTree(subject, view, {
        width,
        height: 420,
        tracedLeaf: view.explanation.path.at(-1)?.id,
        isHighlighted: (node) => isRevealed && node.id === view.minimalChange?.leaf,
      }),
    ),
  }),
});
