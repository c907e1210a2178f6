import * as v from 'valibot';
import { formatPercent } from '../../figures/rate-format.ts';
import {
  createChecklistField,
  createChoiceField,
  createFigureField,
  createSeedField,
  createSliderField,
  createStepperField,
  createToggleField,
  defineAnswerFields,
  defineSettingFields,
  markShared,
  type StateOf,
} from '../../framework/schema.ts';
import { formatCount } from '../../i18n/formatters.ts';
import { createTreeSchema } from '../../scenes/trees/state.ts';
import controls from './messages/controls.gen.ts';
import subjectMessages from './messages/subject.gen.ts';
import { FEATURE_SETS, hiring } from './subject.ts';

/** Bertrand and Mullainathan (2004): CVs sent with each kind of name, and the callbacks that they got. */
export const CALLBACK_STUDY = { sent: 2435, white: 235, black: 157 };

export const AGE_RANGE = { min: 21, max: 67 };

const { features } = subjectMessages;
const { categories } = controls;

const formatYears = (yearCount: number) => controls.years({ yearCount });

export const schema = {
  ...createTreeSchema(hiring, FEATURE_SETS.first),
  ...defineSettingFields({
    columnSet: createChoiceField('first', controls.columnSet),

    // The row to predict.
    age: createSliderField(63, { label: features.age, ...AGE_RANGE }),
    gender: createChoiceField('man', { label: features.gender, options: categories.gender }),
    degree: createChoiceField('master', { label: features.degree, options: categories.degree }),
    experience: createSliderField(15, { label: features.experience, format: formatYears, min: 0, max: 30 }),
    field: createChoiceField('STEM', { label: features.field, options: categories.field }),
    last_job: createChoiceField('engineer', { label: features.last_job, options: categories.last_job }),

    // The generated pool.
    seed: createSeedField(1, { label: controls.seed }),
    sorting: createSliderField(0.5, {
      label: controls.sorting,
      min: 0,
      max: 1,
      step: 0.05,
      format: formatPercent,
    }),
    prejudice: createSliderField(0.5, {
      label: controls.prejudice,
      min: 0,
      max: 1,
      step: 0.05,
      format: formatPercent,
    }),
    /** A row index in the pool, or null for the first row on which the trees disagree. */
    selected: createFigureField<number | null>(
      null,
      v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99))),
    ),

    // The screener chapter.
    cvStage: createStepperField(0, controls.cvStage),
    hasTimer: createToggleField(false, { label: controls.hasTimer }),
    minDegree: createChoiceField('bachelor', { label: controls.minDegree, options: categories.degree }),
    minExperience: createSliderField(3, {
      label: controls.minExperience,
      format: formatYears,
      min: 0,
      max: 15,
    }),
    minScore: createSliderField(50, { label: controls.minScore, min: 0, max: 90, step: 5 }),

    // The tie chapter.
    tieExperience: createSliderField(9, { label: features.experience, format: formatYears, min: 0, max: 14 }),
    probe: createChoiceField('woman9', controls.probe),
    probeVerdict: createChoiceField('no', controls.probeVerdict),

    // The cases chapter.
    clues: createChecklistField(['club', 'career_gap'], {
      label: controls.clues,
      options: { club: features.club, career_gap: features.career_gap },
    }),
    cvsSent: createSliderField(CALLBACK_STUDY.sent, {
      label: controls.cvsSent,
      format: formatCount,
      min: 135,
      max: CALLBACK_STUDY.sent,
      step: 100,
    }),
  }),
  ...defineAnswerFields({
    /** The reader's verdicts so far, by CV index. Null is a timeout. */
    verdicts: markShared(
      createFigureField<readonly (boolean | null)[]>(
        [],
        v.pipe(v.array(v.nullable(v.boolean())), v.maxLength(12)),
      ),
    ),
  }),
};

export type State = StateOf<typeof schema>;
