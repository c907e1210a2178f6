import { formatPercent } from '../../figures/rate-format.ts';
import {
  createChoiceField,
  createSeedField,
  createSliderField,
  createToggleField,
  defineSettingFields,
  type StateOf,
} from '../../framework/schema.ts';
import { commonMessages } from '../../framework/text.ts';
import { createTreeSchema } from '../../scenes/trees/state.ts';
import controls from './messages/controls.gen.ts';
import subjectMessages from './messages/subject.gen.ts';
import { golf } from './subject.ts';

export const MAX_DEPTH = 10;

const { features } = subjectMessages;
const { categories } = controls;

export const schema = {
  ...createTreeSchema(golf),
  ...defineSettingFields({
    firstQuestion: createChoiceField('Outlook', { label: controls.firstQuestion, options: features }),
    situation: createChoiceField('winter', controls.situation),
    isRetrained: createToggleField(false, { label: controls.isRetrained }),
    hasWeekend: createToggleField(false, { label: controls.hasWeekend }),
    noisyDepth: createSliderField(2, { label: commonMessages.depth, min: 1, max: MAX_DEPTH }),
    noise: createSliderField(0.15, {
      label: controls.noise,
      format: formatPercent,
      min: 0,
      max: 0.3,
      step: 0.05,
    }),
    seed: createSeedField(1, { label: controls.seed }),

    // The row to predict.
    Outlook: createChoiceField('Sunny', { label: features.Outlook, options: categories.Outlook }),
    Temperature: createChoiceField('Hot', { label: features.Temperature, options: categories.Temperature }),
    Humidity: createChoiceField('Normal', { label: features.Humidity, options: categories.Humidity }),
    Windy: createChoiceField('Yes', { label: features.Windy, options: categories.Windy }),
  }),
};

export type State = StateOf<typeof schema>;
