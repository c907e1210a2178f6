import * as v from 'valibot';
import type { Metric } from '../../engine/api.ts';
import { formatPercent } from '../../figures/rate-format.ts';
import {
  createChecklistField,
  createChoiceField,
  createFigureField,
  createSliderField,
  createToggleField,
  defineAnswerFields,
  defineSettingFields,
  type StateOf,
} from '../../framework/schema.ts';
import { formatDecimal } from '../../i18n/formatters.ts';
import controls from './messages/controls.gen.ts';
import fairness from './messages/fairness.gen.ts';

/** The share of synthetic group A who would repay. */
export const BASE_RATE_A = 0.6;

export const EXERCISE_METRICS = [
  'accuracy',
  'selectionRate',
  'falsePositiveRate',
  'falseNegativeRate',
  'precision',
  'negativePredictiveValue',
] as const;

/** The numerator and denominator that the reader entered. Null if they revealed the answer instead. */
export type Attempt = { part: number; whole: number; wasRight: boolean } | null;

const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(20));
const attemptSchema = v.nullable(
  v.strictObject({ part: countSchema, whole: countSchema, wasRight: v.boolean() }),
);
const attemptsSchema = v.pipe(
  // `strictObject` alone accepts an empty array.
  v.custom<Record<string, unknown>>((value) => !Array.isArray(value)),
  v.strictObject(v.entriesFromList(EXERCISE_METRICS, v.exactOptional(attemptSchema))),
);

const formatMinScore = (score: number) => controls.minScore({ score });

export const formatCreditThreshold = (score: number): string =>
  score > 100 ? controls.line.nobody : formatMinScore(score);

const createDecileSlider = (label: string) =>
  createSliderField(5, { label, format: formatMinScore, min: 2, max: 10 });

export const schema = {
  ...defineSettingFields({
    // The twenty loan applicants.
    line: createSliderField(60, {
      label: controls.line.label,
      format: formatCreditThreshold,
      min: 5,
      max: 105,
      step: 5,
    }),
    rate: createChoiceField('accuracy', { ...controls.rate, isList: true }),

    // Two-group audits.
    dataset: createChoiceField('invented', controls.dataset),
    by: createChoiceField('race', controls.by),
    criterion: createChoiceField('independence', { label: controls.criterion, options: fairness.criteria }),
    picture: createChoiceField('rates', controls.picture),
    threshold: createDecileSlider(controls.threshold),
    focusThreshold: createDecileSlider(controls.focusThreshold),
    referenceThreshold: createDecileSlider(controls.referenceThreshold),
    showsMap: createToggleField(true, { label: controls.showsMap }),
    baseRateB: createSliderField(0.35, {
      label: controls.baseRateB,
      format: formatPercent,
      min: 0.2,
      max: 0.8,
      step: 0.01,
    }),

    // Steen's model and measures.
    age: createSliderField(22, { label: controls.age, min: 18, max: 70 }),
    priors: createSliderField(2, { label: controls.priors, min: 0, max: 20 }),
    facts: createChecklistField(['male'], controls.facts),
    measure: createChoiceField('ks', controls.measure),
    counted: createChoiceField('flagged', controls.counted),
    impactThreshold: createSliderField(0.8, {
      label: controls.impactThreshold,
      format: formatDecimal,
      min: 0.5,
      max: 1,
      step: 0.05,
    }),
    isSexDeleted: createToggleField(false, { label: controls.isSexDeleted }),

    // The limits chapter.
    action: createChoiceField('jail', controls.action),
    scenario: createChoiceField('loan', controls.scenario),
  }),
  ...defineAnswerFields({
    attempts: createFigureField<Partial<Record<Metric, Attempt>>>({}, attemptsSchema),
  }),
};

export type State = StateOf<typeof schema>;
