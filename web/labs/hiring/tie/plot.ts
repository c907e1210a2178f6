import { scaleLinear } from 'd3-scale';
import { html, svg } from 'lit';
import type { Row } from '../../../engine/api.ts';
import { createDecoration } from '../../../figures/compose.ts';
import { type Drawing, NARROW_WIDTH } from '../../../figures/figure.ts';
import { renderMarkSymbol } from '../../../figures/marks.ts';
import { commonMessages } from '../../../framework/text.ts';
import { formatCount } from '../../../i18n/formatters.ts';
import { isPositiveRow } from '../../../scenes/trees/drawings.ts';
import tieMessages from '../messages/tie.gen.ts';
import { hiring } from '../subject.ts';

const MAX_YEARS = 14;
const LANE_HEIGHT = 84;
const LANE_LABELS = [commonMessages.pairs.gender.reference, commonMessages.pairs.gender.focus];
/** Pixels for each character of the longest lane label, plus padding. */
const LEFT_MARGIN = 9 * Math.max(...LANE_LABELS.map((label) => label.length)) + 9;

const messages = tieMessages.figure;

export interface TiePlotOptions {
  rows: Row[];
  /** A row to highlight. It is drawn as a question mark if it has no label. */
  newRow: Row | undefined;
  threshold: number;
  showsDisagreement: boolean;
  width: number;
}

/** A scatter plot of gender by experience, with both rules' decision boundaries and the regions where they disagree. */
export function drawTiePlot({ rows, newRow, threshold, showsDisagreement, width }: TiePlotOptions): Drawing {
  const markSize = width < NARROW_WIDTH ? 17 : 24;
  const xScale = scaleLinear([-0.6, MAX_YEARS + 0.6], [LEFT_MARGIN, width]);
  const getLaneIndex = (row: Row) => (row.gender === 'man' ? 0 : 1);
  const points = [...rows, ...(newRow ? [newRow] : [])].map((row, index, allRows) => {
    const coincidentRows = allRows
      .slice(0, index)
      .filter(
        (candidateRow) => candidateRow.gender === row.gender && candidateRow.experience === row.experience,
      );
    const x = xScale(Number(row.experience));
    return { row, x, y: (getLaneIndex(row) + 1) * LANE_HEIGHT - 17 - coincidentRows.length * (markSize + 1) };
  });
  const renderDisagreementRegion = (from: number, to: number, lane: number) => svg`
    <rect class="blind-spot" x=${from} y=${lane * LANE_HEIGHT} width=${to - from} height=${LANE_HEIGHT} />
    <text class="note" x=${(from + to) / 2} y=${lane * LANE_HEIGHT + 18}>${messages.disagreement[to - from > 200 ? 'long' : 'short']}</text>`;
  const renderPoint = ({ row, x, y }: (typeof points)[number]) => {
    const hasLabel = hiring.outcome.column in row;
    return svg`<g transform="translate(${x} ${y})">
      ${row === newRow ? svg`<circle class="newcomer" r=${markSize / 2 + 5} />` : ''}
      ${hasLabel ? renderMarkSymbol({ isYes: isPositiveRow(hiring, row) }, markSize) : svg`<text class="unknown" y="6">?</text>`}
    </g>`;
  };

  return createDecoration(
    html`<svg class="tie-plot" width=${width} height=${2 * LANE_HEIGHT + 36} aria-hidden="true">
      ${showsDisagreement ? [renderDisagreementRegion(LEFT_MARGIN, xScale(threshold), 0), renderDisagreementRegion(xScale(threshold), width, 1)] : ''}
      <rect class="bounds" x=${LEFT_MARGIN} width=${width - LEFT_MARGIN} height=${2 * LANE_HEIGHT} />
      <path class="rule" d="M${LEFT_MARGIN} ${LANE_HEIGHT}H${width}M${xScale(threshold)} 0V${2 * LANE_HEIGHT}" />
      ${LANE_LABELS.map((name, lane) => svg`<text class="lane fill-group-${lane}" y=${(lane + 0.55) * LANE_HEIGHT}>${name}</text>`)}
      ${[0, 5, 10].map((years) => svg`<text class="note" x=${xScale(years)} y=${2 * LANE_HEIGHT + 16}>${formatCount(years)}</text>`)}
      <text class="note" x=${(LEFT_MARGIN + width) / 2} y=${2 * LANE_HEIGHT + 33}>${messages.axis}</text>
      ${points.map(renderPoint)}
    </svg>`,
    messages.description({ years: threshold }),
  );
}
