import { html } from 'lit';
import { createDecoration, stackDrawings } from '../../../figures/compose.ts';
import { drawAdaptiveTree } from '../../../figures/tree/adaptive-tree.ts';
import type { Scene } from '../../../framework/lab.ts';
import { drawPreview } from '../../reading/preview.ts';
import { drawNotices } from '../drawings.ts';
import type { TreeState } from '../state.ts';
import { renderPanel } from './panel.ts';
import { createTreeLabels, describeSource, formatTitle } from './text.ts';
import { type OwnTableView, trainOwnTable } from './train.ts';

export { describeTree } from './text.ts';

export const scene = {
  computeView: trainOwnTable,
  renderPanel,
  drawFigure({ state: { ownTable, viewpoint }, view: { preview, model, errorMessage }, width, setState }) {
    const rowCount = preview.table?.rows ?? 0;
    const excludedCount = rowCount - (model?.nodes[0]?.rows ?? rowCount);
    const heading = {
      title: formatTitle(ownTable, model?.outcome.column),
      source: describeSource(ownTable, excludedCount),
    };
    if (!model) {
      const prompt =
        errorMessage !== undefined &&
        createDecoration(html`<p class="prompt">${errorMessage}</p>`, errorMessage);
      return { ...heading, ...stackDrawings(prompt, drawPreview(preview)) };
    }
    const tree = drawAdaptiveTree(
      { model, width, labels: createTreeLabels(model.outcome) },
      viewpoint,
      setState,
    );
    return {
      ...heading,
      ...stackDrawings(tree, drawNotices([...(preview.table?.notices ?? []), ...model.notices])),
    };
  },
} satisfies Scene<TreeState, OwnTableView>;
