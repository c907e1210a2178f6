import { html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { City, PolicingReport } from '../../engine/api.ts';
import { type CityMap, renderCityMap } from '../../figures/city-map.ts';
import { type Drawing, NARROW_WIDTH } from '../../figures/figure.ts';
import { formatPercent } from '../../figures/rate-format.ts';
import { formatCount } from '../../i18n/formatters.ts';
import { joinSentences, type Text } from '../../i18n/rich-text.ts';
import { formatShare } from './format.ts';
import figures from './messages/figures.gen.ts';
import { WINDOW_DAYS } from './state.ts';

const messages = figures.maps;

export type Layer = 'residents' | 'crimes' | 'records' | 'patrolDays';

export const MAP_SOURCE = messages.source({ dayCount: WINDOW_DAYS });
export const PATROL_MAP_SOURCE = joinSentences(MAP_SOURCE, messages.patrolLegend);

/** The `crimes` and `records` layers have the same scale, so that their dots are comparable. */
export function createLayerMap(city: City, report: PolicingReport, layer: Layer, size: number): CityMap {
  if (layer === 'residents') return { city, size };
  const counts = report[layer].byBlock;
  if (layer === 'patrolDays') {
    return {
      city,
      size,
      dots: { counts, maxCount: report.days, kind: 'patrol' },
      outlinedBlocks: report.patrolledToday,
    };
  }
  const fullScaleCount = (1.4 * report.crimes.total) / city.side ** 2;
  return {
    city,
    size,
    dots: { counts, maxCount: fullScaleCount, kind: layer === 'crimes' ? 'truth' : 'record' },
  };
}

export interface MapPanel {
  heading: string;
  createMap: (size: number) => CityMap;
  caption: TemplateResult;
}

/** The maximum size of a last map that is alone in its row. */
const MAX_TRAILING_MAP_SIZE = 320;

/** Lays out `panels` in one row, or in two columns if `width` is narrow. */
export function renderPanels(panels: MapPanel[], width: number, maxMapSize = width): TemplateResult {
  const gap = width < NARROW_WIDTH ? 6 : 16;
  const columnCount = width < NARROW_WIDTH ? Math.min(2, panels.length) : panels.length;
  const size = Math.min(maxMapSize, Math.floor((width - gap * (columnCount - 1)) / columnCount));
  const getMapSize = (index: number) =>
    index > 0 && index === panels.length - 1 && index % columnCount === 0
      ? Math.min(width, MAX_TRAILING_MAP_SIZE)
      : size;
  return html`<div class="maps">${panels.map(
    (
      { heading, createMap, caption },
      index,
    ) => html`<div style=${styleMap({ width: `${getMapSize(index)}px` })}>
      <p class="heading">${heading}</p>${renderCityMap(createMap(getMapSize(index)))}${caption}
    </div>`,
  )}</div>`;
}

export const renderShareCaption = (share: number | null, text: Text) =>
  html`<span class="share-bar"><i style=${styleMap({ width: `${(share ?? 0) * 100}%` })}></i></span>
    <p class="share">${text}</p>`;

/** A map of `layer`, captioned with the share of its total that is in B's area. */
export function createLayerPanel(city: City, report: PolicingReport, layer: Layer): MapPanel {
  const share = report[layer].shareInBArea;
  return {
    heading: messages.layers[layer],
    createMap: (size) => createLayerMap(city, report, layer, size),
    caption: renderShareCaption(
      share,
      share === null ? messages.emptyCaption : messages.caption({ share: formatPercent(share) }),
    ),
  };
}

function describeLayer(report: PolicingReport, layer: Layer): string {
  const share = report[layer].shareInBArea;
  return share === null
    ? messages.emptyDescription({ layer: messages.layers[layer] })
    : messages.description({ layer: messages.layers[layer], share: formatPercent(share) });
}

/** The accessible description and the table for the panels of `layers`. */
export const createTextAlternative = (report: PolicingReport, layers: Layer[]): Omit<Drawing, 'picture'> => ({
  description: joinSentences(...layers.map((layer) => describeLayer(report, layer))),
  getTables: () => [
    {
      head: [
        messages.head.period({ dayCount: report.days }),
        messages.head.total,
        messages.head.inBArea,
        messages.head.share,
      ],
      rows: layers.map((layer) => [
        messages.layers[layer],
        formatCount(report[layer].total),
        formatCount(report[layer].inBArea),
        formatShare(report[layer].shareInBArea),
      ]),
    },
  ],
});

const LOOP_LAYERS: Layer[] = ['crimes', 'records', 'patrolDays'];

export const drawLoopMaps = (
  city: City,
  report: PolicingReport,
  width: number,
  maxMapSize?: number,
): Drawing => ({
  picture: renderPanels(
    LOOP_LAYERS.map((layer) => createLayerPanel(city, report, layer)),
    width,
    maxMapSize,
  ),
  ...createTextAlternative(report, LOOP_LAYERS),
});
