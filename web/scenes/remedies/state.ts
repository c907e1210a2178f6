import * as v from 'valibot';
import {
  createChoiceField,
  createFigureField,
  defineSettingFields,
  type StateOf,
} from '../../framework/schema.ts';
import learners from '../cases/messages/learners.gen.ts';
import controls from './messages/controls.gen.ts';
import metrics from './messages/metrics.gen.ts';
import { type Stack, stackSchema } from './stack.ts';

/** Every tried stack is retrained when the data or the learner changes, so this bounds that delay. */
export const MAX_TRIED_STACKS = 10;

/** The fields that a lab's schema needs in order to show remedies. */
export const remedyFields = defineSettingFields({
  remedyLearner: createChoiceField('logistic', {
    label: controls.learner,
    options: { logistic: learners.logistic, tree: learners.tree },
  }),
  remedyGap: createChoiceField('selectionRate', { label: controls.gap, options: metrics.gaps, isList: true }),
  /** The ground truth that accuracy and error rates are measured against. Links store this key. */
  remedyYardstick: createChoiceField('recorded', controls.groundTruth),
  remedyStack: createFigureField<Stack>({}, stackSchema),
  /** Previous values of `remedyStack`, most recent first. They remain on the chart. */
  remediesTried: createFigureField<readonly Stack[]>(
    [],
    v.pipe(v.array(stackSchema), v.maxLength(MAX_TRIED_STACKS)),
  ),
});

export type RemedyState = StateOf<typeof remedyFields>;
