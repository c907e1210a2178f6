import { html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Drawing } from './figure.ts';
import { describeOptions, type Option, type TradeOffFigure } from './trade-off.ts';

/** A longer label is put on its own line, above its values. */
const MAX_INLINE_LABEL_LENGTH = 28;

/** A trade-off's options, one per row. The fallback for a scatter plot whose labels would overlap. */
export function drawIntervalTable(figure: TradeOffFigure): Drawing {
  const { x, y } = figure;
  const options = figure.options
    .filter(({ role }) => role !== 'earlier')
    .sort((first, second) => second.x.value - first.x.value);
  const createScale = (axis: 'x' | 'y') => {
    const low = axis === 'x' ? 0 : Math.min(...options.map((option) => option.y.low));
    const high = Math.max(low + 0.04, ...options.map((option) => option[axis].high));
    return (value: number) => (100 * Math.max(0, value - low)) / (high - low);
  };
  const scales = { x: createScale('x'), y: createScale('y') };
  const renderCell = (option: Option, axis: 'x' | 'y') => {
    const { value, low, high } = option[axis];
    const convertToPercent = scales[axis];
    return html`<span class="rung"><b>${figure[axis].formatValue(value)}</b><span>
      <i style=${styleMap({ left: `${convertToPercent(low)}%`, width: `${convertToPercent(high) - convertToPercent(low)}%` })}></i><u style=${styleMap({ left: `${convertToPercent(value)}%` })}></u>
    </span></span>`;
  };
  return {
    picture: html`<ul class="ladder">
      <li class="heads"><span></span><span>${x.title}</span><span>${y.title}</span></li>
      ${options.map((option) => html`<li class="${option.role} ${option.label.length > MAX_INLINE_LABEL_LENGTH ? 'long-label' : ''}"><span>${option.label}</span>${renderCell(option, 'x')}${renderCell(option, 'y')}</li>`)}
    </ul><p class="ladder-key">${figure.key}</p>`,
    ...describeOptions(figure),
  };
}
