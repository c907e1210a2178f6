import type { LendingRule } from '../../engine/api.ts';
import { formatPercent } from '../../figures/rate-format.ts';
import type { StepContext } from '../../framework/lab.ts';
import {
  defineTask,
  formatRateCounts,
  listSliderValues,
  selectBySeed,
  type Worksheet,
} from '../../framework/worksheet.ts';
import { formatCount, formatDecimal } from '../../i18n/formatters.ts';
import messages from './messages/worksheet.gen.ts';
import { filmsScene } from './scenes/films.ts';
import { createGoodhartScene } from './scenes/goodhart.ts';
import { createLendingScene } from './scenes/lending.ts';
import { type State, YEAR_COUNT } from './state.ts';
import { type FilmsView, getEntry, type LendingView } from './views.ts';

const { caution, calibrate, goodhart } = messages;

const createScoreAnswer =
  (rule: LendingRule) =>
  ({ view }: StepContext<State, LendingView>) =>
    formatCount(getEntry(view[rule], YEAR_COUNT).b.meanScore);

const formatFinalClicks = ({ view }: StepContext<State, FilmsView>) =>
  calibrate.clicksAnswer({ clicks: formatDecimal(getEntry(view.weeks, -1).expectedClicks, 1) });

export default ((seed) => [
  defineTask({
    step: 'caution',
    scene: createLendingScene(),
    readings: [
      {
        settings: { loss: selectBySeed(seed, listSliderValues(9, 1, 4)), year: YEAR_COUNT },
        question: caution.highLossParity,
        formatAnswer: createScoreAnswer('parity'),
      },
      { question: caution.highLossProfit, formatAnswer: createScoreAnswer('profit') },
      {
        settings: { loss: selectBySeed(seed, listSliderValues(2, 1, 3)) },
        question: caution.lowLossParity,
        formatAnswer: createScoreAnswer('parity'),
      },
      { question: caution.lowLossProfit, formatAnswer: createScoreAnswer('profit') },
    ],
    reflectionPrompt: caution.reflectionPrompt,
    markingGuide: caution.markingGuide,
  }),
  defineTask({
    step: 'calibrate',
    scene: filmsScene,
    start: { seed },
    readings: [
      {
        settings: { calibration: 0 },
        question: calibrate.uncalibratedClicks,
        formatAnswer: formatFinalClicks,
      },
      { settings: { calibration: 1 }, question: calibrate.calibratedClicks, formatAnswer: formatFinalClicks },
      {
        question: calibrate.listShare,
        formatAnswer: ({ view }) => formatPercent(getEntry(view.weeks, -1).listShare),
      },
    ],
    reflectionPrompt: calibrate.reflectionPrompt,
    markingGuide: calibrate.markingGuide,
  }),
  defineTask({
    step: 'goodhart',
    scene: createGoodhartScene('firstRound'),
    start: { seed },
    readings: [
      {
        settings: { firstRound: 1 },
        question: goodhart.passedA,
        formatAnswer: ({ view }) => formatRateCounts(getEntry(view.rounds, 1).passed.a),
      },
      {
        question: goodhart.passedB,
        formatAnswer: ({ view }) => formatRateCounts(getEntry(view.rounds, 1).passed.b),
      },
    ],
    reflectionPrompt: goodhart.reflectionPrompt,
    markingGuide: goodhart.markingGuide,
  }),
]) satisfies Worksheet;
