import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import { html, nothing, svg } from 'lit';
import { LABEL_FONT, measureTextWidth } from './measure-text.ts';

type Point = [x: number, y: number];
type Domain = [min: number, max: number];

export interface Series {
  label: string;
  points: Point[];
  /** A CSS class that sets `color`. */
  tone: string;
  isDashed?: boolean;
  isThin?: boolean;
  /** A point to highlight with a ring. */
  highlightedPoint?: Point;
}

/** Each `domain` is a minimum: the axis is extended to include every point and marker. */
export interface LineChart {
  width: number;
  height: number;
  x: { domain: Domain; ticks: number[]; format: (value: number) => string };
  y: { domain: Domain; format: (value: number) => string };
  series: Series[];
  /** A vertical rule with a label on each side. `shadesBefore` shades the plot to its left. */
  marker?: { at: number; before?: string; after?: string; shadesBefore?: boolean };
  /** A second vertical rule, labelled below the first. */
  event?: { at: number; label: string } | undefined;
  /** Unlabelled background lines. */
  backgroundLines?: Point[][];
  /** A stack of `count` dots on the x axis at each position. */
  rug?: { at: number; count: number }[];
  /** Reserves the right margin for this label, so that the x scale is constant during playback. */
  longestLabel?: string;
}

const LABEL_HEIGHT = 15;
const RUG_PITCH = 5;

/** The smallest domain that contains `domain` and all `values`. */
const extendDomain = (domain: Domain, values: number[]): Domain =>
  values.reduce<Domain>(([min, max], value) => [Math.min(min, value), Math.max(max, value)], domain);

/** Draws lines that are labelled at their last points. */
export function drawLineChart({
  width,
  height,
  x,
  y,
  series,
  marker,
  event,
  backgroundLines = [],
  rug = [],
  longestLabel = '',
}: LineChart) {
  const allPoints = [
    ...series.flatMap(({ points, highlightedPoint }) =>
      highlightedPoint ? [...points, highlightedPoint] : points,
    ),
    ...backgroundLines.flat(),
  ];
  const xDomain = extendDomain(x.domain, [
    ...allPoints.map((point) => point[0]),
    ...[marker, event, ...rug].flatMap((mark) => mark?.at ?? []),
  ]);
  const yDomain = extendDomain(
    y.domain,
    allPoints.map((point) => point[1]),
  );

  const measureLabel = (label: string) => measureTextWidth(label, LABEL_FONT);
  const labelMargin = Math.max(...[longestLabel, ...series.map(({ label }) => label)].map(measureLabel)) + 14;
  const top = marker?.before || marker?.after ? 22 : 8;
  const bottom = height - 22;
  const yScale = scaleLinear(yDomain, [bottom, top]).nice(4);
  const yTicks = yScale.ticks(4);
  const left = Math.max(...yTicks.map((tick) => measureLabel(y.format(tick)))) + 8;
  const right = width - Math.max(labelMargin, 16);
  const xScale = scaleLinear(xDomain, [left, right]);
  const createPath = line<Point>(
    (point) => xScale(point[0]),
    (point) => yScale(point[1]),
  ).digits(1);
  const rugPitch = Math.min(RUG_PITCH, (bottom - top - 3) / Math.max(0, ...rug.map(({ count }) => count)));

  // Labels are positioned from the top down, each below any earlier label that it would overlap.
  const endpoints = series
    .filter(({ label }) => label)
    .flatMap((lineSeries) =>
      lineSeries.points
        .slice(-1)
        .map((point) => ({ ...lineSeries, x: xScale(point[0]), y: yScale(point[1]), labelY: 0 })),
    )
    .sort((first, second) => first.y - second.y);
  endpoints.forEach((endpoint, index) => {
    const overlapsHorizontally = (otherEndpoint: typeof endpoint) =>
      Math.abs(otherEndpoint.x - endpoint.x) <
      measureLabel((otherEndpoint.x < endpoint.x ? otherEndpoint : endpoint).label) + 14;
    endpoint.labelY = Math.max(
      Math.min(
        endpoint.y,
        bottom - 4 - endpoints.slice(index + 1).filter(overlapsHorizontally).length * LABEL_HEIGHT,
      ),
      ...endpoints
        .slice(0, index)
        .filter(overlapsHorizontally)
        .map(({ labelY }) => labelY + LABEL_HEIGHT),
    );
  });

  /** A label that would extend past the edge of the chart is condensed to fit. */
  const drawMarkerLabel = (label: string | undefined, anchorX: number, anchor: 'start' | 'end') => {
    const maxWidth = anchor === 'end' ? anchorX : width - anchorX;
    return svg`<text class="note" x=${anchorX} y="14" text-anchor=${anchor} lengthAdjust="spacingAndGlyphs"
      textLength=${label && measureLabel(label) > maxWidth ? maxWidth : nothing}>${label}</text>`;
  };

  const drawEvent = ({ at, label }: { at: number; label: string }) => svg`
    <path class="marker" d="M${xScale(at)} ${top}V${bottom}" />
    <text class="note event" x=${xScale(at) + 5} y=${top + 13}>${label}</text>`;

  return html`<svg class="line-chart" width=${width} height=${height} aria-hidden="true">
    ${marker?.shadesBefore ? svg`<rect class="shade" x=${left} y="0" width=${xScale(marker.at) - left} height=${bottom} />` : nothing}
    ${yTicks.map(
      (tick) => svg`<path class="grid" d="M${left} ${yScale(tick)}H${right}" />
        <text class="tick" x=${left - 6} y=${yScale(tick) + 4} text-anchor="end">${y.format(tick)}</text>`,
    )}
    ${x.ticks.map((tick) => svg`<text class="tick" x=${xScale(tick)} y=${height - 5} text-anchor="middle">${x.format(tick)}</text>`)}
    ${
      marker
        ? svg`<path class="marker" d="M${xScale(marker.at)} 0V${bottom}" />
          ${drawMarkerLabel(marker.before, xScale(marker.at) - 6, 'end')}
          ${drawMarkerLabel(marker.after, xScale(marker.at) + 6, 'start')}`
        : nothing
    }
    ${event ? drawEvent(event) : nothing}
    ${backgroundLines.map((points) => svg`<path class="crowd" d=${createPath(points) ?? ''} />`)}
    ${rug.map(({ at, count }) =>
      Array.from(
        { length: count },
        (_, stackIndex) =>
          svg`<circle class="rug" cx=${xScale(at)} cy=${bottom - 3 - rugPitch * stackIndex} r="2.2" />`,
      ),
    )}
    ${series.map(
      ({ points, tone, isDashed, isThin }) =>
        svg`<path class="series ${tone} ${isDashed ? 'dashed' : ''} ${isThin ? 'thin' : ''}" d=${createPath(points) ?? ''} />`,
    )}
    ${series.map(({ highlightedPoint, tone }) => highlightedPoint && svg`<circle class="series ${tone}" cx=${xScale(highlightedPoint[0])} cy=${yScale(highlightedPoint[1])} r="6" />`)}
    ${endpoints.map(
      (
        endpoint,
      ) => svg`<g class="end ${endpoint.tone}"><circle cx=${endpoint.x} cy=${endpoint.y} r=${endpoint.isThin ? 0 : 4} />
        <text x=${endpoint.x + 9} y=${endpoint.labelY + 4}>${endpoint.label}</text></g>`,
    )}
  </svg>`;
}
