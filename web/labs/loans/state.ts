import * as v from 'valibot';
import { createPartialObjectSchema } from '../../framework/partial-object-schema.ts';
import {
  createChecklistField,
  createChoiceField,
  createFigureField,
  createSeedField,
  createSliderField,
  createToggleField,
  defineAnswerFields,
  defineSettingFields,
  markShared,
  type StateOf,
} from '../../framework/schema.ts';
import { commonMessages } from '../../framework/text.ts';
import { viewpointField } from '../../framework/viewpoint.ts';
import { CENSUS_FEATURES } from '../../scenes/cases/census.ts';
import { createColumnOptions } from '../../scenes/cases/display-names.ts';
import { LOAN_FEATURES } from '../../scenes/cases/synthetic.ts';
import { penTestFields } from '../../scenes/pentest/state.ts';
import controls from './messages/controls.gen.ts';

export const LEARNERS = ['tree', 'logistic', 'forest', 'network'] as const;
export type Learner = (typeof LEARNERS)[number];

type DatasetId = keyof typeof controls.dataset.options;

const learnerListSchema = v.pipe(v.array(v.picklist(LEARNERS)), v.maxLength(LEARNERS.length));

export const schema = {
  ...penTestFields,
  ...defineSettingFields({
    dataset: createChoiceField('invented', controls.dataset),
    /** The dataset of the whole recipe chapter. Version 1 links set `dataset` for each of its steps instead. */
    raceDataset: markShared({ ...createChoiceField('invented', controls.dataset), inherits: 'dataset' }),
    officers: createChoiceField('genderAndProxies', controls.officers),
    seed: createSeedField(3, { label: controls.seed }),

    isGenderDeleted: createToggleField(false, { label: controls.isGenderDeleted }),
    loanFeatures: createChecklistField(LOAN_FEATURES, {
      label: commonMessages.features,
      options: createColumnOptions(LOAN_FEATURES),
    }),
    adultFeatures: createChecklistField(CENSUS_FEATURES, {
      label: commonMessages.features,
      options: createColumnOptions(CENSUS_FEATURES),
    }),
    depth: createSliderField(5, { label: commonMessages.depth, min: 1, max: 9 }),

    record: createChoiceField('approved', controls.record),
    /** The column that is examined as a proxy for gender. */
    clue: createChoiceField('job_title', {
      label: controls.clue,
      options: createColumnOptions(['job_title', 'career_gap', 'postcode']),
    }),
    picture: createChoiceField('rates', controls.picture),
    viewpoint: viewpointField,

    herJob: createChoiceField('nurse', { ...controls.herJob, isList: true }),
    herGap: createSliderField(3, {
      label: controls.herGap.label,
      format: (years) => controls.herGap.value({ years }),
      min: 0,
      max: 5,
    }),
  }),
  ...defineAnswerFields({
    /** For each dataset, the learners that have been scored on its test rows, in order. */
    openedByDataset: createFigureField<Partial<Record<DatasetId, readonly Learner[]>>>(
      {},
      createPartialObjectSchema({ invented: learnerListSchema, adult: learnerListSchema }),
    ),
    /** The same list for `dataset`, as a link gives it. */
    opened: createFigureField<readonly Learner[]>([], learnerListSchema),
  }),
};

export type State = StateOf<typeof schema>;
