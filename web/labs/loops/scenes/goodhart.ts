import { html } from 'lit';
import type { GoodhartRound, Rate } from '../../../engine/api.ts';
import { drawBars } from '../../../figures/bars.ts';
import { stackDrawings } from '../../../figures/compose.ts';
import { renderDotPlot } from '../../../figures/dot-plot.ts';
import { type Drawing, NARROW_WIDTH } from '../../../figures/figure.ts';
import { drawLineChart, type Series } from '../../../figures/line-chart.ts';
import {
  createYesNoEntries,
  renderInlineMark,
  renderLegend,
  renderMarkSymbol,
} from '../../../figures/marks.ts';
import {
  FIGURE_LABELS,
  formatOutOf,
  formatPercent,
  formatPoints,
  formatRate,
} from '../../../figures/rate-format.ts';
import { createRateRow } from '../../../figures/rates.ts';
import type { Scene } from '../../../framework/lab.ts';
import { formatDecimal, formatList } from '../../../i18n/formatters.ts';
import { formatExactNumber } from '../../../i18n/number-format.ts';
import { GROUP_INDICES, GROUP_KEYS, getGroupClass, renderGroupHeading } from '../groups.ts';
import goodhartMessages from '../messages/goodhart.gen.ts';
import groupNames from '../messages/groups.gen.ts';
import { getRoundPhase, ROUND_COUNT, type State } from '../state.ts';
import { type GoodhartView, getEntry } from '../views.ts';

const messages = goodhartMessages.figure;

function drawApplicants({ sample, passMark, passed }: GoodhartRound, width: number): Drawing {
  const { applicants } = messages;
  const isNarrow = width < NARROW_WIDTH;
  const createDots = (groupIndex: number) =>
    Array.from(sample.score).flatMap((value, index) => {
      const isYes = value >= passMark;
      const isWrong = isYes !== (sample.isAble[index] === 1);
      const drawDot = (size: number) => renderMarkSymbol({ isYes, isWrong }, isWrong ? size - 3 : size);
      return sample.group[index] === groupIndex
        ? [{ value, key: `applicant${index}`, renderSymbol: drawDot }]
        : [];
    });
  const renderPlot = (groupIndex: number) =>
    renderDotPlot({
      width,
      height: 112,
      dots: createDots(groupIndex),
      domain: [15, 85],
      bin: { width: isNarrow ? 10 : 5, origin: passMark },
      minStackSize: isNarrow ? 40 : 32,
      ticks: [20, 30, 40, 50, 60, 70, 80],
      format: formatExactNumber,
      line: { at: passMark, label: applicants.passMark({ passMark: formatDecimal(passMark, 1) }) },
    });
  const summarizePassRate = (rate: Rate) =>
    applicants.summary({ passRate: formatPercent(rate.value), counts: formatOutOf(rate.count, rate.total) });
  return {
    picture: html`${renderLegend([...createYesNoEntries(applicants.decisions, 12), { symbol: renderInlineMark({ isYes: true, isWrong: true }, 10), label: FIGURE_LABELS.wrongDecision }])}
      ${GROUP_KEYS.map(
        (key) => html`${renderGroupHeading(key, summarizePassRate(passed[key]))}
          ${renderPlot(GROUP_INDICES[key])}`,
      )}`,
    description: applicants.description({
      passMark: formatDecimal(passMark, 1),
      rates: formatList(
        GROUP_KEYS.map((key) =>
          applicants.groupRate({ group: groupNames[key], rate: formatRate(passed[key]) }),
        ),
        'comma',
      ),
    }),
    getTables: () => [
      {
        head: FIGURE_LABELS.rateTableHead,
        rows: GROUP_KEYS.map((key) => createRateRow(groupNames[key], passed[key])),
      },
    ],
  };
}

/** The accuracy in rounds 0 and 1. A round after `roundIndex` is hidden. */
function drawAccuracy({ rounds, roundIndex }: GoodhartView): Drawing {
  const { heading, head, phases } = messages.accuracy;
  return drawBars({
    heading,
    head: [head.phase, head.accuracy],
    bars: [phases.secret, phases.published].map((label, index) => {
      const { value } = getEntry(rounds, index).accuracy;
      return index <= roundIndex
        ? { label, length: value ?? 0, value: formatPercent(value) }
        : { label, length: 0, value: '?' };
    }),
  });
}

function drawRounds({ rounds, roundIndex }: GoodhartView, width: number): Drawing {
  const { heading, accuracyLabel, gapLabel, description, head } = messages.rounds;
  const elapsedRounds = rounds.slice(0, roundIndex + 1);
  const lastRound = getEntry(rounds, roundIndex);
  const lastValues = {
    accuracy: formatPercent(lastRound.accuracy.value ?? 0),
    points: formatPoints(lastRound.gap.value),
  };
  const series: Series[] = [
    {
      label: accuracyLabel(lastValues),
      points: elapsedRounds.map(({ accuracy }, index) => [index, accuracy.value ?? 0]),
      tone: 'tone-ink',
    },
    {
      label: gapLabel(lastValues),
      points: elapsedRounds.map(({ gap }, index) => [index, Math.abs(gap.value)]),
      tone: getGroupClass('b'),
    },
  ];
  return {
    picture: html`<p class="heading">${heading}</p>
      ${drawLineChart({
        width,
        height: 140,
        x: {
          domain: [0, ROUND_COUNT],
          ticks: Array.from({ length: ROUND_COUNT + 1 }, (_, index) => index),
          format: formatExactNumber,
        },
        y: { domain: [0, 1], format: formatPercent },
        series,
        longestLabel: accuracyLabel({ accuracy: formatPercent(0.88) }),
      })}`,
    description: description(lastValues),
    getTables: () => [
      {
        head: [head.round, head.passMark, head.accuracy, head.gap],
        rows: elapsedRounds.map(({ passMark, accuracy, gap }, index) => [
          index,
          formatDecimal(passMark, 1),
          formatRate(accuracy),
          formatDecimal(gap.value * 100, 0),
        ]),
      },
    ],
  };
}

/** The applicants' scores in the round in `state[roundField]`. */
export const createGoodhartScene = (roundField: 'round' | 'firstRound'): Scene<State, GoodhartView> => ({
  async computeView(engine, state) {
    const spec = { seed: state.seed, rounds: ROUND_COUNT, budgetA: state.budgetA, budgetB: state.budgetB };
    return {
      rounds: await engine.memoizeResult(['goodhart', spec], () => engine.engine.runGoodhart(spec)),
      roundIndex: state[roundField],
    };
  },
  drawFigure({ view, width }) {
    const { sample, accuracy } = getEntry(view.rounds, 0);
    return {
      title: messages.titles[getRoundPhase(view.roundIndex)],
      source: messages.source({ sampleSize: sample.score.length, applicantCount: accuracy.total }),
      ...stackDrawings(
        drawApplicants(getEntry(view.rounds, view.roundIndex), width),
        roundField === 'round' ? drawRounds(view, width) : drawAccuracy(view),
      ),
    };
  },
});
