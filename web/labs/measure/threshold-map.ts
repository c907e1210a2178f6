import { scaleSqrt } from 'd3-scale';
import { html, nothing, svg } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { ThresholdMap } from '../../engine/api.ts';
import { formatLabelledValue } from '../../figures/captions.ts';
import { type Drawing, NARROW_WIDTH } from '../../figures/figure.ts';
import { renderLegend } from '../../figures/marks.ts';
import { getPointerPosition } from '../../figures/pointer.ts';
import { formatPointsBeside } from '../../figures/rate-format.ts';
import type { PairNames } from '../../framework/text.ts';
import { formatCount, formatList } from '../../i18n/formatters.ts';
import {
  CONFLICTING_CRITERIA,
  getMapCells,
  type MapCell,
  mayMeetBothCriteria,
  meetsBothCriteria,
} from './map-cells.ts';
import fairness from './messages/fairness.gen.ts';
import figureMessages from './messages/figures.gen.ts';

const messages = figureMessages.thresholdMap;

/** Ticks of a square-root scale, which separates the small gaps near the tolerance. */
export const GAP_TICKS = [0, 0.05, 0.2, 0.5, 1];

export const formatGapTick = (gap: number): string => formatCount(gap * 100);

function describeMap(cells: MapCell[]): string {
  const countMet = (criterion: keyof MapCell['findings']) =>
    cells.filter(({ findings }) => findings[criterion] === 'met').length;
  return messages.description({
    pairCount: cells.length,
    separationCount: countMet('separation'),
    sufficiencyCount: countMet('sufficiency'),
    bothCount: cells.filter(meetsBothCriteria).length,
    undecidedCount: cells.filter(mayMeetBothCriteria).length,
  });
}

function getDotClass(cell: MapCell): keyof typeof messages.legend {
  if (meetsBothCriteria(cell)) return 'both';
  return mayMeetBothCriteria(cell) ? 'undecided' : 'fails';
}

export interface ThresholdMapFigure {
  map: ThresholdMap;
  names: PairNames;
  /** The reference group's threshold, then the focus group's. */
  selection: [number, number];
  onSelect: (thresholds: [number, number]) => void;
  width: number;
  /** Shows only `selection`. */
  isHidden?: boolean;
}

const [LEFT_MARGIN, TOP_MARGIN, RIGHT_MARGIN, BOTTOM_MARGIN] = [44, 12, 14, 40];
/** The maximum distance from a click to the dot that it selects, in pixels. */
const HIT_RADIUS = 24;

/** A scatter plot of every threshold pair by its two gaps. The step's sliders are its keyboard equivalent. */
export function drawThresholdMap({
  map,
  names,
  selection,
  onSelect,
  width,
  isHidden,
}: ThresholdMapFigure): Drawing {
  const isNarrow = width < NARROW_WIDTH;
  const bottom = isNarrow ? 210 : 300;
  const cells = getMapCells(map);
  const maxGap = Math.max(0.5, ...cells.map(({ sufficiency }) => sufficiency ?? 0));
  const xScale = scaleSqrt([0, 1], [LEFT_MARGIN, width - RIGHT_MARGIN]);
  const yScale = scaleSqrt([0, maxGap], [bottom, TOP_MARGIN]);
  const [goalX, goalY] = [xScale(map.tolerance), yScale(map.tolerance)];

  const isSelected = ({ reference, focus }: MapCell) => reference === selection[0] && focus === selection[1];
  const visibleCells = isHidden ? cells.filter(isSelected) : cells;
  const dots = visibleCells.flatMap((cell) =>
    cell.separation === null || cell.sufficiency === null
      ? []
      : { ...cell, x: xScale(cell.separation), y: yScale(cell.sufficiency) },
  );
  const selectedDot = dots.find(isSelected);
  const selectNearestDot = (event: PointerEvent) => {
    const { x, y } = getPointerPosition(event);
    const getDistance = (dot: (typeof dots)[number]) => Math.hypot(dot.x - x, dot.y - y);
    const [nearestDot] = dots.toSorted((first, second) => getDistance(first) - getDistance(second));
    if (nearestDot && getDistance(nearestDot) <= HIT_RADIUS)
      onSelect([nearestDot.reference, nearestDot.focus]);
  };
  const legendEntries = Object.entries(messages.legend)
    .filter(([className]) => dots.some((dot) => getDotClass(dot) === className))
    .map(([className, label]) => ({
      symbol: html`<span class="pair-key ${className}"></span>`,
      label,
    }));
  const isLabelOnLeft = !!selectedDot && selectedDot.x > width - 110;

  return {
    picture: html`<p class="heading">${isHidden ? messages.hiddenHeading : messages.heading({ count: dots.length })}</p>
      <svg class="threshold-map ${isHidden ? '' : 'pressable'}" width=${width} height=${bottom + BOTTOM_MARGIN} aria-hidden="true" @click=${selectNearestDot}>
        <path class="strip" d="M${LEFT_MARGIN} ${TOP_MARGIN}H${goalX}V${goalY}H${width - RIGHT_MARGIN}V${bottom}H${LEFT_MARGIN}z" />
        ${GAP_TICKS.map(
          (tick) => svg`<path class="rule" d="M${xScale(tick)} ${TOP_MARGIN}V${bottom}" />
            <text x=${xScale(tick)} y=${bottom + 16}>${formatGapTick(tick)}</text>`,
        )}
        ${GAP_TICKS.filter((tick) => tick <= maxGap).map(
          (tick) => svg`<path class="rule" d="M${LEFT_MARGIN} ${yScale(tick)}H${width - RIGHT_MARGIN}" />
            <text x=${LEFT_MARGIN - 14} y=${yScale(tick) + 4}>${formatGapTick(tick)}</text>`,
        )}
        <rect class="goal" x=${LEFT_MARGIN} y=${goalY} width=${goalX - LEFT_MARGIN} height=${bottom - goalY} />
        <text class="name" x=${(LEFT_MARGIN + goalX) / 2} y=${(goalY + bottom) / 2 + 5}>${messages.goal}</text>
        ${fairness.criteria.separation.split(' ').map((word, lineIndex) => svg`<text x=${(LEFT_MARGIN + goalX) / 2} y=${TOP_MARGIN + 17 + 14 * lineIndex}>${word}</text>`)}
        <text class="before" x=${width - RIGHT_MARGIN - 6} y=${bottom - 7}>${fairness.criteria.sufficiency}</text>
        ${dots.map((dot) => svg`<circle class="pair ${getDotClass(dot)}" cx=${dot.x} cy=${dot.y} r=${isNarrow ? 3.5 : 5} />`)}
        ${
          selectedDot
            ? svg`<g class="yours" style=${styleMap({ translate: `${selectedDot.x}px ${selectedDot.y}px` })}>
              <circle r="9" /><text class=${isLabelOnLeft ? 'before' : ''} x=${isLabelOnLeft ? -13 : 13} y="-7">${messages.selection}</text>
            </g>`
            : nothing
        }
        <text class="name" x=${(LEFT_MARGIN + width - RIGHT_MARGIN) / 2} y=${bottom + 35}>${messages.axes.separation}</text>
        <text class="name" transform="translate(12 ${(TOP_MARGIN + bottom) / 2}) rotate(-90)">${messages.axes.sufficiency}</text>
      </svg>
      ${isHidden ? nothing : renderLegend(legendEntries)}`,
    description: isHidden ? '' : describeMap(cells),
    getTables: () => [
      {
        head: [
          messages.pairHead(names),
          ...CONFLICTING_CRITERIA.map((criterion) => fairness.criteria[criterion]),
        ],
        rows: visibleCells.map((cell) => [
          formatList([formatCount(cell.focus), formatCount(cell.reference)], 'comma'),
          ...CONFLICTING_CRITERIA.map((criterion) =>
            formatLabelledValue(
              formatPointsBeside(cell[criterion], map.tolerance),
              fairness.findings[cell.findings[criterion]],
            ),
          ),
        ]),
      },
    ],
  };
}
