import { formatPercent } from '../../figures/rate-format.ts';
import {
  createChoiceField,
  createSeedField,
  createSliderField,
  createTimelineField,
  defineSettingFields,
  type StateOf,
} from '../../framework/schema.ts';
import { formatMessage } from '../../i18n/message.ts';
import controls from './messages/controls.gen.ts';

export const YEAR_COUNT = 10;
export const WEEK_COUNT = 20;
export const ROUND_COUNT = 7;

/** The pass mark is secret in round 0, published in each odd round, and retrained in each even round. */
export const getRoundPhase = (round: number) =>
  round === 0 ? 'secret' : round % 2 ? 'published' : 'retrained';

const ROUND_TIMELINE = {
  label: controls.round.label,
  format: (round: number) =>
    formatMessage<{ round: number }, string>(controls.round.phases[getRoundPhase(round)], { round }),
  min: 0,
  stride: 1,
};

const BUDGET_SLIDER = {
  format: (markCount: number) => controls.budget.value({ markCount }),
  min: 0,
  max: 40,
  step: 5,
};

export const schema = defineSettingFields({
  year: createTimelineField(0, {
    label: controls.year.label,
    format: (year) => controls.year.value({ year }),
    min: 0,
    max: YEAR_COUNT,
    speed: 1.1,
    stride: 1,
  }),
  rule: createChoiceField('profit', controls.rule),
  loss: createSliderField(4, {
    label: controls.loss.label,
    format: (loanCount) => controls.loss.value({ loanCount }),
    min: 1,
    max: 12,
  }),
  centreB: createSliderField(530, { label: controls.centreB, min: 450, max: 700, step: 10 }),
  shareOfB: createSliderField(0.2, {
    label: controls.shareOfB,
    format: formatPercent,
    min: 0.05,
    max: 0.95,
    step: 0.05,
  }),

  week: createTimelineField(1, {
    label: controls.week.label,
    format: (week) => controls.week.value({ week }),
    min: 1,
    max: WEEK_COUNT,
    speed: 3,
    stride: 1,
  }),
  taste: createSliderField(0.8, {
    label: controls.taste,
    format: formatPercent,
    min: 0.05,
    max: 0.95,
    step: 0.05,
  }),
  calibration: createSliderField(0, {
    label: controls.calibration,
    format: formatPercent,
    min: 0,
    max: 1,
    step: 0.05,
  }),
  target: createChoiceField('original', controls.target),

  round: createTimelineField(0, { ...ROUND_TIMELINE, max: ROUND_COUNT, speed: 0.55 }),
  /** `round`, restricted to the rounds before the pass mark is retrained. */
  firstRound: createTimelineField(0, { ...ROUND_TIMELINE, max: 1, speed: 1.5 }),
  budgetA: createSliderField(30, { label: controls.budget.labels.a, ...BUDGET_SLIDER }),
  budgetB: createSliderField(5, { label: controls.budget.labels.b, ...BUDGET_SLIDER }),

  seed: createSeedField(1, { label: controls.seed }),
});

export type State = StateOf<typeof schema>;
