import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Share, TreeModel, TreeNode } from '../../engine/api.ts';
import { listNodesInPreOrder } from '../../engine/tree-paths.ts';
import type { Drawing } from '../../figures/figure.ts';
import type { TreeLabels } from '../../figures/tree/options.ts';
import { listConditions } from '../../figures/tree/tree.ts';
import { getCountBounds } from '../findings/groups.ts';
import { formatShareCount, formatSharePercent } from '../format/shares.ts';
import figureMessages from '../messages/figures.gen.ts';
import type { Study } from '../study/types.ts';
import { summarizeShareRows } from './row-summary.ts';

const messages = figureMessages.tree;

const INDENT_PIXELS = 18;

export const getTreeLabels = ({ decision }: Study): TreeLabels => ({
  yes: decision.positiveLabel,
  no: decision.negativeLabel,
  formatRowCount: (personCount) => messages.people({ personCount }),
  getFeatureName: (feature) => feature,
});

/** A solid bar up to the minimum of the share, and a faint one from there to its maximum. */
function renderBar(share: Share) {
  const [minCount, maxCount] = getCountBounds(share);
  const getWidth = (rowCount: number) => styleMap({ width: `${(100 * rowCount) / share.total}%` });
  return html`<span class="bar"><i style=${getWidth(minCount)}></i><i class="possible" style=${getWidth(maxCount - minCount)}></i></span>`;
}

function formatCondition(condition: string | undefined, depth: number) {
  if (!condition) return messages.root;
  return (depth > 1 ? messages.nextCondition : messages.firstCondition)({ condition });
}

const formatPath = ([firstCondition = '', ...conditions]: string[]) =>
  conditions.reduce((path, condition) => messages.path({ path, condition }), firstCondition);

/** A tree as an outline, with figures at its leaves only. `shares` is keyed by leaf id, and omits empty leaves. */
export function drawOutline(
  study: Study,
  model: TreeModel,
  shares: Map<number, Share>,
  heading: string,
): Drawing {
  const getConditions = (id: number) => listConditions({ model, labels: getTreeLabels(study) }, id);
  const nodes = listNodesInPreOrder(model).filter((node) => node.depth > 0 || model.leaves === 1);
  const renderNode = ({ id, depth }: TreeNode) => {
    const share = shares.get(id);
    const indent = styleMap({ marginInlineStart: `${Math.max(0, depth - 1) * INDENT_PIXELS}px` });
    return html`<li class=${share ? '' : 'fork'}>
      <span style=${indent}>${formatCondition(getConditions(id).at(-1), depth)}</span>
      ${share ? html`${renderBar(share)}<span><b>${formatSharePercent(share)}</b> <small>${formatShareCount(share)}</small></span>` : nothing}
    </li>`;
  };
  const leaves = nodes.flatMap(({ id }) => {
    const share = shares.get(id);
    return share ? { label: formatPath(getConditions(id)), share, note: '', isFlagged: false } : [];
  });
  return {
    picture: html`<div class="bars share-yes outline"><p class="heading">${heading}</p><ul>${nodes.map(renderNode)}</ul></div>`,
    ...summarizeShareRows(heading, leaves),
  };
}
