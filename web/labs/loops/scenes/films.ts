import { html, svg } from 'lit';
import type { ViewingWeek } from '../../../engine/api.ts';
import { stackDrawings } from '../../../figures/compose.ts';
import { type Drawing, NARROW_WIDTH } from '../../../figures/figure.ts';
import { drawLineChart, type Series } from '../../../figures/line-chart.ts';
import { renderLegend } from '../../../figures/marks.ts';
import { formatPercent } from '../../../figures/rate-format.ts';
import type { Scene } from '../../../framework/lab.ts';
import { formatDecimal } from '../../../i18n/formatters.ts';
import controls from '../messages/controls.gen.ts';
import filmMessages from '../messages/films.gen.ts';
import { type State, WEEK_COUNT } from '../state.ts';
import { type FilmsView, getEntry } from '../views.ts';

const messages = filmMessages.figure;

/** A mark for a cell of `width` by `height`. Horror is a hexagon, so that genre is not encoded by colour alone. */
function drawFilm(genre: 'comedy' | 'horror' | 'unknown', isWatched: boolean, width: number, height: number) {
  const [x, y] = [width / 2 - 1.5, height / 2 - 1.5];
  const className = `film ${genre} ${isWatched ? 'watched' : ''}`;
  return genre === 'horror'
    ? svg`<path class=${className} d="M${-x} 0L${-x / 2} ${-y}H${x / 2}L${x} 0L${x / 2} ${y}H${-x / 2}z" />`
    : svg`<rect class=${className} x=${-x} y=${-y} width=${2 * x} height=${2 * y} rx="2" />`;
}

const drawSwatch = (genre: 'comedy' | 'horror', isWatched: boolean) =>
  html`<svg width="22" height="14" viewBox="-11 -7 22 14" aria-hidden="true">${drawFilm(genre, isWatched, 22, 14)}</svg>`;

/** A column for each week's list. Columns from index `weekCount` are blank. */
function drawLists(weeks: ViewingWeek[], weekCount: number, width: number): Drawing {
  const [cellWidth, cellHeight] = [width / WEEK_COUNT, width < NARROW_WIDTH ? 10 : 13];
  const height = getEntry(weeks, 0).isComedy.length * cellHeight;
  const drawColumn = ({ isComedy, isWatched }: ViewingWeek, weekIndex: number) =>
    Array.from(isComedy, (comedyFlag, index) => {
      const isElapsed = weekIndex < weekCount;
      const genre = comedyFlag ? 'comedy' : 'horror';
      return svg`<g transform="translate(${(weekIndex + 0.5) * cellWidth} ${height - (index + 0.5) * cellHeight})">
        ${drawFilm(isElapsed ? genre : 'unknown', isElapsed && isWatched[index] === 1, cellWidth, cellHeight)}</g>`;
    });
  const elapsedWeeks = weeks.slice(0, weekCount);
  const lastWeek = elapsedWeeks.at(-1);
  const { head } = messages;
  return {
    picture: html`${renderLegend([
      { symbol: drawSwatch('comedy', true), label: messages.legend.comedy },
      { symbol: drawSwatch('horror', true), label: messages.legend.horror },
      { symbol: drawSwatch('comedy', false), label: messages.legend.unwatched },
    ])}
      <svg class="films" width=${width} height=${height} aria-hidden="true">${weeks.map(drawColumn)}</svg>`,
    description: lastWeek
      ? messages.description({
          week: weekCount,
          listShare: formatPercent(lastWeek.listShare),
          profileShare: formatPercent(lastWeek.profile),
        })
      : messages.emptyDescription,
    getTables: () => [
      {
        head: [head.week, head.listShare, head.profileShare, head.clicks],
        rows: elapsedWeeks.map((week, index) => [
          index + 1,
          formatPercent(week.listShare),
          formatPercent(week.profile),
          formatDecimal(week.expectedClicks, 1),
        ]),
      },
    ],
  };
}

/** The half of [0, 1] that contains the whole run, or all of it, so that the scale is constant during playback. */
function getShareDomain(allWeeks: ViewingWeek[], taste: number): [number, number] {
  const shares = [taste, ...allWeeks.flatMap(({ listShare, profile }) => [listShare, profile])];
  if (taste !== 0.5 && shares.every((share) => share >= 0.5)) return [0.5, 1];
  return taste !== 0.5 && shares.every((share) => share <= 0.5) ? [0, 0.5] : [0, 1];
}

function drawShares(allWeeks: ViewingWeek[], weekCount: number, taste: number, width: number): Drawing {
  const weeks = allWeeks.slice(0, weekCount);
  const toSeries = (formatLabel: (values: { share: string }) => string, points: Series['points']) => ({
    label: formatLabel({ share: formatPercent(points.at(-1)?.[1] ?? taste) }),
    points,
  });
  const profileShares = [taste, ...weeks.map((week) => week.profile)];
  return {
    picture: html`<p class="heading">${messages.heading}</p>
      ${drawLineChart({
        width,
        height: 160,
        x: { domain: [0, WEEK_COUNT], ticks: [0, 10, 20], format: (week) => controls.week.value({ week }) },
        y: { domain: getShareDomain(allWeeks, taste), format: formatPercent },
        series: [
          {
            ...toSeries(messages.series.taste, [
              [0, taste],
              [WEEK_COUNT, taste],
            ]),
            tone: 'tone-soft',
            isDashed: true,
            isThin: true,
          },
          {
            ...toSeries(
              messages.series.list,
              weeks.map((week, index) => [index + 1, week.listShare]),
            ),
            tone: 'tone-comedy',
          },
          {
            ...toSeries(
              messages.series.profile,
              profileShares.map((share, index) => [index, share]),
            ),
            tone: 'tone-ink',
          },
        ],
        longestLabel: messages.series.profile({ share: formatPercent(1) }),
      })}`,
    description: '',
    getTables: () => [],
  };
}

export const filmsScene: Scene<State, FilmsView> = {
  computeView: (engine, { seed, taste, calibration, target }) =>
    engine.memoizeResult(['films', seed, taste, calibration, target], async () => ({
      weeks: await engine.engine.runRecommender({ seed, weeks: WEEK_COUNT, taste, calibration, target }),
      uncalibratedWeeks: await engine.engine.runRecommender({ seed, weeks: WEEK_COUNT, taste }),
    })),
  drawFigure({ state, view: { weeks }, width, isRevealed }) {
    // An uncalibrated list for week 1 reveals the answer, so it is hidden before the guess.
    const weekCount = isRevealed || state.week > 1 || state.calibration > 0 ? state.week : 0;
    return {
      title: messages.title,
      source: messages.source,
      ...stackDrawings(drawLists(weeks, weekCount, width), drawShares(weeks, weekCount, state.taste, width)),
    };
  },
};
