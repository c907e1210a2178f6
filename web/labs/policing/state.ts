import * as v from 'valibot';
import type { CitySpec, Policy, UrnSpec } from '../../engine/api.ts';
import { formatPercent } from '../../figures/rate-format.ts';
import {
  createChoiceField,
  createFigureField,
  createIntegerSchema,
  createSeedField,
  createSliderField,
  createTimelineField,
  createToggleField,
  defineAnswerFields,
  defineSettingFields,
  type StateOf,
} from '../../framework/schema.ts';
import { formatDecimal } from '../../i18n/formatters.ts';
import controls from './messages/controls.gen.ts';
import policyNames from './messages/policies.gen.ts';

/** The trailing window of the maps and the exposure chart. */
export const WINDOW_DAYS = 30;
/** The trailing window of results that are compared between runs. */
export const LONG_WINDOW_DAYS = 180;
export const FIRST_DAY = -150;
export const LAST_DAY = 365;
export const INITIAL_BLOCK_DAY = 300;
export const URN_DAYS = 1500;
export const DISPATCH_WEEK_COUNT = 4;
export const DAYS_PER_WEEK = 7;
/** The guess is graded on this many cities, so that one or two outliers cannot decide it. */
export const MIN_CITY_COUNT = 10;
export const MAX_CITY_COUNT = 100;
const NEIGHBOURHOOD_COUNT = 16;
const BLOCK_COUNT = 24 * 24;

const createShareSlider = (initialValue: number, label: string, range?: { max: number; step: number }) =>
  createSliderField(initialValue, { label, format: formatPercent, min: 0, max: 1, step: 0.05, ...range });

const formatDay = (day: number) =>
  day > 0 ? controls.day.forecast({ day }) : controls.day.history({ dayCount: -day });

const DAY_TIMELINE = { label: controls.day.label, format: formatDay, stride: 1 };
const POLICY_LIST = { options: policyNames, isList: true };

export const schema = {
  ...defineSettingFields({
    urnDay: createTimelineField(0, {
      ...DAY_TIMELINE,
      format: (day) => controls.day.urn({ day }),
      min: 0,
      max: URN_DAYS,
      speed: 160,
    }),
    southRate: createSliderField(2.8, {
      label: controls.southRate,
      format: (rate) => formatDecimal(rate, 1),
      min: 2,
      max: 5,
      step: 0.1,
    }),
    urnRecords: createFigureField<readonly [number, number]>(
      [609, 379],
      v.pipe(v.array(createIntegerSchema(1, 1000)), v.length(2)),
    ),
    reportWeight: createShareSlider(0, controls.reportWeight),
    discounts: createToggleField(false, { label: controls.discounts }),

    /** The index of the selected block. Null selects the block with the most records. */
    block: createFigureField<number | null>(null, v.nullable(createIntegerSchema(0, BLOCK_COUNT - 1))),
    isRunning: createFigureField(true, v.boolean()),
    /** The number of cities shown while `isRunning` is false. */
    cityCount: createFigureField(MIN_CITY_COUNT, createIntegerSchema(MIN_CITY_COUNT, MAX_CITY_COUNT)),
    twin: createChoiceField('even', controls.twin),
    view: createChoiceField('maps', controls.view),

    day: createTimelineField(FIRST_DAY, { ...DAY_TIMELINE, min: FIRST_DAY, max: LAST_DAY, speed: 45 }),
    /** `day`, restricted to the history. */
    historyDay: createTimelineField(FIRST_DAY, { ...DAY_TIMELINE, min: FIRST_DAY, max: 0, speed: 25 }),
    /** `day`, restricted to the days that have a forecast. */
    blockDay: createTimelineField(INITIAL_BLOCK_DAY, { ...DAY_TIMELINE, min: 1, max: LAST_DAY, speed: 12 }),

    policy: createChoiceField<Policy>('records', { label: controls.policy, ...POLICY_LIST }),
    changes: createToggleField(false, { label: controls.changes }),
    laterPolicy: createChoiceField<Policy>('reports', { label: controls.laterPolicy, ...POLICY_LIST }),
    changeDay: createSliderField(90, { label: controls.changeDay, min: 30, max: 240, step: 30 }),
    randomShare: createShareSlider(0.2, controls.randomShare),
    surveyShare: createShareSlider(0.5, controls.surveyShare),
    surveyBias: createSliderField(1, {
      label: controls.surveyBias.label,
      format: (bias) => controls.surveyBias.value({ share: formatPercent(bias) }),
      min: 0.7,
      max: 1.5,
      step: 0.05,
    }),

    historyBias: createSliderField(2, {
      label: controls.historyBias.label,
      format: (ratio) => controls.historyBias.value({ ratio }),
      min: 1,
      max: 4,
      step: 0.25,
    }),
    pace: createChoiceField('busy', controls.pace),
    segregation: createShareSlider(1, controls.segregation),
    crimeRatio: createSliderField(1, {
      label: controls.crimeRatio.label,
      format: (ratio) => controls.crimeRatio.value({ ratio }),
      min: 0.5,
      max: 3,
      step: 0.05,
    }),
    contagion: createShareSlider(0, controls.contagion, { max: 0.8, step: 0.1 }),
    reportChance: createShareSlider(0.05, controls.reportChance, { max: 0.5, step: 0.01 }),
    reportChanceB: createShareSlider(0.05, controls.reportChanceB, { max: 0.5, step: 0.01 }),
    discoveryChance: createShareSlider(0.6, controls.discoveryChance),
    discoveryChanceB: createShareSlider(0.6, controls.discoveryChanceB),
    extraRecords: createShareSlider(0, controls.extraRecords),
    patrols: createSliderField(30, { label: controls.patrols, min: 5, max: 150, step: 5 }),
    memory: createSliderField(180, {
      label: controls.memory.label,
      format: (dayCount) => controls.memory.value({ dayCount }),
      min: 15,
      max: 360,
      step: 15,
    }),
    seed: createSeedField(3, { label: controls.seed }),
  }),
  ...defineAnswerFields({
    /** The index of the neighbourhood that the reader selected for each week. */
    orders: createFigureField<readonly number[]>(
      [],
      v.pipe(v.array(createIntegerSchema(0, NEIGHBOURHOOD_COUNT - 1)), v.maxLength(DISPATCH_WEEK_COUNT)),
    ),
  }),
};

export type State = StateOf<typeof schema>;

/** Group B's share of the whole city, which is independent of `segregation`. */
const B_SHARE = 0.305;

/**
 * Interpolates from `B_SHARE` to `segregatedShare`. The result is rounded to its exact decimal value: the core
 * rounds share x population to whole residents, so 0.8999999999999999 and 0.9 give different cities.
 */
const interpolateShare = (segregatedShare: number, segregation: number) =>
  Number((B_SHARE + segregation * (segregatedShare - B_SHARE)).toFixed(6));

export const createCitySpec = (state: State): CitySpec => ({
  seed: state.seed,
  bShareInside: interpolateShare(0.9, state.segregation),
  bShareOutside: interpolateShare(0.05, state.segregation),
  crimeLevel: state.pace === 'busy' ? 10 : 1,
  crimeRatio: state.crimeRatio,
  contagion: state.contagion,
  reportChance: state.reportChance,
  reportChanceB: state.reportChanceB,
  discoveryChance: state.discoveryChance,
  discoveryChanceB: state.discoveryChanceB,
  extraRecords: state.extraRecords,
  historyBias: state.historyBias,
  patrols: state.patrols,
  memory: state.memory,
  policy: state.policy,
  ...(state.changes && { change: { day: state.changeDay, policy: state.laterPolicy } }),
  randomShare: state.randomShare,
  surveyShare: state.surveyShare,
  surveyBias: state.surveyBias,
  orders: state.orders.flatMap((neighbourhood) => Array<number>(DAYS_PER_WEEK).fill(neighbourhood)),
});

export const createUrnSpec = ({ seed, southRate, urnRecords, reportWeight, discounts }: State): UrnSpec => ({
  seed,
  days: URN_DAYS,
  rateA: 3.7,
  rateB: southRate,
  recordsA: urnRecords[0],
  recordsB: urnRecords[1],
  reportWeight,
  fix: discounts ? 'discount' : 'none',
});
