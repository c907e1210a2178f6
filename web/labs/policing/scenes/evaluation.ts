import { html } from 'lit';
import { drawBars } from '../../../figures/bars.ts';
import { stackDrawings } from '../../../figures/compose.ts';
import type { Scene } from '../../../framework/lab.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { type CityDay, computeCityDay } from '../city-run.ts';
import { formatShare } from '../format.ts';
import { createLayerMap, type Layer, type MapPanel, renderPanels, renderShareCaption } from '../maps.ts';
import figures from '../messages/figures.gen.ts';
import { LAST_DAY, LONG_WINDOW_DAYS, type State } from '../state.ts';

const messages = figures.evaluation;

const LAYERS = ['records', 'crimes'] as const;

/** One forecast's hit rate and error, against the records and against the true crimes. */
export const evaluationScene: Scene<State, CityDay> = {
  computeView: (engine, state) => computeCityDay(engine, state, LAST_DAY, LONG_WINDOW_DAYS),
  drawFigure({ view: { city, report }, width, isRevealed }) {
    const visibleLayers = isRevealed ? LAYERS : LAYERS.slice(0, 1);
    const errors = { records: report.errorOnRecords, crimes: report.errorOnCrimes };
    const formatHitRate = (layer: Layer) => formatShare(report[layer].shareUnderPatrol);
    const panels = LAYERS.map((layer): MapPanel => {
      const isVisible = visibleLayers.includes(layer);
      const caption = isVisible
        ? renderShareCaption(
            report[layer].shareUnderPatrol,
            messages.caption({ share: formatHitRate(layer) }),
          )
        : renderShareCaption(0, '?');
      return {
        heading: messages.references[layer],
        createMap: (size) => ({
          ...createLayerMap(city, report, isVisible ? layer : 'residents', size),
          outlinedBlocks: report.patrolledToday,
          hidesGroups: true,
        }),
        caption: html`<div class="hits">${caption}</div>`,
      };
    });
    return {
      title: messages.title,
      source: messages.source({ dayCount: LONG_WINDOW_DAYS }),
      ...stackDrawings(
        {
          picture: renderPanels(panels, width, 310),
          description: joinSentences(
            ...visibleLayers.map((layer) =>
              messages.description({ layer: figures.maps.layers[layer], share: formatHitRate(layer) }),
            ),
          ),
          getTables: () => [
            {
              head: [messages.head.reference, messages.head.hitRate],
              rows: visibleLayers.map((layer) => [messages.references[layer], formatHitRate(layer)]),
            },
          ],
        },
        drawBars({
          heading: messages.errorHeading,
          head: [messages.head.reference, messages.head.error],
          bars: visibleLayers.map((layer) => ({
            label: messages.references[layer],
            length: errors[layer] ?? 0,
            value: formatShare(errors[layer]),
          })),
        }),
      ),
    };
  },
};
