import { html, nothing, svg } from 'lit';
import applicants from '../../../datasets/twenty.csv?rows';
import type { Metric, Rates } from '../../engine/api.ts';
import { type Drawing, NARROW_WIDTH } from '../../figures/figure.ts';
import { renderMarkSymbol } from '../../figures/marks.ts';
import { getPointerPosition } from '../../figures/pointer.ts';
import { formatCount } from '../../i18n/formatters.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { getConfusionCell, getHighlightClass } from './confusion-cells.ts';
import { DATASET_LABELS } from './dataset-labels.ts';
import messages from './messages/applicants.gen.ts';
import { formatCreditThreshold } from './state.ts';

const labels = DATASET_LABELS.invented;
const SCORE_STEP = 5;
const TOP_MARGIN = 30;

interface ApplicantChart {
  threshold: number;
  /** Undefined hides the counts and the errors. */
  counts: Rates['counts'] | undefined;
  highlightedMetric?: Metric;
  width: number;
  setThreshold: (threshold: number) => void;
}

/** The applicants by score, in one row per outcome. The threshold divides the rows into the four confusion cells. */
export function drawApplicantChart({
  threshold,
  counts,
  highlightedMetric,
  width,
  setThreshold,
}: ApplicantChart): Drawing {
  const isNarrow = width < NARROW_WIDTH;
  const rowHeight = isNarrow ? 92 : 125;
  const bottom = TOP_MARGIN + 2 * rowHeight;
  const pitch = width / applicants.length;
  const scoreToX = (score: number) => (score / SCORE_STEP - 0.5) * pitch;
  const thresholdX = scoreToX(threshold) - pitch / 2;
  const handleX = Math.min(width - 16, Math.max(16, thresholdX));

  const handleDrag = (event: PointerEvent) => {
    const chart = event.currentTarget as SVGSVGElement;
    if (event.type === 'pointerdown') chart.setPointerCapture(event.pointerId);
    if (!chart.hasPointerCapture(event.pointerId)) return;
    const refusedCount = Math.round(getPointerPosition(event).x / pitch);
    setThreshold((Math.min(applicants.length, Math.max(0, refusedCount)) + 1) * SCORE_STEP);
  };
  const renderCell = (isSelected: boolean, isPositive: boolean) => {
    const cell = getConfusionCell(isSelected, isPositive);
    const [x, cellWidth] = isSelected ? [thresholdX, width - thresholdX] : [0, thresholdX];
    const y = TOP_MARGIN + (isPositive ? 0 : rowHeight);
    const fitsFullLabel = cellWidth > (isNarrow ? 132 : 170);
    const label =
      counts &&
      cellWidth > 40 &&
      (fitsFullLabel ? messages.cellCounts[cell]({ count: counts[cell] }) : formatCount(counts[cell]));
    return svg`<rect class=${getHighlightClass(cell, highlightedMetric)} x=${x + 1} y=${y + 1} width=${Math.max(0, cellWidth - 2)} height=${rowHeight - 2} rx="6" />
      ${label ? svg`<text class="count" x=${isSelected ? width - 8 : 8} y=${y + rowHeight - 10} text-anchor=${isSelected ? 'end' : 'start'}>${label}</text>` : nothing}`;
  };
  const renderApplicant = ({ score, repaid }: (typeof applicants)[number]) => {
    const [isPositive, isSelected] = [repaid === 'yes', Number(score) >= threshold];
    return svg`<g class=${getHighlightClass(getConfusionCell(isSelected, isPositive), highlightedMetric) === 'unlit' ? 'dim' : ''}
      transform="translate(${scoreToX(Number(score))} ${TOP_MARGIN + (isPositive ? 0.42 : 1.42) * rowHeight})">
      ${renderMarkSymbol({ isYes: isPositive, isWrong: !!counts && isPositive !== isSelected }, pitch * (isNarrow ? 0.8 : 0.72))}
    </g>`;
  };

  return {
    picture: html`<svg class="board" width=${width} height=${bottom + 22} aria-hidden="true" @pointerdown=${handleDrag} @pointermove=${handleDrag}>
      ${[true, false].flatMap((isPositive) => [renderCell(false, isPositive), renderCell(true, isPositive)])} ${applicants.map(renderApplicant)}
      <path class="line" d="M${thresholdX} 14V${bottom}" />
      <g class="grip" transform="translate(${handleX} 13)">
        <rect x="-16" y="-11" width="32" height="22" rx="11" /><path d="M-4-4-8 0-4 4M4-4 8 0 4 4" />
      </g>
      ${thresholdX > 90 ? svg`<text class="side" x=${handleX - 24} y="18" text-anchor="end">${labels.decision.no}</text>` : nothing}
      ${thresholdX < width - 100 ? svg`<text class="side" x=${handleX + 24} y="18">${labels.decision.yes}</text>` : nothing}
      <text class="axis" y=${bottom + 17}>${messages.lowScore}</text>
      <text class="axis" x=${width} y=${bottom + 17} text-anchor="end">${messages.highScore}</text>
    </svg>`,
    description: joinSentences(
      messages.description({ threshold: formatCreditThreshold(threshold) }),
      counts && messages.countsDescription(counts),
    ),
    getTables: () => [
      {
        head: [messages.head.score, messages.head.outcome, messages.head.decision],
        rows: applicants.map(({ score, repaid }) => [
          score ?? '',
          labels.outcome[repaid === 'yes' ? 'yes' : 'no'],
          labels.decision[Number(score) >= threshold ? 'yes' : 'no'],
        ]),
      },
    ],
  };
}
