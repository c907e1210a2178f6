import { html } from 'lit';
import { renderCityMap } from '../../../figures/city-map.ts';
import { stackDrawings } from '../../../figures/compose.ts';
import { NARROW_WIDTH } from '../../../figures/figure.ts';
import type { Scene } from '../../../framework/lab.ts';
import { type CityDay, computeCityDay } from '../city-run.ts';
import { drawExposureChart } from '../exposure-chart.ts';
import { formatShare } from '../format.ts';
import {
  createLayerPanel,
  createTextAlternative,
  drawLoopMaps,
  MAP_SOURCE,
  type MapPanel,
  PATROL_MAP_SOURCE,
  renderPanels,
  renderShareCaption,
} from '../maps.ts';
import messages from '../messages/figures.gen.ts';
import { getNeighbourhoodName } from '../neighbourhoods.ts';
import type { State } from '../state.ts';

const renderNeighbourhoodLabel = (index: number) =>
  html`<span class="place-name">${getNeighbourhoodName(index)}</span>`;

/** A large labelled map, beside small maps of crimes and records on day 0. */
export const cityScene: Scene<State, CityDay> = {
  computeView: (engine, state) => computeCityDay(engine, state, 0),
  drawFigure({ view: { city, report }, width, isRevealed }) {
    const isNarrow = width < NARROW_WIDTH;
    const size = isNarrow ? width : Math.min(480, Math.floor(width * 0.68));
    const recordsPanel: MapPanel = isRevealed
      ? createLayerPanel(city, report, 'records')
      : {
          heading: messages.maps.layers.records,
          createMap: (panelSize) => ({ city, size: panelSize }),
          caption: renderShareCaption(0, '?'),
        };
    const panels = [createLayerPanel(city, report, 'crimes'), recordsPanel];
    const caption = messages.city.residents({
      area: (content) => html`<strong class="group-1">${content}</strong>`,
      share: formatShare(report.residents.shareInBArea),
    });
    return {
      title: messages.city.title,
      source: MAP_SOURCE,
      picture: html`<div class="city-tour">
        <div>${renderCityMap({ city, size, renderLabel: renderNeighbourhoodLabel })}<p class="chart-head"><span>${caption}</span></p></div>
        <div>${isNarrow ? renderPanels(panels, width) : panels.map((panel) => renderPanels([panel], size * 0.39))}</div>
      </div>`,
      ...createTextAlternative(
        report,
        isRevealed ? ['residents', 'crimes', 'records'] : ['residents', 'crimes'],
      ),
    };
  },
};

function getLoopTitle({ changes, changeDay, policy, laterPolicy }: State, day: number): string {
  if (day <= 0) return messages.loop.historyTitle;
  return messages.loop.policyTitles[changes && day >= changeDay ? laterPolicy : policy];
}

/** Maps of crimes, records and patrols above the exposure chart, on the day in `state[dayField]`. */
export const createLoopScene = (dayField: 'day' | 'historyDay'): Scene<State, CityDay> => ({
  computeView: (engine, state) => computeCityDay(engine, state, state[dayField]),
  drawFigure: ({ state, view: { city, report }, width }) => ({
    title: getLoopTitle(state, report.day),
    source: PATROL_MAP_SOURCE,
    ...stackDrawings(drawLoopMaps(city, report, width), drawExposureChart(city, [report], state, width)),
  }),
});
