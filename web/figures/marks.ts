import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from 'lit';

export interface Mark {
  /** Undefined while the value is unknown. */
  isYes: boolean | undefined;
  isWrong?: boolean;
}

/** One record, centred on the origin. The shape, and a glyph from a `size` of 16, repeat the colour's encoding. */
export function renderMarkSymbol({ isYes, isWrong }: Mark, size: number): SVGTemplateResult {
  const radius = size / 2;
  const ring = isWrong ? svg`<circle class="mark-wrong" r=${radius + 1.5} />` : nothing;
  if (isYes === undefined) return svg`<circle class="mark-unknown" r=${radius * 0.8} />${ring}`;
  const hasGlyph = size >= 16;
  const side = size * (hasGlyph ? 0.88 : 0.7);
  const shape = isYes
    ? svg`<circle class="mark-yes" r=${radius} />`
    : svg`<rect class="mark-no" x=${-side / 2} y=${-side / 2} width=${side} height=${side} rx=${side * 0.18} />`;
  const glyphPath = isYes ? 'M-4.2 .3-1.3 3.2 4.2-2.8' : 'M-3.2-3.2 3.2 3.2M3.2-3.2-3.2 3.2';
  return svg`${shape}${hasGlyph ? svg`<path class="mark-sign" d=${glyphPath} transform="scale(${size / 20})" />` : nothing}${ring}`;
}

/** A mark for inline text. With a `source` key, it is the start position of other marks' animations. */
export function renderInlineMark(markSpec: Mark, size = 16, source?: string): TemplateResult {
  const viewSize = size + 6;
  return html`<svg class="inline-mark" data-source=${source ?? nothing} width=${viewSize} height=${viewSize}
    viewBox="${-viewSize / 2} ${-viewSize / 2} ${viewSize} ${viewSize}" aria-hidden="true">${renderMarkSymbol(markSpec, size)}</svg>`;
}

export interface LegendEntry {
  symbol?: TemplateResult;
  label: string;
}

export function renderLegend(entries: LegendEntry[]): TemplateResult {
  return html`<ul class="legend">${entries.map(({ symbol, label }) => html`<li>${symbol}${label}</li>`)}</ul>`;
}

export const createYesNoEntries = (names: { yes: string; no: string }, size = 16): LegendEntry[] => [
  { symbol: renderInlineMark({ isYes: true }, size), label: names.yes },
  { symbol: renderInlineMark({ isYes: false }, size), label: names.no },
];

export const createErrorEntry = (label: string): LegendEntry => ({
  symbol: renderInlineMark({ isYes: undefined, isWrong: true }),
  label,
});
