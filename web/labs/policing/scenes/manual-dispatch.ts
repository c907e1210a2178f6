import { html, nothing } from 'lit';
import type { City, PolicingReport } from '../../../engine/api.ts';
import { renderCityMap } from '../../../figures/city-map.ts';
import { NARROW_WIDTH } from '../../../figures/figure.ts';
import { renderIcon } from '../../../figures/icons.ts';
import type { Scene } from '../../../framework/lab.ts';
import { formatCount, formatList } from '../../../i18n/formatters.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { createLayerMap, type MapPanel, renderPanels } from '../maps.ts';
import figures from '../messages/figures.gen.ts';
import { getNeighbourhoodName, NEIGHBOURHOOD_NAMES } from '../neighbourhoods.ts';
import { createCitySpec, DAYS_PER_WEEK, DISPATCH_WEEK_COUNT, type State } from '../state.ts';

const messages = figures.chief;

type CountLayer = 'records' | 'crimes';

export interface ManualDispatchView {
  city: City;
  report: PolicingReport;
  remainingWeeks: number;
}

/** The reader assigns the patrols for each week. The `crimes` layer is hidden until the last week is assigned. */
export const manualDispatchScene: Scene<State, ManualDispatchView> = {
  async computeView({ engine }, state) {
    const spec = createCitySpec(state);
    const city = await engine.createCity(spec);
    const report = await engine.police(city, {
      day: spec.orders?.length ?? 0,
      window: DISPATCH_WEEK_COUNT * DAYS_PER_WEEK,
    });
    return { city, report, remainingWeeks: Math.max(0, DISPATCH_WEEK_COUNT - state.orders.length) };
  },

  drawFigure({ state: { orders }, view: { city, report, remainingWeeks }, width, setState }) {
    const isFinished = remainingWeeks === 0;
    const layers: CountLayer[] = isFinished ? ['records', 'crimes'] : ['records'];
    const formatTotal = (layer: CountLayer, index: number) =>
      formatCount(report[layer].byNeighbourhood[index] ?? 0);
    const createUngroupedMap = (layer: CountLayer, size: number) => ({
      ...createLayerMap(city, report, layer, size),
      hidesGroups: true,
    });
    const getLabelClass = (index: number) => (orders.includes(index) ? 'tally chosen' : 'tally');

    const renderOrderButton = (index: number) =>
      html`<button class=${getLabelClass(index)} data-single-press @click=${() => setState({ orders: [...orders, index] })}>
        ${getNeighbourhoodName(index)} <b>${formatTotal('records', index)}</b>
      </button>`;
    const panels = layers.map(
      (layer): MapPanel => ({
        heading: messages.layers[layer],
        createMap: (size) => ({
          ...createUngroupedMap(layer, size),
          renderLabel: (index) =>
            html`<span class=${getLabelClass(index)}>${size > 260 ? getNeighbourhoodName(index) : nothing} <b>${formatTotal(layer, index)}</b></span>`,
        }),
        caption: html``,
      }),
    );
    const panelRows = width < NARROW_WIDTH ? panels.map((panel) => [panel]) : [panels];

    const describeLayer = (layer: CountLayer) =>
      messages.description({
        layer: messages.layers[layer],
        counts: formatList(
          NEIGHBOURHOOD_NAMES.map((neighbourhood, index) =>
            messages.neighbourhoodCount({ neighbourhood, count: formatTotal(layer, index) }),
          ),
          'comma',
        ),
      });

    return {
      title: isFinished
        ? messages.finishedTitle
        : messages.title({ week: orders.length + 1, weekCount: DISPATCH_WEEK_COUNT }),
      source: messages.source({ dayCount: report.days }),
      picture: html`<div class="chief">
        ${isFinished ? panelRows.map((row) => renderPanels(row, width)) : renderCityMap({ ...createUngroupedMap('records', Math.min(width, 470)), renderLabel: renderOrderButton })}
        ${isFinished ? html`<button class="quiet" @click=${() => setState({ orders: [] })}>${renderIcon('again')}${messages.restart}</button>` : nothing}
      </div>`,
      description: joinSentences(...layers.map(describeLayer)),
      getTables: () => [
        {
          head: [messages.neighbourhood, ...layers.map((layer) => messages.layers[layer])],
          rows: NEIGHBOURHOOD_NAMES.map((name, index) => [
            name,
            ...layers.map((layer) => formatTotal(layer, index)),
          ]),
        },
      ],
    };
  },
};
