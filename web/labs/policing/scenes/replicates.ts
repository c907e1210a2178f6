import { html, nothing, svg } from 'lit';
import type { CitySpread } from '../../../engine/api.ts';
import { renderDotPlot } from '../../../figures/dot-plot.ts';
import { NARROW_WIDTH } from '../../../figures/figure.ts';
import { renderIcon } from '../../../figures/icons.ts';
import { formatOutOf } from '../../../figures/rate-format.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import type { Scene } from '../../../framework/lab.ts';
import { formatCount } from '../../../i18n/formatters.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { formatRatio } from '../format.ts';
import figures from '../messages/figures.gen.ts';
import valueMessages from '../messages/values.gen.ts';
import { createCitySpec, LONG_WINDOW_DAYS, MAX_CITY_COUNT, MIN_CITY_COUNT, type State } from '../state.ts';

const messages = figures.replicates;

/** When a stopped run is restored, its cities are recomputed and drawn in batches of this size. */
const RESTORE_BATCH_SIZE = 20;

export interface ReplicatesView {
  biased: CitySpread;
  even: CitySpread;
}

/** A cached `policeMany` generator, with the ratio summary after each city that it has yielded. */
interface ReplicateRun {
  generator: AsyncGenerator<CitySpread, void>;
  ratioSummaries: CitySpread[];
}

const startGenerator = ({ engine }: CachedEngine, state: State) =>
  engine.policeMany(createCitySpec(state), {
    day: LONG_WINDOW_DAYS,
    window: LONG_WINDOW_DAYS,
    cities: MAX_CITY_COUNT,
  });

const getRun = (engine: CachedEngine, state: State): Promise<ReplicateRun> =>
  engine.memoizeResult(['replicates', createCitySpec(state)], async () => ({
    generator: startGenerator(engine, state),
    ratioSummaries: [],
  }));

/** The ratio summary of the first `cityCount` cities, simulating any that are not cached. */
async function computeRatioSummary(
  engine: CachedEngine,
  state: State,
  cityCount: number,
): Promise<CitySpread> {
  const run = await getRun(engine, state);
  for (;;) {
    const ratioSummary = run.ratioSummaries[cityCount - 1];
    if (ratioSummary) return ratioSummary;
    const { value } = await run.generator.next();
    // A generator ends early only after it has thrown, as it does when the engine is cancelled.
    if (value) run.ratioSummaries[value.ratios.length - 1] = value;
    else run.generator = startGenerator(engine, state);
  }
}

async function computeReplicates(
  engine: CachedEngine,
  state: State,
  cityCount: number,
): Promise<ReplicatesView> {
  return {
    biased: await computeRatioSummary(engine, state, cityCount),
    even: await computeRatioSummary(engine, { ...state, historyBias: 1 }, cityCount),
  };
}

/** One more city than is cached while running. While stopped, `state.cityCount`, reached in batches. */
async function getNextCityCount(engine: CachedEngine, state: State): Promise<number> {
  const cachedCount = (await getRun(engine, state)).ratioSummaries.length;
  return state.isRunning
    ? Math.min(MAX_CITY_COUNT, Math.max(MIN_CITY_COUNT, cachedCount + 1))
    : Math.min(state.cityCount, cachedCount + RESTORE_BATCH_SIZE);
}

/** Ratios are drawn on a log scale, so that 2 and 1/2 are equally far from 1. */
const toLogRatio = (ratio: number | null) => Math.log2(ratio ?? Number.POSITIVE_INFINITY);

const formatQuantiles = ({ low, median, high }: CitySpread) => ({
  low: formatRatio(low),
  median: formatRatio(median),
  high: formatRatio(high),
});

function drawRatioDistribution(name: string, ratioSummary: CitySpread, width: number, isRevealed: boolean) {
  const isNarrow = width < NARROW_WIDTH;
  const getFillClass = (ratio: number | null) => (toLogRatio(ratio) > 0 ? 'fill-group-1' : 'fill-group-0');
  return html`<div>
    <p class="chart-head"><strong>${name}</strong>${isRevealed ? html`<span>${messages.summary(formatQuantiles(ratioSummary))}</span>` : nothing}</p>
    ${renderDotPlot({
      width,
      height: isNarrow ? 125 : 175,
      dots: (isRevealed ? ratioSummary.ratios : []).map((ratio) => ({
        value: toLogRatio(ratio),
        renderSymbol: (size) => svg`<circle class=${getFillClass(ratio)} r=${size / 2} />`,
      })),
      domain: [-2, 4.5],
      bin: { width: isNarrow ? 0.5 : 0.25, origin: 0 },
      minStackSize: isNarrow ? 42 : 24,
      ticks: [-1, 0, 1, 2, 3, 4],
      format: (tick) => valueMessages.ratio({ ratio: tick < 0 ? '½' : formatCount(2 ** tick) }),
      line: { at: 0, label: messages.equalMarker },
      band: isRevealed ? [toLogRatio(ratioSummary.low), toLogRatio(ratioSummary.high)] : undefined,
    })}
  </div>`;
}

/** Exposure ratios of many cities, drawn incrementally, with a biased and with an even history. */
export const replicatesScene: Scene<State, ReplicatesView> = {
  computeView: async (engine, state) =>
    computeReplicates(engine, state, await getNextCityCount(engine, state)),
  computePreview: (engine, state) => computeReplicates(engine, state, 1),
  hasMore: ({ state, view }) =>
    view.biased.ratios.length < (state.isRunning ? MAX_CITY_COUNT : state.cityCount),

  drawFigure({ state: { isRunning }, view, width, isRevealed, setState }) {
    const cityCount = view.biased.ratios.length;
    const { head } = messages;
    const keys = ['biased', 'even'] as const;
    const toggleRunning = () => {
      if (!view.biased.isDone) setState(isRunning ? { isRunning: false, cityCount } : { isRunning: true });
    };
    const progressBar = html`<div class="arrivals">
      <button class="action" aria-disabled=${view.biased.isDone} @click=${toggleRunning}>
        ${view.biased.isDone ? html`${renderIcon('tick')}${messages.done}` : isRunning ? html`${renderIcon('pause')}${messages.stop}` : html`${renderIcon('play')}${messages.resume}`}
      </button>
      <progress max=${MAX_CITY_COUNT} value=${cityCount} aria-label=${messages.progress}></progress>
      <b>${formatOutOf(cityCount, MAX_CITY_COUNT)}</b>
    </div>`;
    return {
      title: messages.title,
      source: messages.source({ dayCount: LONG_WINDOW_DAYS }),
      picture: html`<div class="stack">
        ${isRevealed ? progressBar : nothing}
        ${keys.map((key) => drawRatioDistribution(messages.rows[key], view[key], width, isRevealed))}
      </div>`,
      description: isRevealed
        ? joinSentences(
            ...keys.map((key) =>
              messages.description({ name: messages.rows[key], ...formatQuantiles(view[key]) }),
            ),
          )
        : messages.title,
      getTables: () => [
        {
          head: [head.history, head.cities, head.low, head.median, head.high, head.aboveOne],
          rows: keys.map((key) => {
            const { ratios, low, median, high, aboveOne } = view[key];
            const cells = [ratios.length, ...[low, median, high].map(formatRatio), aboveOne];
            return [messages.rows[key], ...cells.map((cell) => (isRevealed ? cell : '?'))];
          }),
        },
      ],
    };
  },
};
