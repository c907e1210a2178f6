import { getIncomingBranch, getPathFromRoot } from '../../engine/tree-paths.ts';
import { formatConditionClause } from '../../engine/tree-text.ts';
import { formatCount, formatList } from '../../i18n/formatters.ts';
import type { DataTable, Drawing } from '../figure.ts';
import { createYesNoEntries, type LegendEntry } from '../marks.ts';
import messages from '../messages/tree.gen.ts';
import { buildTreeContent, type NodeContent } from './content.ts';
import { computeFittingLayout, type TreeLayout } from './layout.ts';
import type { TreeFigure, TreeLabels } from './options.ts';
import { renderTree } from './render.ts';

/** The conditions on the path to node `id`, such as "Outlook is Sunny". A tighter condition replaces an earlier one. */
export function listConditions(
  { model, labels }: Pick<TreeFigure, 'model' | 'labels'>,
  id: number,
): string[] {
  const branches = getPathFromRoot(model, id).flatMap((node) => getIncomingBranch(model, node) ?? []);
  const clausesByKey = new Map<string, string>();
  for (const { feature, condition } of branches) {
    const key = `${condition.kind} ${feature}`;
    // Deleted first, so that the last question stays last.
    clausesByKey.delete(key);
    clausesByKey.set(key, formatConditionClause(labels.getFeatureName(feature), condition));
  }
  return [...clausesByKey.values()];
}

/** The number of displayed rows that reach a node, and the number of positives among them. */
function countNodeRows({ rows }: TreeFigure, content: NodeContent): [number, number] {
  if (!rows?.areNew) return [content.node.rows, content.node.yesRows];
  const collectRows = ({ rows = [], children }: NodeContent): number[] => [
    ...rows,
    ...children.flatMap(collectRows),
  ];
  const reachingRows = collectRows(content);
  return [reachingRows.length, reachingRows.filter((row) => rows.isYes(row)).length];
}

const formatPath = (conditions: string[]) =>
  conditions.length > 0
    ? conditions.reduce((first, second) => messages.conditionPair({ first, second }))
    : messages.root;

function createTreeTable(figure: TreeFigure, layout: TreeLayout): DataTable {
  return {
    head: [...Object.values(messages.head), figure.labels.yes],
    rows: layout.cards.map(({ content }) => [
      formatPath(listConditions(figure, content.node.id)),
      content.title || messages.unsorted,
      ...countNodeRows(figure, content).map((rowCount) => formatCount(rowCount)),
    ]),
  };
}

/** The legend of a tree whose nodes are drawn with bars. */
export const getBarLegend = ({ yes, no, outcomeYes = yes, outcomeNo = no }: TreeLabels): LegendEntry[] => [
  ...createYesNoEntries({ yes: outcomeYes, no: outcomeNo }, 12),
  { label: messages.barKey },
];

/** A drawing of a tree that has been laid out already. */
export function drawLayout(figure: TreeFigure, layout: TreeLayout, zoom = 1): Drawing {
  const MAX_DESCRIBED_LEAF_COUNT = 8;
  const terminalCards = layout.cards.filter(({ content }) => content.children.length === 0);
  const root = layout.cards[0]?.content;
  const rootFeature =
    root?.tone === 'question' ? figure.labels.getFeatureName(root.node.feature ?? '') : undefined;
  const summary =
    rootFeature === undefined
      ? messages.emptySummary
      : messages.summary({
          leafCount: figure.closedAs === 'fold' ? figure.model.leaves : terminalCards.length,
          feature: rootFeature,
        });
  const leafDescriptions = (terminalCards.length > MAX_DESCRIBED_LEAF_COUNT ? [] : terminalCards).map(
    ({ content: { node, title, details } }) =>
      messages.leafDescription({
        conditions: formatList(listConditions(figure, node.id), 'comma') || messages.root,
        title: title || messages.unsorted,
        details: formatList(details, 'comma'),
      }),
  );
  return {
    picture: renderTree(layout, figure, summary, zoom),
    description: [summary, ...leafDescriptions].join(' '),
    getTables: () => [createTreeTable(figure, layout)],
    tree: figure,
  };
}

/** Draws a small tree in full, scaled up to fill `figure.width` and `figure.height`. */
export function drawTree(figure: TreeFigure): Drawing {
  const MAX_ZOOM = 1.5;
  const { width, height = 460 } = figure;
  const layout = computeFittingLayout(buildTreeContent(figure), width);
  return drawLayout(
    figure,
    layout,
    Math.max(1, Math.min(MAX_ZOOM, width / layout.width, height / layout.height)),
  );
}
