import { html } from 'lit';
import { createDecoration, stackDrawings } from '../../../figures/compose.ts';
import type { Scene } from '../../../framework/lab.ts';
import { type CityDay, computeCityDay } from '../city-run.ts';
import { createLayerPanel, createTextAlternative, renderPanels } from '../maps.ts';
import figures from '../messages/figures.gen.ts';
import type { State } from '../state.ts';

const messages = figures.study;

const renderList = ({ heading, items }: { heading: string; items: Record<string, string> }) =>
  html`<div><p class="heading">${heading}</p><ul>${Object.values(items).map((item) => html`<li>${item}</li>`)}</ul></div>`;

/** The patrols of day 1, whose forecast is fitted only to the history. */
export const studyScene: Scene<State, CityDay> = {
  computeView: (engine, state) => computeCityDay(engine, state, 1, 1),
  drawFigure: ({ view: { city, historyReport, report }, width, isRevealed }) => ({
    title: messages.title,
    source: messages.source,
    ...stackDrawings(
      {
        picture: renderPanels(
          [
            createLayerPanel(city, historyReport, 'crimes'),
            createLayerPanel(city, historyReport, 'records'),
            { ...createLayerPanel(city, report, 'patrolDays'), heading: messages.patrolHeading },
          ],
          width,
        ),
        ...createTextAlternative(historyReport, ['crimes', 'records']),
      },
      { picture: html``, ...createTextAlternative(report, ['patrolDays']) },
      isRevealed &&
        createDecoration(
          html`<div class="findings">${[messages.findings, messages.limitations].map(renderList)}</div>`,
        ),
    ),
  }),
};
