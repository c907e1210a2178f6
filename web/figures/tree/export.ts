import { html, render } from 'lit';
import { listNodesInPreOrder } from '../../engine/tree-paths.ts';
import { formatList } from '../../i18n/formatters.ts';
import { createTextBlob } from '../download.ts';
import { createErrorEntry, createYesNoEntries, type LegendEntry, renderLegend } from '../marks.ts';
import messages from '../messages/treeExport.gen.ts';
import { createPngFile, createSvgFile, type PictureFile } from '../picture-file.ts';
import { FIGURE_LABELS, formatOutOf } from '../rate-format.ts';
import { buildTreeContent } from './content.ts';
import { computeFittingLayout, computeHorizontalLayout } from './layout.ts';
import type { TreeFigure } from './options.ts';
import { renderTree } from './render.ts';
import { getBarLegend, listConditions } from './tree.ts';

interface ExportOptions {
  format: 'svg' | 'png' | 'txt';
  source: string;
  /** An element in the page, whose CSS context determines the colours. */
  container: Element;
}

const MAX_TOP_DOWN_LEAF_COUNT = 10;
const MAX_TOP_DOWN_WIDTH = 2000;
const HORIZONTAL_CARD_WIDTH = 250;

function getHeadings({ model, labels }: TreeFigure) {
  const usedFeatures = new Set(model.nodes.flatMap(({ feature }) => feature ?? []));
  const size = { rows: labels.formatRowCount(model.nodes[0]?.rows ?? 0), leafCount: model.leaves };
  return {
    title: messages.title({ outcome: labels.outcome ?? labels.getFeatureName(model.outcome.column) }),
    subtitle:
      usedFeatures.size > 0
        ? messages.subtitle({ ...size, features: formatList([...usedFeatures].map(labels.getFeatureName)) })
        : messages.emptySubtitle(size),
  };
}

function formatRule(conditions: string[], decisionLabel: string, support: string): string {
  if (conditions.length === 0) return messages.unconditionalRule({ verdict: decisionLabel, support });
  const conjunction = conditions.reduce((first, second) => messages.conditionPair({ first, second }));
  return messages.rule({ conditions: conjunction, verdict: decisionLabel, support });
}

/** One if-then rule per leaf. */
function formatRules(figure: TreeFigure, source: string): string {
  const { title, subtitle } = getHeadings(figure);
  const rules = listNodesInPreOrder(figure.model)
    .filter((node) => node.children.length === 0)
    .map(({ id, decision, rows, yesRows }) =>
      formatRule(
        listConditions(figure, id),
        decision ? figure.labels.yes : figure.labels.no,
        formatOutOf(decision ? yesRows : rows - yesRows, rows),
      ),
    );
  return [title, subtitle, source, '', ...rules, '', messages.rulesFootnote, ''].join('\n');
}

function getLegend({ model, rows, labels }: TreeFigure): LegendEntry[] {
  if (!rows) return getBarLegend(labels);
  const { yes, no, outcomeYes = yes, outcomeNo = no } = labels;
  const hasErrors = model.nodes.some(
    (node) => node.feature === undefined && node.stop !== 'unplanned' && node.impurity > 0,
  );
  return [
    ...createYesNoEntries({ yes: outcomeYes, no: outcomeNo }),
    ...(hasErrors ? [createErrorEntry(FIGURE_LABELS.wrongDecision)] : []),
  ];
}

/** Renders `figure` out of view within `container`, so that its computed styles can be copied. */
function renderSvgFile(figure: TreeFigure, { source, container }: ExportOptions): PictureFile {
  const content = buildTreeContent(figure);
  const layout =
    figure.model.leaves <= MAX_TOP_DOWN_LEAF_COUNT
      ? computeFittingLayout(content, MAX_TOP_DOWN_WIDTH)
      : computeHorizontalLayout(content, HORIZONTAL_CARD_WIDTH);
  const hasUnsplitNodes = layout.cards.some((card) => card.content.tone === 'pile');
  const host = container.appendChild(document.createElement('div'));
  try {
    Object.assign(host.style, { position: 'fixed', visibility: 'hidden' });
    render(html`${renderTree(layout, figure, '')}${renderLegend(getLegend(figure))}`, host);
    return createSvgFile(host.querySelector('svg.tree') as SVGSVGElement, {
      ...getHeadings(figure),
      legend: [...host.querySelectorAll('.legend li')],
      footnotes: [messages.leafKey(figure.labels), ...(hasUnsplitNodes ? [messages.unsplitKey] : []), source],
    });
  } finally {
    host.remove();
  }
}

/** Exports every node of the model, whatever is collapsed, highlighted or abbreviated on the screen. */
export async function exportTree({ model, labels, rows }: TreeFigure, options: ExportOptions): Promise<Blob> {
  const figure: TreeFigure = {
    model,
    labels,
    rows: rows?.areNew ? undefined : rows,
    width: MAX_TOP_DOWN_WIDTH,
    maxListedValues: Infinity,
  };
  if (options.format === 'txt') return createTextBlob(formatRules(figure, options.source));
  const file = renderSvgFile(figure, options);
  return options.format === 'svg' ? file.blob : createPngFile(file);
}
