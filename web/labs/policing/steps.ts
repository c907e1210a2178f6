import type { Policy } from '../../engine/api.ts';
import { defineStep } from '../../framework/lab.ts';
import * as answers from './answers.ts';
import { arePatrolsConcentrated, type CityDay, type CityRun, getExposureRatio, runCity } from './city-run.ts';
import fixMessages from './messages/fixes.gen.ts';
import { createBlockScene } from './scenes/block.ts';
import { cityScene, createLoopScene } from './scenes/city.ts';
import { evaluationScene } from './scenes/evaluation.ts';
import { manualDispatchScene } from './scenes/manual-dispatch.ts';
import { playScene } from './scenes/play.ts';
import { policiesScene } from './scenes/policies.ts';
import { replicatesScene } from './scenes/replicates.ts';
import { studyScene } from './scenes/study.ts';
import { createTwinsScene, getSelectedTwin, type TwinsView } from './scenes/twins.ts';
import { urnScene } from './scenes/urn.ts';
import type { State } from './state.ts';
import {
  discoveryBiasText,
  policyChangeText,
  randomPatrolText,
  reportingBiasText,
  surveyBiasText,
} from './text/fixes.ts';
import {
  blockText,
  contagionText,
  historyText,
  lowCrimeText,
  MIN_VISIBLE_OFFSPRING,
  studyText,
} from './text/forecast-model.ts';
import { playText } from './text/play.ts';
import {
  cityText,
  evaluationText,
  forecastText,
  manualDispatchText,
  policiesText,
  replicatesText,
  unbiasedHistoryText,
} from './text/story.ts';
import { basicUrnText, discountUrnText, equalRatesUrnText, reportsUrnText } from './text/urn.ts';

const loopScene = createLoopScene('day');
/** Skips most of the history, so that playback reaches day 1 sooner. */
const LATE_HISTORY_PRESET = { day: -60 };

export const storySteps = [
  defineStep({
    id: 'urn',
    scene: urnScene,
    text: basicUrnText,
    controls: ['urnDay', 'southRate'],
    playsAfterGuess: true,
    getAnswers: ({ view }) => answers.classifyUrnLimit(view),
  }),
  defineStep({ id: 'chief', scene: manualDispatchScene, text: manualDispatchText }),
  defineStep({
    id: 'city',
    scene: cityScene,
    text: cityText,
    controls: ['historyBias'],
    getAnswers: ({ view }) => answers.compareRecordsPerResident(view),
  }),
  defineStep({
    id: 'forecast',
    scene: loopScene,
    text: forecastText,
    preset: LATE_HISTORY_PRESET,
    controls: ['day'],
    playsAfterGuess: true,
    getAnswers: ({ view }) => view.finalReport.trend,
  }),
  defineStep({
    id: 'even',
    scene: createTwinsScene(getSelectedTwin),
    text: unbiasedHistoryText,
    preset: LATE_HISTORY_PRESET,
    controls: ['day', 'twin'],
    playsAfterGuess: true,
    getAnswers: ({ state, view }) => (arePatrolsConcentrated(view.twin.finalReport, state) ? 'no' : 'yes'),
  }),
  defineStep({
    id: 'accurate',
    scene: evaluationScene,
    text: evaluationText,
    controls: ['patrols'],
    getAnswers: ({ view }) => answers.compareWithRandomPatrols(view),
  }),
  defineStep({
    id: 'policies',
    scene: policiesScene,
    text: policiesText,
    guessField: 'policy',
    controls: ['seed'],
    getAnswers: ({ view }) => answers.findMinDisparityPolicy(view, ['explore', 'survey', 'reports']),
  }),
  defineStep({
    id: 'luck',
    scene: replicatesScene,
    text: replicatesText,
    controls: ['pace'],
    getAnswers: ({ view: { biased } }) => (biased.aboveOne > 0.75 * biased.ratios.length ? 'most' : 'half'),
  }),
];

export const forecastModelSteps = [
  defineStep({
    id: 'history',
    scene: createLoopScene('historyDay'),
    text: historyText,
    controls: ['historyDay', 'historyBias'],
  }),
  defineStep({
    id: 'block',
    scene: createBlockScene('blockDay'),
    text: blockText,
    controls: ['blockDay'],
    getAnswers: ({ view }) => answers.compareBlockShares(view),
  }),
  defineStep({
    id: 'bumps',
    scene: createBlockScene('blockDay'),
    text: contagionText,
    preset: { pace: 'quiet', contagion: 0.6 },
    controls: ['blockDay', 'contagion'],
    getAnswers: ({ view }) => (view.block.offspring > MIN_VISIBLE_OFFSPRING ? 'yes' : 'no'),
  }),
  defineStep<State, CityDay & { busy: CityRun; quiet: CityRun }>({
    id: 'quiet',
    scene: {
      computeView: async (engine, state: State) => ({
        ...(await loopScene.computeView(engine, state)),
        busy: await runCity(engine, { ...state, pace: 'busy' }),
        quiet: await runCity(engine, { ...state, pace: 'quiet' }),
      }),
      drawFigure: loopScene.drawFigure,
    },
    text: lowCrimeText,
    preset: { ...LATE_HISTORY_PRESET, pace: 'quiet' },
    controls: ['day', 'pace'],
    playsAfterGuess: true,
    getAnswers: ({ view }) =>
      getExposureRatio(view.quiet.finalReport) < getExposureRatio(view.busy.finalReport)
        ? 'smaller'
        : 'larger',
  }),
  defineStep({
    id: 'oakland',
    scene: studyScene,
    text: studyText,
    controls: ['historyBias'],
    getAnswers: () => 'no',
  }),
];

const URN_STEP_DEFAULTS = { scene: urnScene, playsAfterGuess: true };

export const urnSteps = [
  defineStep({
    ...URN_STEP_DEFAULTS,
    id: 'urn-equal',
    text: equalRatesUrnText,
    preset: { southRate: 3.7, urnRecords: [50, 50] },
    controls: ['urnDay', 'southRate'],
    getAnswers: ({ view }) => answers.classifyUrnDispersion(view),
  }),
  defineStep({
    ...URN_STEP_DEFAULTS,
    id: 'urn-reports',
    text: reportsUrnText,
    preset: { reportWeight: 0.5 },
    controls: ['urnDay', 'reportWeight'],
    getAnswers: ({ view }) => answers.classifyUrnLimit(view),
  }),
  defineStep({
    ...URN_STEP_DEFAULTS,
    id: 'urn-fix',
    text: discountUrnText,
    preset: { discounts: true },
    controls: ['urnDay', 'discounts', 'southRate'],
    getAnswers: ({ view }) => answers.classifyUrnLimit(view),
  }),
];

const DISPARITY_STEP_DEFAULTS = {
  playsAfterGuess: true,
  getAnswers: ({ view }: { view: TwinsView }) => view.first.finalReport.leaning,
};

export const fixSteps = [
  defineStep({
    id: 'change',
    scene: loopScene,
    text: policyChangeText,
    preset: { day: 60, changes: true, laterPolicy: 'explore' },
    controls: ['day', 'laterPolicy'],
    playsAfterGuess: true,
    getAnswers: ({ view }) => (view.finalReport.leaning === 'b' ? 'no' : 'yes'),
  }),
  defineStep({
    ...DISPARITY_STEP_DEFAULTS,
    id: 'uneven-reports',
    scene: createTwinsScene(({ reportChance }) => ({
      overrides: { reportChanceB: reportChance },
      names: fixMessages.reports.cityNames,
    })),
    text: reportingBiasText,
    preset: { ...LATE_HISTORY_PRESET, policy: 'reports', reportChanceB: 0.03 },
    controls: ['day', 'reportChanceB'],
  }),
  defineStep({
    ...DISPARITY_STEP_DEFAULTS,
    id: 'wrong-survey',
    scene: createTwinsScene(() => ({ overrides: { surveyBias: 1 }, names: fixMessages.survey.cityNames })),
    text: surveyBiasText,
    preset: { ...LATE_HISTORY_PRESET, policy: 'survey', surveyShare: 1, surveyBias: 1.2 },
    controls: ['day', 'surveyBias', 'surveyShare'],
  }),
  defineStep({
    ...DISPARITY_STEP_DEFAULTS,
    id: 'harder-look',
    scene: createTwinsScene(({ discoveryChance }) => ({
      overrides: { discoveryChanceB: discoveryChance },
      names: fixMessages.weights.cityNames,
    })),
    text: discoveryBiasText,
    preset: { ...LATE_HISTORY_PRESET, policy: 'weighted', discoveryChance: 0.4, discoveryChanceB: 0.8 },
    controls: ['day', 'discoveryChanceB', 'randomShare'],
  }),
  defineStep({
    id: 'uneven-crime',
    scene: createTwinsScene(() => ({ overrides: { policy: 'truth' }, names: fixMessages.random.cityNames })),
    text: randomPatrolText,
    preset: { ...LATE_HISTORY_PRESET, policy: 'random', crimeRatio: 3 },
    controls: ['day', 'crimeRatio'],
    playsAfterGuess: true,
    getAnswers: ({ view }) => answers.compareCrimesFound(view),
  }),
];

function listUnusedControls({ policy, changes, laterPolicy, view }: State): (keyof State)[] {
  const usesPolicy = (...policies: Policy[]) =>
    policies.includes(policy) || (changes && policies.includes(laterPolicy));
  return [
    ...(view === 'twins' ? [] : (['twin'] as const)),
    ...(changes ? [] : (['laterPolicy', 'changeDay'] as const)),
    ...(usesPolicy('explore', 'weighted') ? [] : (['randomShare'] as const)),
    ...(usesPolicy('survey') ? [] : (['surveyShare', 'surveyBias'] as const)),
  ];
}

export const playStep = defineStep({
  id: 'play',
  scene: playScene,
  text: playText,
  preset: { day: 210 },
  controls: ['day', 'view', 'twin', 'policy', 'randomShare', 'surveyShare', 'surveyBias', 'historyBias'],
  moreControls: [
    'pace',
    'seed',
    'changes',
    'laterPolicy',
    'changeDay',
    'segregation',
    'crimeRatio',
    'contagion',
    'reportChance',
    'reportChanceB',
    'discoveryChance',
    'discoveryChanceB',
    'extraRecords',
    'patrols',
    'memory',
  ],
  listHiddenControls: listUnusedControls,
});
