import { scaleLinear } from 'd3-scale';
import { html, nothing, svg } from 'lit';
import { type Drawing, NARROW_WIDTH } from './figure.ts';
import { LABEL_FONT, measureTextWidth } from './measure-text.ts';
import messages from './messages/tradeOff.gen.ts';

interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface Option {
  /** Identifies the point across renders, for animation. */
  key: string;
  label: string;
  x: Estimate;
  y: Estimate;
  /** An arrow joins `start` to `current`. An `earlier` option is faded, and labelled only if the label fits. */
  role: 'start' | 'current' | 'other' | 'earlier';
}

interface Axis {
  title: string;
  formatTick: (value: number) => string;
  /** Formats a value compactly, without its interval. */
  formatValue: (value: number) => string;
  describeEstimate: (measure: Estimate) => string;
}

export interface TradeOffFigure {
  options: Option[];
  /** The table view's heading for the options. */
  heading: string;
  /** Starts at zero, which is best. */
  x: Axis;
  y: Axis;
  /** The label of the optimal corner. */
  optimumLabel: string;
  /** The caption that explains the error bars. */
  key: string;
  width: number;
  height: number;
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const MARGIN = { top: 26, right: 8, bottom: 40, left: 42 };
const LINE_HEIGHT = 15;
const ROLE_PRIORITY: Option['role'][] = ['current', 'start', 'other', 'earlier'];

const intersectsBox = (first: Box, second: Box) =>
  first.x < second.x + second.width &&
  second.x < first.x + first.width &&
  first.y < second.y + second.height &&
  second.y < first.y + first.height;

/** The nearest label box in `plotArea`, within `maxLineCount` lines of `anchorPoint`, that avoids `occupiedBoxes`. */
function findLabelBox(
  anchorPoint: { x: number; y: number },
  width: number,
  plotArea: Box,
  occupiedBoxes: Box[],
  maxLineCount: number,
  neighbourX: number | undefined,
): Box | undefined {
  const [right, left] = [anchorPoint.x + 10, anchorPoint.x - 10 - width];
  const centre = Math.min(
    Math.max(plotArea.x, anchorPoint.x - width / 2),
    plotArea.x + plotArea.width - width,
  );
  // The side that faces an adjacent point is tried last, where the label would appear to name that point.
  const candidateXs =
    neighbourX === undefined
      ? [right, left, centre]
      : neighbourX > anchorPoint.x
        ? [left, centre, right]
        : [right, centre, left];
  for (let lineIndex = 0; lineIndex < maxLineCount; lineIndex++) {
    const offset = 7 + lineIndex * LINE_HEIGHT;
    const candidates = [anchorPoint.y - offset - LINE_HEIGHT, anchorPoint.y + offset].flatMap((y) =>
      candidateXs.map((x) => ({ x, y, width, height: LINE_HEIGHT })),
    );
    const freeBox = candidates.find(
      (box) =>
        box.x >= plotArea.x &&
        box.x + width <= plotArea.x + plotArea.width &&
        box.y >= plotArea.y &&
        box.y + LINE_HEIGHT <= plotArea.y + plotArea.height &&
        !occupiedBoxes.some((occupiedBox) => intersectsBox(box, occupiedBox)),
    );
    if (freeBox) return freeBox;
  }
  return undefined;
}

/** Small boxes that approximate the segment, for collision tests. */
function getSegmentBoxes(from: { x: number; y: number }, to: { x: number; y: number }): Box[] {
  const stepCount = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 6);
  return Array.from({ length: stepCount }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / stepCount,
    y: from.y + ((to.y - from.y) * step) / stepCount - 1,
    width: 1,
    height: 2,
  }));
}

function drawArrow(from: { x: number; y: number }, to: { x: number; y: number }) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length < 28) return nothing;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg`<path class="journey" d="M8 0H${length - 11}m-7-4 7 4-7 4" transform="translate(${from.x} ${from.y}) rotate(${angle})" />`;
}

export const describeOptions = ({ options, heading, x, y }: TradeOffFigure): Omit<Drawing, 'picture'> => ({
  description: options
    .filter(({ role }) => role !== 'earlier')
    .map((option) =>
      messages.option({
        label: option.label,
        xTitle: x.title,
        xValue: x.describeEstimate(option.x),
        yTitle: y.title,
        yValue: y.describeEstimate(option.y),
      }),
    )
    .join(' '),
  getTables: () => [
    {
      head: [heading, x.title, y.title],
      rows: options.map((option) => [
        option.label,
        x.describeEstimate(option.x),
        y.describeEstimate(option.y),
      ]),
    },
  ],
});

/** Draws each option as a point with both intervals. Returns undefined if a required label does not fit. */
export function drawTradeOff(figure: TradeOffFigure): Drawing | undefined {
  const { options, x, y, optimumLabel, key, width, height } = figure;
  const plotArea = {
    x: MARGIN.left,
    y: MARGIN.top,
    width: width - MARGIN.left - MARGIN.right,
    height: height - MARGIN.top - MARGIN.bottom,
  };
  const [right, bottom] = [plotArea.x + plotArea.width, plotArea.y + plotArea.height];
  const xScale = scaleLinear(
    [0, Math.max(0.1, ...options.map((option) => option.x.high)) * 1.05],
    [plotArea.x, right],
  ).clamp(true);
  const [low, high] = [
    Math.min(...options.map((option) => option.y.low)),
    Math.max(...options.map((option) => option.y.high)),
  ];
  const padding = Math.max(0.02 - (high - low) / 2, (high - low) * 0.14);
  const yScale = scaleLinear([Math.max(0, low - padding), Math.min(1, high + padding)], [bottom, plotArea.y]);

  const points = options
    .map((option) => ({ option, x: xScale(option.x.value), y: yScale(option.y.value) }))
    .sort(
      (first, second) => ROLE_PRIORITY.indexOf(first.option.role) - ROLE_PRIORITY.indexOf(second.option.role),
    );
  const occupiedBoxes: Box[] = points.map((point) => ({
    x: point.x - 5,
    y: point.y - 4,
    width: 10,
    height: 8,
  }));
  occupiedBoxes.push({
    x: plotArea.x,
    y: plotArea.y,
    width: measureTextWidth(optimumLabel, LABEL_FONT) + 8,
    height: LINE_HEIGHT + 2,
  });
  const [startPoint, currentPoint] = (['start', 'current'] as const).map((role) =>
    points.find(({ option }) => option.role === role),
  );
  if (startPoint && currentPoint) occupiedBoxes.push(...getSegmentBoxes(startPoint, currentPoint));
  const labels = points.flatMap((point) => {
    const neighbour = points.find(
      (otherPoint) =>
        otherPoint !== point && Math.hypot(otherPoint.x - point.x, otherPoint.y - point.y) < LINE_HEIGHT,
    );
    if (point.option.role === 'earlier' && neighbour) return [];
    const box = findLabelBox(
      point,
      measureTextWidth(point.option.label, LABEL_FONT) + 4,
      plotArea,
      occupiedBoxes,
      point.option.role === 'earlier' ? 1 : 7,
      neighbour?.x,
    );
    if (box) occupiedBoxes.push(box);
    return box ? { ...point, box } : [];
  });

  const isLabelled = (point: (typeof points)[number]) => labels.some(({ option }) => option === point.option);
  if (!points.every((point) => point.option.role === 'earlier' || isLabelled(point))) return undefined;

  const drawLeader = ({ option, x, y, box }: (typeof labels)[number]) => {
    const end = {
      x: Math.min(Math.max(x, box.x), box.x + box.width),
      y: box.y < y ? box.y + LINE_HEIGHT : box.y,
    };
    const hasNearbyPoint = points.some(
      (otherPoint) =>
        otherPoint.option !== option && Math.hypot(otherPoint.x - x, otherPoint.y - y) < 2 * LINE_HEIGHT,
    );
    return hasNearbyPoint || Math.abs(end.y - y) > LINE_HEIGHT
      ? svg`<path class="leader" d="M${x} ${y}L${end.x} ${end.y}" />`
      : nothing;
  };
  const drawPoint = ({ option, x, y }: (typeof points)[number]) => svg`<g transform="translate(${x} ${y})">
    <g class="option-point ${option.role}" data-move=${option.key}>
      <title>${option.label}</title>
      <path d="M${xScale(option.x.low) - x} 0H${xScale(option.x.high) - x}M0 ${yScale(option.y.low) - y}V${yScale(option.y.high) - y}" />
      <circle r=${option.role === 'current' ? 8 : option.role === 'earlier' ? 4 : 5.5} />
    </g></g>`;

  return {
    picture: html`<svg class="trade-off line-chart" width=${width} height=${height} aria-hidden="true">
      <text class="note" y="13">↑ ${y.title}</text>
      ${width < NARROW_WIDTH ? nothing : svg`<text class="tick" x=${right} y="13" text-anchor="end">${key}</text>`}
      <text class="note" x=${right} y=${height - 3} text-anchor="end">${x.title} →</text>
      ${yScale
        .ticks(4)
        .map(
          (tick) =>
            svg`<path class="grid" d="M${plotArea.x} ${yScale(tick)}H${right}" /><text class="tick" x=${plotArea.x - 6} y=${yScale(tick) + 4} text-anchor="end">${y.formatTick(tick)}</text>`,
        )}
      ${xScale.ticks(width < NARROW_WIDTH ? 4 : 6).map((tick) => svg`<text class="tick" x=${xScale(tick)} y=${bottom + 17} text-anchor="middle">${x.formatTick(tick)}</text>`)}
      <path class="leader" d="M${plotArea.x} ${plotArea.y}V${bottom}H${right}" />
      <text class="best" x=${plotArea.x + 5} y=${plotArea.y + 13}>${optimumLabel}</text>
      ${startPoint && currentPoint ? drawArrow(startPoint, currentPoint) : nothing}
      ${labels.map(drawLeader)}
      ${points.toReversed().map(drawPoint)}
      ${labels.map(({ option, box }) => svg`<text class="option-label ${option.role}" x=${box.x + 2} y=${box.y + 12}>${option.label}</text>`)}
    </svg>`,
    ...describeOptions(figure),
  };
}
