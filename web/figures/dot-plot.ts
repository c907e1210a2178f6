import { scaleLinear } from 'd3-scale';
import { html, nothing, type SVGTemplateResult, svg } from 'lit';
import { LABEL_FONT, measureTextWidth } from './measure-text.ts';

export interface Dot {
  value: number;
  /** Draws the dot, centred on the origin. */
  renderSymbol: (size: number) => SVGTemplateResult;
  /** Identifies the dot across renders, for animation. */
  key?: string;
}

export interface DotPlot {
  width: number;
  /** Excludes the axis. */
  height: number;
  dots: Dot[];
  /** Values outside it are clamped. */
  domain: [number, number];
  /** Dots are stacked in bins of this width, one of which starts at `origin`. */
  bin: { width: number; origin: number };
  /** The stack size to reserve height for, so that the dot size is constant during playback. */
  minStackSize: number;
  ticks: number[];
  format: (value: number) => string;
  line?: { at: number; label: string } | undefined;
  band?: [number, number] | undefined;
}

const AXIS_HEIGHT = 20;

/** A histogram with one dot per value. */
export function renderDotPlot({
  width,
  height,
  dots,
  domain,
  bin,
  minStackSize,
  ticks,
  format,
  line,
  band,
}: DotPlot) {
  const xScale = scaleLinear(domain, [2, width - 2]).clamp(true);
  const getBinIndex = (value: number) => Math.floor((value - bin.origin) / bin.width + 1e-9);
  const [firstBin, lastBin] = [-getBinIndex(2 * bin.origin - domain[0]), getBinIndex(domain[1]) - 1];
  const countsByBin = new Map<number, number>();
  const stackedDots = dots.map((dot) => {
    const binIndex = Math.min(lastBin, Math.max(firstBin, getBinIndex(dot.value)));
    const stackIndex = countsByBin.get(binIndex) ?? 0;
    countsByBin.set(binIndex, stackIndex + 1);
    return { ...dot, binIndex, stackIndex };
  });

  const binWidth = xScale(domain[0] + bin.width) - xScale(domain[0]) - 2;
  const maxCount = Math.max(minStackSize, ...countsByBin.values());
  let columnCount = 1;
  while ((Math.ceil(maxCount / columnCount) * binWidth) / columnCount > height) columnCount++;
  const pitch = binWidth / columnCount;

  const drawDot = ({ binIndex, stackIndex, key, renderSymbol }: (typeof stackedDots)[number]) => {
    const x = xScale(bin.origin + binIndex * bin.width) + 1 + ((stackIndex % columnCount) + 0.5) * pitch;
    const y = height - 1 - (Math.floor(stackIndex / columnCount) + 0.5) * pitch;
    return svg`<g transform="translate(${x} ${y})"><g data-move=${key ?? nothing}>${renderSymbol(pitch * 0.9)}</g></g>`;
  };
  const drawLine = ({ at, label }: { at: number; label: string }) => {
    const isLeft = xScale(at) > measureTextWidth(label, LABEL_FONT) + 6;
    return svg`<path class="marker" d="M${xScale(at)} 0V${height}" />
      <text class="note" x=${xScale(at) + (isLeft ? -6 : 6)} y="12" text-anchor=${isLeft ? 'end' : 'start'}>${label}</text>`;
  };

  return html`<svg class="line-chart dot-plot" width=${width} height=${height + AXIS_HEIGHT} aria-hidden="true">
    ${band ? svg`<rect class="shade" x=${xScale(band[0])} width=${xScale(band[1]) - xScale(band[0])} height=${height} />` : nothing}
    <path class="axis" d="M0 ${height}H${width}${ticks.map((tick) => `M${xScale(tick)} ${height}v4`).join('')}" />
    ${ticks.map((tick) => svg`<text class="tick" x=${xScale(tick)} y=${height + 17} text-anchor="middle">${format(tick)}</text>`)}
    ${stackedDots.map(drawDot)}
    ${line ? drawLine(line) : nothing}
  </svg>`;
}
