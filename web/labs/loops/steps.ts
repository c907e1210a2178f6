import { defineStep } from '../../framework/lab.ts';
import { filmsScene } from './scenes/films.ts';
import { createGoodhartScene } from './scenes/goodhart.ts';
import { createLendingScene, scoreGapScene } from './scenes/lending.ts';
import { type State, WEEK_COUNT, YEAR_COUNT } from './state.ts';
import { calibrationText, driftText, filmsPlayText, recommenderText } from './text/films.ts';
import { goodhartPlayText, publicationText, retrainingText } from './text/goodhart.ts';
import { highLossText, lendingPlayText, parityText, scoreGapText } from './text/lending.ts';
import {
  classifyRuleEffect,
  computeScoreGap,
  type FilmsView,
  type GoodhartView,
  getEntry,
  type LendingView,
} from './views.ts';

type OptionsBySign = [negative: string, zero: string, positive: string];

/** The option for the sign of `change`. A change within `tolerance` of 0 counts as zero. */
const classifyChange = (change: number, tolerance: number, [negative, zero, positive]: OptionsBySign) =>
  Math.abs(change) <= tolerance ? zero : change > 0 ? positive : negative;

const classifyGapChange = (view: LendingView) =>
  classifyChange(computeScoreGap(view, YEAR_COUNT) - computeScoreGap(view, 0), 5, [
    'shrinks',
    'stays',
    'grows',
  ]);

const computeAccuracyChange = ({ rounds }: GoodhartView, roundIndex: number) =>
  (getEntry(rounds, roundIndex).accuracy.value ?? 0) - (getEntry(rounds, 0).accuracy.value ?? 0);

const compareListWithTaste = ({ weeks }: FilmsView, { taste }: State, options: OptionsBySign) =>
  classifyChange(getEntry(weeks, -1).listShare - taste, 0.025, options);

const PARITY_STEP_DEFAULTS = {
  scene: createLendingScene(),
  playsAfterGuess: true,
  getAnswers: ({ view }: { view: LendingView }) => classifyRuleEffect(view, 'parity', YEAR_COUNT),
};

export const storySteps = [
  defineStep({
    id: 'lending',
    scene: scoreGapScene,
    text: scoreGapText,
    controls: ['year'],
    playsAfterGuess: true,
    getAnswers: ({ view }) => classifyGapChange(view),
  }),
  defineStep({
    ...PARITY_STEP_DEFAULTS,
    id: 'parity',
    text: parityText,
    preset: { rule: 'parity' },
    controls: ['year', 'rule'],
  }),
  defineStep({
    ...PARITY_STEP_DEFAULTS,
    id: 'caution',
    text: highLossText,
    preset: { rule: 'parity', loss: 10 },
    controls: ['year', 'loss'],
  }),
  defineStep({
    id: 'recommend',
    scene: filmsScene,
    text: recommenderText,
    // With `taste` near 0.5, `listShare` rises over several weeks. With the default, it is 1 from week 1.
    preset: { taste: 0.55 },
    controls: ['week', 'taste'],
    playsAfterGuess: true,
    getAnswers: ({ state, view }) => compareListWithTaste(view, state, ['none', 'taste', 'all']),
  }),
  defineStep({
    id: 'calibrate',
    scene: {
      computeView: async (engine, state: State) => ({
        ...(await filmsScene.computeView(engine, state)),
        calibratedWeeks: (await filmsScene.computeView(engine, { ...state, calibration: 1 })).weeks,
      }),
      drawFigure: filmsScene.drawFigure,
    },
    text: calibrationText,
    preset: { week: WEEK_COUNT, calibration: 1 },
    controls: ['week', 'calibration'],
    getAnswers: ({ view }) =>
      classifyChange(
        getEntry(view.calibratedWeeks, -1).expectedClicks -
          getEntry(view.uncalibratedWeeks, -1).expectedClicks,
        0.05,
        ['fewer', 'same', 'more'],
      ),
  }),
  defineStep({
    id: 'goodhart',
    scene: createGoodhartScene('firstRound'),
    text: publicationText,
    controls: ['firstRound', 'budgetA'],
    playsAfterGuess: true,
    getAnswers: ({ view }) =>
      classifyChange(computeAccuracyChange(view, 1), 0.02, ['falls', 'stays', 'rises']),
  }),
  defineStep({
    id: 'retrain',
    scene: createGoodhartScene('round'),
    text: retrainingText,
    preset: { round: 1 },
    controls: ['round'],
    playsAfterGuess: true,
    getAnswers: ({ view }) => (computeAccuracyChange(view, -1) < -0.02 ? 'no' : 'yes'),
  }),
];

export const driftStep = defineStep({
  id: 'drift',
  scene: filmsScene,
  text: driftText,
  preset: { calibration: 1, target: 'profile' },
  controls: ['week', 'target'],
  playsAfterGuess: true,
  getAnswers: ({ state, view }) => compareListWithTaste(view, state, ['yes', 'yes', 'no']),
});

export const playSteps = [
  defineStep({
    id: 'play',
    scene: createLendingScene('parity', 'opportunity'),
    text: lendingPlayText,
    preset: { year: YEAR_COUNT, rule: 'opportunity' },
    controls: ['year', 'rule', 'loss', 'centreB', 'shareOfB'],
  }),
  defineStep({
    id: 'play-films',
    scene: filmsScene,
    text: filmsPlayText,
    preset: { week: WEEK_COUNT, calibration: 0.3 },
    controls: ['week', 'taste', 'calibration', 'target', 'seed'],
  }),
  defineStep({
    id: 'play-test',
    scene: createGoodhartScene('round'),
    text: goodhartPlayText,
    preset: { round: 3 },
    controls: ['round', 'budgetA', 'budgetB', 'seed'],
  }),
];
