import { html } from 'lit';
import type { Borrowers, LendingRule, LendingYear } from '../../../engine/api.ts';
import { stackDrawings } from '../../../figures/compose.ts';
import { renderDotPlot } from '../../../figures/dot-plot.ts';
import { type Drawing, NARROW_WIDTH } from '../../../figures/figure.ts';
import { drawLineChart, type LineChart, type Series } from '../../../figures/line-chart.ts';
import { createYesNoEntries, renderLegend, renderMarkSymbol } from '../../../figures/marks.ts';
import { formatPercent } from '../../../figures/rate-format.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import type { Scene } from '../../../framework/lab.ts';
import { formatCount, formatList, roundToPercent } from '../../../i18n/formatters.ts';
import { formatExactNumber } from '../../../i18n/number-format.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { GROUP_KEYS, type GroupKey, getGroupClass, renderGroupHeading } from '../groups.ts';
import controls from '../messages/controls.gen.ts';
import groupNames from '../messages/groups.gen.ts';
import lendingMessages from '../messages/lending.gen.ts';
import { type State, YEAR_COUNT } from '../state.ts';
import { computeScoreGap, getEntry, getLoanShare, type LendingView } from '../views.ts';

const messages = lendingMessages.figure;

const RULES: LendingRule[] = ['profit', 'parity', 'opportunity'];

const YEAR_AXIS: LineChart['x'] = {
  domain: [0, YEAR_COUNT],
  ticks: [0, 5, 10],
  format: (year) => controls.year.value({ year }),
};

/** Sizes the margin for series labels. */
const MAX_WIDTH_SCORE = 888;

const formatSeriesLabel = (name: string, score: number) =>
  messages.seriesLabel({ name, score: formatCount(score) });

export function renderBorrowerPlot(
  year: LendingYear,
  group: GroupKey,
  width: number,
  height: number,
  maxBinCount: number,
) {
  const loanCount = roundToPercent(getLoanShare(year[group]));
  return renderDotPlot({
    width,
    height,
    dots: Array.from(year[group].people, (value, index) => ({
      value,
      key: `${group}${index}`,
      renderSymbol: (size) => renderMarkSymbol({ isYes: index < loanCount }, size),
    })),
    domain: [275, 875],
    bin: { width: width < NARROW_WIDTH ? 100 : 50, origin: 275 },
    minStackSize: maxBinCount,
    ticks: [300, 400, 500, 600, 700, 800],
    format: formatExactNumber,
  });
}

const formatBorrowers = (borrowers: Borrowers) => ({
  loanShare: formatPercent(getLoanShare(borrowers)),
  meanScore: formatCount(borrowers.meanScore),
});

function drawBorrowers(year: LendingYear, width: number): Drawing {
  const { decisions, scale, summary, description, head } = messages.borrowers;
  return {
    picture: html`${renderLegend([...createYesNoEntries(decisions, 12), { label: scale }])}
      ${GROUP_KEYS.map(
        (key) => html`${renderGroupHeading(key, summary(formatBorrowers(year[key])))}
          ${renderBorrowerPlot(year, key, width, 118, 70)}`,
      )}`,
    description: joinSentences(
      ...GROUP_KEYS.map((key) => description({ group: groupNames[key], ...formatBorrowers(year[key]) })),
    ),
    getTables: () => [
      {
        head: [head.group, head.meanScore, head.loanShare, head.opportunity],
        rows: GROUP_KEYS.map((key) => {
          const { meanScore, loanShare } = formatBorrowers(year[key]);
          return [groupNames[key], meanScore, loanShare, formatPercent(year[key].opportunity)];
        }),
      },
    ],
  };
}

function drawScores(view: LendingView, visibleRules: LendingRule[], state: State, width: number): Drawing {
  const getMeanScores = (rule: LendingRule) => view[rule].map(({ b }) => b.meanScore);
  const allScores = RULES.flatMap(getMeanScores);
  const series = visibleRules.map((rule): Series => {
    const scores = getMeanScores(rule).slice(0, state.year + 1);
    const isSelected = rule === state.rule;
    return {
      label: formatSeriesLabel(controls.rule.options[rule], getEntry(scores, -1)),
      points: scores.map((score, year) => [year, score]),
      tone: isSelected ? getGroupClass('b') : 'tone-soft',
      isThin: !isSelected,
      isDashed: !isSelected,
    };
  });
  return {
    picture: html`<p class="heading">${messages.scores.heading}</p>
      ${drawLineChart({
        width,
        height: 135,
        x: YEAR_AXIS,
        y: { domain: [Math.min(...allScores) - 5, Math.max(...allScores) + 5], format: formatExactNumber },
        series,
        longestLabel: formatSeriesLabel(controls.rule.options.opportunity, MAX_WIDTH_SCORE),
      })}`,
    description: messages.scores.description({
      labels: formatList(
        series.map(({ label }) => label),
        'comma',
      ),
    }),
    getTables: () => [
      {
        head: [controls.year.label, ...visibleRules.map((rule) => messages.scores.head[rule])],
        rows: Array.from({ length: state.year + 1 }, (_, year) => [
          year,
          ...visibleRules.map((rule) => formatCount(getEntry(getMeanScores(rule), year))),
        ]),
      },
    ],
  };
}

function drawScoreGap(view: LendingView, lastYear: number, width: number): Drawing {
  const elapsedYears = view.profit.slice(0, lastYear + 1);
  const allScores = view.profit.flatMap(({ a, b }) => [a.meanScore, b.meanScore]);
  const gap = computeScoreGap(view, lastYear);
  const series = GROUP_KEYS.map(
    (key): Series => ({
      label: formatSeriesLabel(groupNames[key], getEntry(elapsedYears, -1)[key].meanScore),
      points: elapsedYears.map((groups, year) => [year, groups[key].meanScore]),
      tone: getGroupClass(key),
      isDashed: key === 'a',
    }),
  );
  return {
    picture: html`<p class="heading">${messages.gap.heading({ gap })}</p>
      ${drawLineChart({
        width,
        height: 150,
        x: YEAR_AXIS,
        y: { domain: [Math.min(...allScores), Math.max(...allScores)], format: formatExactNumber },
        series,
        longestLabel: formatSeriesLabel(groupNames.a, MAX_WIDTH_SCORE),
      })}`,
    description: messages.gap.description({ gap }),
    getTables: () => [
      {
        head: [controls.year.label, groupNames.b, groupNames.a, messages.gap.head],
        rows: elapsedYears.map(({ a, b }, year) => [
          year,
          formatCount(b.meanScore),
          formatCount(a.meanScore),
          computeScoreGap(view, year),
        ]),
      },
    ],
  };
}

export const computeLendingView = (
  engine: CachedEngine,
  { loss, centreB, shareOfB }: State,
): Promise<LendingView> =>
  engine.memoizeResult(['lending', loss, centreB, shareOfB], async () => {
    const simulateRule = (rule: LendingRule) =>
      engine.engine.runLending({ rule, years: YEAR_COUNT, loss, centreB, shareOfB });
    return {
      profit: await simulateRule('profit'),
      parity: await simulateRule('parity'),
      opportunity: await simulateRule('opportunity'),
    };
  });

/** Charts `state.rule` beside the `profit` rule and `extraRules`. */
export const createLendingScene = (...extraRules: LendingRule[]): Scene<State, LendingView> => ({
  computeView: computeLendingView,
  drawFigure({ state, view, width }) {
    const visibleRules = RULES.filter((rule) => ['profit', state.rule, ...extraRules].includes(rule));
    return {
      title: messages.titles[state.rule],
      source: messages.source,
      ...stackDrawings(
        drawBorrowers(getEntry(view[state.rule], state.year), width),
        drawScores(view, visibleRules, state, width),
      ),
    };
  },
});

/** Both groups' scores under the `profit` rule. */
export const scoreGapScene: Scene<State, LendingView> = {
  computeView: computeLendingView,
  drawFigure: ({ state: { year }, view, width }) => ({
    title: messages.titles.profit,
    source: messages.source,
    ...stackDrawings(drawBorrowers(getEntry(view.profit, year), width), drawScoreGap(view, year, width)),
  }),
};
