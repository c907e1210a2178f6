import type { TreeModel, TreeNode } from '../../engine/api.ts';
import { getBranchIndices, getIncomingBranch, getNode } from '../../engine/tree-paths.ts';
import { formatBranchLabel } from '../../engine/tree-text.ts';
import { formatList } from '../../i18n/formatters.ts';
import messages from '../messages/tree.gen.ts';
import { formatOutOf } from '../rate-format.ts';
import type { TreeFigure } from './options.ts';

/** The content of one visible node, before layout. */
export interface NodeContent {
  node: TreeNode;
  /** The branches from the root, which identify the same node in a retrained tree. */
  key: string;
  tone: 'question' | 'pile' | 'yes' | 'no';
  /** The label of the incoming branch, with a long list of categories abbreviated. */
  answer: string;
  /** The same, naming the feature if the answer is only a number. */
  fullAnswer: string;
  title: string;
  /** Secondary lines: counts, ties and the number of collapsed leaves. */
  details: string[];
  /** The rows whose deepest visible node this is, positives first. Undefined if the distribution is a bar. */
  rows: number[] | undefined;
  children: NodeContent[];
}

export const getNodeKey = (model: TreeModel, node: TreeNode): string =>
  getBranchIndices(model, node.id).join('.');

/** Each node's number of leaves. Children come after their parents, so one backward pass is enough. */
function countLeaves(model: TreeModel): number[] {
  const counts = model.nodes.map(() => 1);
  for (const node of model.nodes.toReversed()) {
    if (node.children.length > 0)
      counts[node.id] = node.children.reduce((sum, id) => sum + (counts[id] ?? 0), 0);
  }
  return counts;
}

function groupRowsByNode(
  { model, rows }: TreeFigure,
  isDrawn: (id: number) => boolean,
): Map<number, number[]> {
  const rowsByNodeId = new Map<number, number[]>();
  if (!rows) return rowsByNodeId;
  const sortedRows = Array.from(rows.leaves, (_, row) => row).sort(
    (first, second) => +rows.isYes(second) - +rows.isYes(first),
  );
  for (const row of sortedRows) {
    let id = rows.leaves[row] ?? 0;
    while (!isDrawn(id)) id = getNode(model, id).parent ?? 0;
    rowsByNodeId.set(id, [...(rowsByNodeId.get(id) ?? []), row]);
  }
  return rowsByNodeId;
}

const MAX_NAMED_TIE_COUNT = 2;

const formatTies = (features: string[]) =>
  features.length > MAX_NAMED_TIE_COUNT
    ? messages.countedTies({ count: features.length })
    : messages.namedTies({ count: features.length, features: formatList(features) });

function describeNode(figure: TreeFigure, node: TreeNode, isOpen: boolean, leafCount: number) {
  const { model, labels } = figure;
  const isLeaf =
    node.feature === undefined ? node.stop !== 'unplanned' : !isOpen && figure.closedAs === 'leaf';
  if (isLeaf) {
    const formatAgreement = (yes: number, total: number) =>
      formatOutOf(node.decision ? yes : total - yes, total);
    const details = [formatAgreement(node.yesRows, node.rows)];
    if (model.isWeighted)
      details.push(messages.byWeight({ count: formatAgreement(node.yesWeight, node.weight) }));
    return node.decision
      ? ({ tone: 'yes', title: labels.yes, details } as const)
      : ({ tone: 'no', title: labels.no, details } as const);
  }
  const details = [labels.formatRowCount(node.rows)];
  if (node.feature === undefined || !(isOpen || figure.closedAs === 'fold'))
    return { tone: 'pile', title: '', details } as const;

  const tiedFeatures = new Set(node.ties.map(({ feature }) => labels.getFeatureName(feature)));
  if (tiedFeatures.size > 0) details.push(formatTies([...tiedFeatures]));
  if (!isOpen) details.push(messages.hiddenLeaves({ count: leafCount }));
  return {
    tone: 'question',
    title: messages.question({ feature: labels.getFeatureName(node.feature) }),
    details,
  } as const;
}

/** The visible part of the tree. */
export function buildTreeContent(figure: TreeFigure): NodeContent {
  const { model, isOpen = () => true, maxListedValues = 4 } = figure;
  const leafCounts = countLeaves(model);
  const contentById = new Map<number, NodeContent>();

  const buildContent = (node: TreeNode): NodeContent => {
    const showsBranches = node.children.length > 0 && isOpen(node);
    const branch = getIncomingBranch(model, node);
    const answer = branch ? formatBranchLabel(branch.condition, maxListedValues) : '';
    const content: NodeContent = {
      node,
      key: getNodeKey(model, node),
      answer,
      fullAnswer:
        branch && 'threshold' in branch.condition
          ? messages.thresholdAnswer({ feature: figure.labels.getFeatureName(branch.feature), answer })
          : answer,
      ...describeNode(figure, node, showsBranches, leafCounts[node.id] ?? 1),
      rows: undefined,
      children: showsBranches ? node.children.map((id) => buildContent(getNode(model, id))) : [],
    };
    contentById.set(node.id, content);
    return content;
  };
  const root = buildContent(getNode(model, 0));

  const rowsByNode = groupRowsByNode(figure, (id) => contentById.has(id));
  const { rows } = figure;
  if (!rows) return root;
  for (const [id, content] of contentById) {
    content.rows = rowsByNode.get(id) ?? [];
    if (!rows.areNew) continue;
    const correctRows = content.rows.filter((row) => rows.isYes(row) === content.node.decision);
    content.details =
      content.rows.length > 0
        ? [messages.correctCount({ count: formatOutOf(correctRows.length, content.rows.length) })]
        : [];
  }
  return root;
}
