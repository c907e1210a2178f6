import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { City } from '../engine/api.ts';
import { getPointerPosition } from './pointer.ts';
import { getStreetPlan } from './street-plan.ts';

export interface CityMap {
  city: City;
  /** The width in pixels. The height follows from the city's aspect ratio. */
  size: number;
  /** A dot in each block, with an area in proportion to its count. `maxCount` fills a block. */
  dots?: { counts: ArrayLike<number>; maxCount: number; kind: 'truth' | 'record' | 'patrol' };
  /** Blocks to outline. */
  outlinedBlocks?: ArrayLike<number>;
  /** The block to highlight. */
  highlightedBlock?: number;
  /** Omits the group of each block. */
  hidesGroups?: boolean;
  /** Renders the label at the centre of a neighbourhood. */
  renderLabel?: (neighbourhood: number) => TemplateResult;
}

// Each layer is one path, so that a frame of playback changes a few elements and not a few thousand.
const joinPaths = <T>(items: ArrayLike<T>, getPath: (item: T, index: number) => string) =>
  Array.from(items, getPath).join('');

function renderBaseLayer(city: City, hidesGroups: boolean, showsBuildings: boolean) {
  const plan = getStreetPlan(city);
  const getBlocksPath = (inBArea: number) =>
    joinPaths(city.isInBArea, (value, block) => {
      if ((hidesGroups ? 0 : value) !== inBArea) return '';
      return showsBuildings ? plan.getBuildingsPath(block) : plan.getOutlinePath(block, 0.06);
    });
  return svg`<path class="parks" d=${plan.parks} /><path class="river" d=${plan.river} />
    <path class="bridges" d=${plan.bridges} />
    <g class=${showsBuildings ? 'buildings' : ''}><path class="blocks-a" d=${getBlocksPath(0)} /><path class="blocks-b" d=${getBlocksPath(1)} /></g>
    ${hidesGroups ? nothing : svg`<path class="border" d=${plan.border} />`}`;
}

export function renderCityMap({
  city,
  size,
  dots,
  outlinedBlocks,
  highlightedBlock,
  hidesGroups = false,
  renderLabel,
}: CityMap) {
  const plan = getStreetPlan(city);
  const scale = size / plan.width;
  const getDotPath = (count: number, block: number) => {
    if (count === 0 || !dots) return '';
    const [x = 0, y = 0] = plan.centres[block] ?? [];
    const radius = (4.2 * Math.sqrt(Math.min(1.2, count / dots.maxCount))).toFixed(1);
    return `M${x.toFixed(1)} ${y.toFixed(1)}m-${radius} 0a${radius} ${radius} 0 1 0 0-.01z`;
  };
  const highlightCentre = highlightedBlock === undefined ? undefined : plan.centres[highlightedBlock];
  const labels =
    renderLabel &&
    plan.neighbourhoodCentres.map(
      ([x, y], index) =>
        html`<div class="map-label" style=${styleMap({ left: `${x * scale}px`, top: `${y * scale}px` })}>${renderLabel(index)}</div>`,
    );

  return html`<div class="map" style=${styleMap({ width: `${size}px` })}>
    <svg class="city-map" width=${size} height=${Math.round(plan.height * scale)} viewBox="0 0 ${plan.width} ${plan.height}" aria-hidden="true">
      ${guard([city, hidesGroups, !dots], () => renderBaseLayer(city, hidesGroups, !dots))}
      ${highlightCentre ? svg`<circle class="spot" cx=${highlightCentre[0]} cy=${highlightCentre[1]} r="10" />` : nothing}
      ${dots ? svg`<path class="dots-${dots.kind}" d=${joinPaths(dots.counts, getDotPath)} />` : nothing}
      ${outlinedBlocks ? svg`<path class="ringed" d=${joinPaths(outlinedBlocks, (block) => plan.getOutlinePath(block, 0.05))} />` : nothing}
    </svg>
    ${labels}
  </div>`;
}

export interface BlockSelector {
  label: string;
  /** The `aria-valuetext` of the selected block. */
  valueText: string;
  onSelect: (block: number) => void;
}

/** A map in which a click or the arrow keys select the highlighted block. */
export function renderSelectableMap(map: CityMap, { label, valueText, onSelect }: BlockSelector) {
  const { city, size, highlightedBlock = 0 } = map;
  const { centres, width } = getStreetPlan(city);
  const selectNearestBlock = (event: MouseEvent) => {
    const pointer = getPointerPosition(event);
    const [x, y] = [(pointer.x * width) / size, (pointer.y * width) / size];
    const distances = centres.map((centre) => Math.hypot(centre[0] - x, centre[1] - y));
    onSelect(distances.indexOf(Math.min(...distances)));
  };
  const offsetsByKey: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -city.side,
    ArrowDown: city.side,
  };
  const handleKeyDown = (event: KeyboardEvent) => {
    const offset = offsetsByKey[event.key];
    if (offset === undefined) return;
    event.preventDefault();
    if (centres[highlightedBlock + offset]) onSelect(highlightedBlock + offset);
  };
  return html`<div class="pickable-map" role="slider" tabindex="0" aria-label=${label} aria-valuemin="0"
    aria-valuemax=${centres.length - 1} aria-valuenow=${highlightedBlock} aria-valuetext=${valueText}
    @click=${selectNearestBlock} @keydown=${handleKeyDown}>${renderCityMap(map)}</div>`;
}
