import { scaleLinear } from 'd3-scale';
import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { type Drawing, NARROW_WIDTH } from '../../figures/figure.ts';
import { joinFields } from '../format/values.ts';
import messages from '../messages/figures.gen.ts';
import { describeRows } from './row-summary.ts';

export interface RangeRow {
  label: string;
  /** Absent if there is nothing to draw. Its `value` is null if the point estimate is suppressed. */
  range?: { value: number | null; low: number | null; high: number | null };
  /** A second, biased estimate, drawn as a hollow dot. */
  secondaryValue?: number | null;
  value: string;
  note: string;
  isFlagged?: boolean;
  isFaint?: boolean;
}

interface ReferenceLine {
  value: number;
  label: string;
}

export interface RangesOptions {
  heading: string;
  rows: RangeRow[];
  /** The scale's domain is this interval, extended to include every range. */
  minDomain: [number, number];
  formatTick: (value: number) => string;
  referenceLine?: ReferenceLine;
  width: number;
  /** Enlarges the rows, for a figure that has few. */
  isLarge?: boolean;
}

/** In a narrow container, a longer label would overflow if it were anchored to its line. */
const MAX_ANCHORED_LABEL_LENGTH = 32;

/** `position` is the line's offset along the scale, from 0 to 100. */
function getLineLabelClass(label: string, position: number): string {
  const alignment = position > 70 ? 'ends' : position < 30 ? 'starts' : '';
  return label.length > MAX_ANCHORED_LABEL_LENGTH ? `${alignment} wraps` : alignment;
}

/** Values with their 95% intervals, on one scale. Labels are HTML text, so they wrap and can be in any script. */
export function drawRanges(options: RangesOptions): Drawing {
  const { heading, rows, minDomain, formatTick, referenceLine, width, isLarge } = options;
  const limits = rows.flatMap(({ range }) => [range?.low ?? [], range?.high ?? []].flat());
  const tickCount = width < NARROW_WIDTH ? 4 : 5;
  const scale = scaleLinear([Math.min(minDomain[0], ...limits), Math.max(minDomain[1], ...limits)], [0, 100])
    .nice(tickCount)
    .clamp(true);
  const getPosition = (start: number, end = start) =>
    styleMap({ left: `${scale(start)}%`, right: `${100 - scale(end)}%` });
  const ticks = scale.ticks(tickCount);

  const renderTrack = ({
    range,
    secondaryValue,
  }: RangeRow) => html`<span class="range-track" aria-hidden="true">
    ${ticks.map((tick) => html`<i class="range-grid" style=${getPosition(tick)}></i>`)}
    ${referenceLine ? html`<i class="range-line" style=${getPosition(referenceLine.value)}></i>` : nothing}
    ${range && range.low !== null ? html`<i class="range-span" style=${getPosition(range.low, range.high ?? range.low)}></i>` : nothing}
    ${typeof secondaryValue === 'number' ? html`<i class="range-dot ghost" style=${getPosition(secondaryValue)}></i>` : nothing}
    ${typeof range?.value === 'number' ? html`<i class="range-dot" style=${getPosition(range.value)}></i>` : nothing}
  </span>`;
  const renderRow = (
    row: RangeRow,
  ) => html`<li class="${row.isFlagged ? 'flagged' : ''} ${row.isFaint ? 'faint' : ''}">
    <span class="range-label"><bdi>${row.label}</bdi></span>
    ${renderTrack(row)}
    <span class="range-value"><b>${row.value}</b> <small>${row.note}</small></span>
  </li>`;
  const renderLineLabel = ({ value, label }: ReferenceLine) =>
    html`<span class="range-edge"><b class=${getLineLabelClass(label, scale(value))} style=${getPosition(value)}>${label}</b></span>`;

  return {
    picture: html`<div class="ranges ${isLarge ? 'roomy' : ''}">
      <p class="heading">${heading}</p>
      <ul>
        ${referenceLine ? html`<li class="range-axis" aria-hidden="true">${renderLineLabel(referenceLine)}</li>` : nothing}
        ${rows.map(renderRow)}
        <li class="range-axis" aria-hidden="true"><span class="range-edge">${ticks.map(
          (tick) => html`<small style=${getPosition(tick)}>${formatTick(tick)}</small>`,
        )}</span></li>
      </ul>
    </div>`,
    description: describeRows(heading, rows, ({ value, note }) => joinFields(value, note)),
    getTables: () => [
      {
        head: [heading, messages.table.value, messages.table.detail],
        rows: rows.map(({ label, value, note }) => [label, value, note]),
      },
    ],
  };
}
