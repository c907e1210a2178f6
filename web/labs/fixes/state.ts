import * as v from 'valibot';
import {
  createChoiceField,
  createFigureField,
  createIntegerSchema,
  createSeedField,
  createSliderField,
  createToggleField,
  defineSettingFields,
  markShared,
  type StateOf,
} from '../../framework/schema.ts';
import { formatPercentValue } from '../../i18n/formatters.ts';
import { RATIO_SCALE, STRENGTH_SCALE } from '../../scenes/remedies/slider-scales.ts';
import { type RemedyName, THRESHOLD_REMEDIES } from '../../scenes/remedies/stack.ts';
import { getRemedyLabel } from '../../scenes/remedies/stack-text.ts';
import { remedyFields } from '../../scenes/remedies/state.ts';
import controls from './messages/controls.gen.ts';

export const COLUMN_REMEDIES = ['drop', 'coarsenProxies', 'dropProxies', 'repair'] as const;
export const EXAMPLE_REMEDIES = ['parity', 'dropProxies', 'reweigh', 'nudge'] as const;

const createRemedyChoice = <Name extends RemedyName>(
  initialValue: NoInfer<Name>,
  names: readonly Name[],
  label = controls.remedy,
) =>
  createChoiceField<Name>(initialValue, {
    label,
    options: Object.fromEntries(names.map((name) => [name, getRemedyLabel(name)])) as Record<Name, string>,
  });

function formatCoefficientScale(scale: number): string {
  const messages = controls.coefficientScale;
  if (scale === 100) return messages.unchanged;
  if (scale === 0) return messages.removed;
  return messages[scale < 0 ? 'reversed' : 'reduced']({ percentage: formatPercentValue(Math.abs(scale), 0) });
}

/** A percentage of a learned coefficient. */
const createCoefficientSlider = (label: string) =>
  createSliderField(100, { label, format: formatCoefficientScale, min: -100, max: 100, step: 25 });

export const schema = {
  ...remedyFields,
  ...defineSettingFields({
    dataset: createChoiceField('invented', controls.dataset),
    grouping: createChoiceField('gender', controls.grouping),
    seed: markShared(createSeedField(1, { label: controls.seed })),

    columnRemedy: createRemedyChoice('dropProxies', COLUMN_REMEDIES),
    rowRemedy: createRemedyChoice('collect', ['collect', 'duplicate', 'reweigh', 'relabel']),
    strength: createSliderField(0.15, { ...STRENGTH_SCALE, label: controls.strength, max: 0.6 }),
    cut: createRemedyChoice('parity', THRESHOLD_REMEDIES, controls.cut),
    ratio: createSliderField(0.8, RATIO_SCALE),
    example: createRemedyChoice('parity', EXAMPLE_REMEDIES),
    isRecalibrated: createToggleField(true, { label: controls.isRecalibrated }),

    /** The ids of the leaves whose decision the reader has inverted. */
    turnedLeaves: createFigureField<readonly number[]>(
      [],
      v.pipe(v.array(createIntegerSchema(0, 100)), v.maxLength(100)),
    ),
    genderKept: createCoefficientSlider(controls.genderKept),
    gapKept: createCoefficientSlider(controls.gapKept),
    applicant: createSeedField(0, { label: controls.applicant }),
  }),
};

export type State = StateOf<typeof schema>;
