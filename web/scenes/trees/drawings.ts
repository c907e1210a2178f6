import { html } from 'lit';
import type { Candidate, Row, TreeNode } from '../../engine/api.ts';
import { getNode, getPathFromRoot } from '../../engine/tree-paths.ts';
import { drawBars } from '../../figures/bars.ts';
import { createGapCell, createRateCell, drawComparison } from '../../figures/comparison.ts';
import { arrangeSideBySide, createDecoration, stackDrawings } from '../../figures/compose.ts';
import type { Drawing } from '../../figures/figure.ts';
import { drawLineChart } from '../../figures/line-chart.ts';
import { createErrorEntry, createYesNoEntries, renderLegend } from '../../figures/marks.ts';
import { FIGURE_LABELS } from '../../figures/rate-format.ts';
import { drawRecords, type RecordsFigure } from '../../figures/records.ts';
import type { TreeFigure } from '../../figures/tree/options.ts';
import { drawTree } from '../../figures/tree/tree.ts';
import { commonMessages } from '../../framework/text.ts';
import { formatDecimal } from '../../i18n/formatters.ts';
import { formatExactNumber } from '../../i18n/number-format.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import messages from './messages/figures.gen.ts';
import { formatQuestion, type Subject } from './subject.ts';
import { listUnplannedNodes } from './training.ts';
import type { AuditedTree, EvaluatedTree } from './views.ts';

type TableDrawing = Drawing & { columnCount: number };

/** The width in pixels of four feature columns and the outcome. */
const TABLE_WIDTH = 316;
const MIN_SIDE_BY_SIDE_WIDTH = 680;

export const isPositiveRow = ({ outcome }: Subject, row: Row | undefined): boolean =>
  row?.[outcome.column] === outcome.yes;

export const isMisclassified = (
  subject: Subject,
  { model, rows, leaves }: EvaluatedTree,
  rowIndex: number,
): boolean => isPositiveRow(subject, rows[rowIndex]) !== getNode(model, leaves[rowIndex] ?? 0).decision;

/** Whether the decision path of the row at `rowIndex` includes `node`. */
export const isRowInNode = ({ model, leaves }: EvaluatedTree, rowIndex: number, node: TreeNode): boolean =>
  getPathFromRoot(model, leaves[rowIndex] ?? 0).includes(node);

export function drawSubjectTable(
  subject: Subject,
  rows: Row[],
  options: Partial<RecordsFigure> = {},
): TableDrawing {
  const subjectMessages = subject.messages;
  const drawing = drawRecords({
    rows,
    columns: [...subject.features],
    getColumnName: subjectMessages.getFeatureName,
    outcome: {
      heading: subjectMessages.outcome,
      yes: commonMessages.yes,
      no: commonMessages.no,
      isYes: (row) => isPositiveRow(subject, row),
    },
    description: messages.tableDescription({
      rows: subjectMessages.formatRowCount(rows.length),
      yesLabel: subjectMessages.outcomeYes,
      yesCount: rows.filter((row) => isPositiveRow(subject, row)).length,
    }),
    ...options,
  });
  return { ...drawing, columnCount: (options.columns ?? subject.features).length };
}

/** The tree with one mark for each row, and a legend. */
export function drawSubjectTree(
  subject: Subject,
  tree: EvaluatedTree,
  { areNew, ...options }: Partial<TreeFigure> & { width: number; areNew?: boolean },
): Drawing {
  const subjectMessages = subject.messages;
  const legendEntries = createYesNoEntries({
    yes: subjectMessages.outcomeYes,
    no: subjectMessages.outcomeNo,
  });
  if (listUnplannedNodes(tree.model).length === 0 && tree.accuracy.value !== 1)
    legendEntries.push(createErrorEntry(FIGURE_LABELS.wrongDecision));
  return stackDrawings(
    drawTree({
      model: tree.model,
      labels: subjectMessages,
      rows: { leaves: tree.leaves, isYes: (row) => isPositiveRow(subject, tree.rows[row]), areNew },
      ...options,
    }),
    createDecoration(html`<div class="centred">${renderLegend(legendEntries)}</div>`),
  );
}

/** The tree without a legend, for the home page. */
export const drawTreeTeaser = (subject: Subject, { model, leaves, rows }: EvaluatedTree, width: number) =>
  drawTree({
    model,
    labels: subject.messages,
    width,
    height: 190,
    rows: { leaves, isYes: (row) => isPositiveRow(subject, rows[row]) },
  }).picture;

/** Side by side if `width` allows, and otherwise stacked. A narrow layout omits the table unless it is required. */
export function drawTableWithTree(
  width: number,
  table: TableDrawing,
  drawTreePane: (width: number) => Drawing,
  isTableRequired = false,
): Drawing {
  if (width >= MIN_SIDE_BY_SIDE_WIDTH && table.columnCount <= 4)
    return arrangeSideBySide(width, TABLE_WIDTH, table, drawTreePane);
  return stackDrawings(drawTreePane(width), (isTableRequired || width >= MIN_SIDE_BY_SIDE_WIDTH) && table);
}

/** Each candidate's gain. A bar's length is the gain as a fraction of the node's `impurity`. */
export function drawGainBars(
  subject: Subject,
  candidates: Candidate[],
  impurity: number,
  selectedFeature?: string,
): Drawing {
  const isTie = candidates.filter((candidate) => candidate.isBest).length > 1;
  return drawBars({
    heading: messages.gainBars.heading,
    head: [messages.gainBars.question, messages.gainBars.gain],
    bars: candidates.map((candidate) => ({
      label: formatQuestion(subject, candidate),
      length: candidate.gain / impurity,
      value: formatDecimal(candidate.gain),
      note: candidate.isBest ? messages.gainBars[isTie ? 'tie' : 'best'] : undefined,
      isCurrent: candidate.feature === selectedFeature,
    })),
  });
}

/** For each numeric feature, the gain at every candidate threshold. */
export function drawGainCurves(
  subject: Subject,
  candidates: Candidate[],
  impurity: number,
  width: number,
): Drawing | undefined {
  const numericCandidates = candidates.filter(({ curve }) => curve.length > 1);
  if (numericCandidates.length === 0) return undefined;
  const formatHeading = (feature: string) =>
    messages.gainCurve({ feature: subject.messages.getFeatureName(feature) });
  const renderChart = ({ feature, threshold = 0, curve }: Candidate) => {
    const [minThreshold = 0, maxThreshold = 0] = [curve[0]?.threshold, curve.at(-1)?.threshold];
    return html`<div>
      <p class="heading">${formatHeading(feature)}</p>
      ${drawLineChart({
        width: (width - 12 * (numericCandidates.length - 1)) / numericCandidates.length,
        height: 100,
        x: {
          domain: [minThreshold, maxThreshold],
          ticks: [minThreshold, maxThreshold],
          format: formatExactNumber,
        },
        y: { domain: [0, impurity], format: formatExactNumber },
        series: [
          { label: '', tone: 'tone-ink', points: curve.map((point) => [point.threshold, point.gain]) },
        ],
        marker: { at: threshold },
      })}
    </div>`;
  };
  return {
    picture: html`<div class="curves">${numericCandidates.map(renderChart)}</div>`,
    description: '',
    getTables: () =>
      numericCandidates.map(({ feature, curve }) => ({
        head: [formatHeading(feature), messages.gainBars.gain],
        rows: curve.map(({ threshold, gain }) => [threshold, formatDecimal(gain, 3)]),
      })),
  };
}

/** One column for each of `trees`: training accuracy, test accuracy and selection rate gap. */
export function drawScoreComparison(subject: Subject, columns: string[], trees: AuditedTree[]): Drawing {
  const { inSentence } = subject.pair.names;
  const [focus, reference] = inSentence;
  return drawComparison({
    columns,
    rows: [
      { label: messages.scores.training, cells: trees.map(({ accuracy }) => createRateCell(accuracy)) },
      {
        label: subject.messages.heldOutScore,
        cells: trees.map(({ heldOut }) => createRateCell(heldOut.overall.accuracy)),
      },
      {
        label: messages.scores.gap({ decision: subject.messages.yes, focus, reference }),
        cells: trees.map(({ heldOut }) => createGapCell(heldOut.gap, inSentence)),
      },
    ],
  });
}

export const drawNotices = (notices: readonly string[]): Drawing | undefined =>
  notices.length > 0
    ? createDecoration(
        html`<ul class="notes">${notices.map((notice) => html`<li>${notice}</li>`)}</ul>`,
        joinSentences(...notices),
      )
    : undefined;
