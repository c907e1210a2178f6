import { html } from 'lit';
import { stackDrawings } from '../../../figures/compose.ts';
import { formatOutOf } from '../../../figures/rate-format.ts';
import type { Scene } from '../../../framework/lab.ts';
import { formatCount } from '../../../i18n/formatters.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { type CityDay, computeCityDay, getBlockCount } from '../city-run.ts';
import { drawExposureChart } from '../exposure-chart.ts';
import { formatRatio, formatShare } from '../format.ts';
import { createLayerMap, type MapPanel, renderPanels, renderShareCaption } from '../maps.ts';
import figures from '../messages/figures.gen.ts';
import { type State, WINDOW_DAYS } from '../state.ts';

const messages = figures.twins;

export interface TwinsView {
  first: CityDay;
  twin: CityDay;
}

interface TwinSpec {
  /** The fields in which the twin differs. They must not affect the residents or the crimes. */
  overrides: Partial<State>;
  names: Record<keyof TwinsView, string>;
}

const TWIN_OVERRIDES: Record<State['twin'], Partial<State>> = {
  even: { historyBias: 1 },
  reports: { policy: 'reports', changes: false },
  random: { policy: 'random', changes: false },
};

export const getSelectedTwin = ({ twin }: State): TwinSpec => ({
  overrides: TWIN_OVERRIDES[twin],
  names: { first: messages.firstName, twin: messages.twinNames[twin] },
});

type NamedCityDay = CityDay & { name: string };

const createPatrolPanel = ({ city, report, name }: NamedCityDay): MapPanel => ({
  heading: name,
  createMap: (size) => createLayerMap(city, report, 'patrolDays', size),
  caption: renderShareCaption(
    report.patrolDays.shareInBArea,
    messages.caption({
      share: formatShare(report.patrolDays.shareInBArea),
      blocks: formatOutOf(report.cellsPatrolled, getBlockCount(city)),
      strong: (content) => html`<strong>${content}</strong>`,
    }),
  ),
});

const describePatrols = ({ report, name }: NamedCityDay) =>
  messages.description({
    name,
    share: formatShare(report.patrolDays.shareInBArea),
    blockCount: report.cellsPatrolled,
  });

/** Two cities with identical residents and crimes, side by side. */
export const createTwinsScene = (getTwinSpec: (state: State) => TwinSpec): Scene<State, TwinsView> => ({
  computeView: async (engine, state) => ({
    first: await computeCityDay(engine, state, state.day),
    twin: await computeCityDay(engine, { ...state, ...getTwinSpec(state).overrides }, state.day),
  }),
  drawFigure({ state, view: { first, twin }, width }) {
    const { names } = getTwinSpec(state);
    const cities = [
      { ...first, name: names.first },
      { ...twin, name: names.twin },
    ];
    const { head } = messages;
    return {
      title: messages.title({ crimeCount: first.report.crimes.total, dayCount: WINDOW_DAYS }),
      source: messages.source({ dayCount: WINDOW_DAYS }),
      ...stackDrawings(
        {
          picture: html`<div class="twins">${renderPanels(cities.map(createPatrolPanel), width, 250)}</div>`,
          description: joinSentences(...cities.map(describePatrols)),
          getTables: () => [
            {
              head: [
                head.period({ dayCount: WINDOW_DAYS }),
                head.crimes,
                head.records,
                head.patrolShare,
                head.ratio,
                head.blocks,
              ],
              rows: cities.map(({ name, report }) => [
                name,
                formatCount(report.crimes.total),
                formatCount(report.records.total),
                formatShare(report.patrolDays.shareInBArea),
                formatRatio(report.exposureRatio),
                formatCount(report.cellsPatrolled),
              ]),
            },
          ],
        },
        drawExposureChart(first.city, [first.report, twin.report], state, width),
      ),
    };
  },
});
