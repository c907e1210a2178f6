import { html } from 'lit';
import type { PolicingReport } from '../../../engine/api.ts';
import { formatDaysCsv } from '../../../engine/policing-csv.ts';
import { renderCsvTextButton } from '../../../figures/csv-button.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import type { DrawContext, Figure, Scene } from '../../../framework/lab.ts';
import { type CityDay, computeCityDay } from '../city-run.ts';
import messages from '../messages/play.gen.ts';
import { createCitySpec, LONG_WINDOW_DAYS, type State } from '../state.ts';
import { createBlockScene, historyBlockScene } from './block.ts';
import { createLoopScene } from './city.ts';
import { createTwinsScene, getSelectedTwin } from './twins.ts';

export interface PlayView extends CityDay {
  /** Forecast errors use `LONG_WINDOW_DAYS`: over `WINDOW_DAYS`, sampling noise dominates them. */
  longWindowReport: PolicingReport;
  drawFigure: (drawContext: DrawContext<State>) => Figure;
}

const CSV_FILE_NAME = 'policing.csv';

/** Erases a scene's view type, keeping its `CityDay` and a function that draws it. */
const wrapScene =
  <View>(scene: Scene<State, View>, getCityDay: (view: View) => CityDay) =>
  async (engine: CachedEngine, state: State): Promise<Omit<PlayView, 'longWindowReport'>> => {
    const view = await scene.computeView(engine, state);
    return {
      ...getCityDay(view),
      drawFigure: (drawContext) => scene.drawFigure({ state, view, ...drawContext }),
    };
  };

const VIEW_COMPUTATIONS = {
  maps: wrapScene(createLoopScene('day'), (cityDay) => cityDay),
  block: wrapScene(createBlockScene('day'), (cityDay) => cityDay),
  historyBlock: wrapScene(historyBlockScene, (cityDay) => cityDay),
  twins: wrapScene(createTwinsScene(getSelectedTwin), ({ first }) => first),
};

/** There is no forecast to explain before day 1. */
const selectViewComputation = ({ view, day }: State) =>
  VIEW_COMPUTATIONS[view === 'block' && day < 1 ? 'historyBlock' : view];

/** The figure that `state.view` selects, with a CSV export of the city's daily counts. */
export const playScene: Scene<State, PlayView> = {
  computeView: async (engine, state) => ({
    ...(await selectViewComputation(state)(engine, state)),
    longWindowReport: (await computeCityDay(engine, state, state.day, LONG_WINDOW_DAYS)).report,
  }),
  drawFigure({ view, ...drawContext }) {
    const figure = view.drawFigure(drawContext);
    const createCsv = async () =>
      formatDaysCsv(await view.getDailyTotals(), createCitySpec(drawContext.state));
    return {
      ...figure,
      picture: html`${figure.picture}<div class="take-away">${renderCsvTextButton(messages.download, CSV_FILE_NAME, createCsv)}</div>`,
    };
  },
};
