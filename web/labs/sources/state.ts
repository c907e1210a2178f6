import * as v from 'valibot';
import {
  createChoiceField,
  createFigureField,
  createSeedField,
  createSliderField,
  defineAnswerFields,
  defineSettingFields,
  markShared,
  type StateOf,
} from '../../framework/schema.ts';
import { formatPercentValue } from '../../i18n/formatters.ts';
import controls from './messages/controls.gen.ts';

/** The sources of bias, in pipeline order. */
export const BIASES = ['history', 'measurement', 'sampling', 'labels', 'minority'] as const;
export type Bias = (typeof BIASES)[number];

/** The causes of error. Each has a strength from 0 to 100. */
export const CAUSES = [...BIASES, 'chance'] as const;
export type Cause = (typeof CAUSES)[number];

export const getPresetStrength = (cause: Cause): number => (cause === 'minority' ? 100 : 80);

const createStrengthSlider = (cause: Cause) =>
  createSliderField(0, {
    label: controls.causes[cause],
    format: (strength) => controls.strength({ strength }),
    min: 0,
    max: 100,
    step: 5,
  });

const causeSchema = v.picklist(CAUSES);

export const schema = {
  ...defineSettingFields({
    history: createStrengthSlider('history'),
    measurement: createStrengthSlider('measurement'),
    sampling: createStrengthSlider('sampling'),
    labels: createStrengthSlider('labels'),
    minority: createStrengthSlider('minority'),
    chance: createStrengthSlider('chance'),
    labelFault: createChoiceField('prejudice', controls.labelFault),
    meaning: createChoiceField('prejudice', controls.meaning),
    sizeOfB: createSliderField(25, {
      label: controls.sizeOfB,
      format: (size) => formatPercentValue(size, 0),
      min: 10,
      max: 90,
      step: 5,
    }),
    seed: markShared(createSeedField(1, { label: controls.seed })),

    /** The index of the case in the diagnosis exercise. */
    mystery: createFigureField(0, v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e6))),
  }),
  ...defineAnswerFields({
    /** The checks that the reader has run, each identified by the cause that it detects. */
    checked: createFigureField<readonly Cause[]>(
      [],
      v.pipe(v.array(causeSchema), v.maxLength(CAUSES.length)),
    ),
    diagnosis: createFigureField<Cause | null>(null, v.nullable(causeSchema)),
  }),
};

export type State = StateOf<typeof schema>;
