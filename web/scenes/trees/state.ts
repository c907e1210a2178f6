import * as v from 'valibot';
import type { Choice } from '../../engine/api.ts';
import {
  createChecklistField,
  createChoiceField,
  createFigureField,
  createSliderField,
  createStepperField,
  createUnvalidatedField,
  defineAnswerFields,
  definePrivateFields,
  defineSettingFields,
  type StateOf,
} from '../../framework/schema.ts';
import { commonMessages } from '../../framework/text.ts';
import { viewpointField } from '../../framework/viewpoint.ts';
import { formatCount } from '../../i18n/formatters.ts';
import { type Edit, MAX_CATEGORY_LENGTH } from './edit-log.ts';
import messages from './messages/controls.gen.ts';
import { type OwnTable, SAMPLE_TABLE } from './own-table/state.ts';
import type { Subject } from './subject.ts';

/** The maximum of the depth slider, which means no depth limit. */
export const UNLIMITED_DEPTH = 7;

const MAX_ACTION_COUNT = 2000;

const createRangeSchema = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const createStringSchema = (maxLength: number) => v.pipe(v.string(), v.maxLength(maxLength));
const createArraySchema = (item: v.GenericSchema, maxLength = MAX_ACTION_COUNT) =>
  v.pipe(v.array(item), v.maxLength(maxLength));
const createActionSchema = (kind: Edit['kind'], entries: v.ObjectEntries) =>
  v.strictObject({ kind: v.picklist([kind]), ...entries });

const indexSchema = v.pipe(createRangeSchema(0, MAX_ACTION_COUNT), v.integer());
const pathSchema = createArraySchema(indexSchema, 40);

const createChoiceSchema = ({ features }: Subject) =>
  v.strictObject({
    path: pathSchema,
    feature: v.optional(v.picklist(features)),
    threshold: v.optional(createRangeSchema(-1e6, 1e6)),
  });

function createCellSchema({ rows, features, ranges, outcome }: Subject, column: string): v.GenericSchema {
  const range = ranges[column];
  if (column === outcome.column) return v.picklist([outcome.yes, outcome.no]);
  if (range) return v.nullable(createRangeSchema(...range));
  if (features.includes(column)) return v.nullable(createStringSchema(MAX_CATEGORY_LENGTH));
  return v.picklist(rows.map((row) => row[column]) as v.PicklistOptions);
}

function createEditSchema(subject: Subject) {
  const cellSchemas = Object.keys(subject.rows[0] ?? {}).map(
    (column) => [column, createCellSchema(subject, column)] as const,
  );
  return v.union([
    ...cellSchemas.map(([column, value]) =>
      createActionSchema('cell', { id: indexSchema, column: v.picklist([column]), value }),
    ),
    createActionSchema('typo', {
      id: indexSchema,
      column: v.picklist(Object.keys(subject.ranges)),
      typed: createStringSchema(1e5),
    }),
    createActionSchema('add', { row: v.strictObject(Object.fromEntries(cellSchemas)) }),
    createActionSchema('remove', { id: indexSchema }),
    createActionSchema('switch', { feature: v.picklist(subject.features) }),
  ]);
}

/** The fields of every lab that has a `Subject`. */
export const createTreeSchema = (subject: Subject, features = subject.features) => ({
  ...defineSettingFields({
    features: createChecklistField(features, {
      label: commonMessages.features,
      options: Object.fromEntries(
        subject.features.map((feature) => [feature, subject.messages.getFeatureName(feature)]),
      ),
    }),
    criterion: createChoiceField('entropy', commonMessages.criterion),
    splits: createChoiceField('multiway', commonMessages.splits),
    depth: createSliderField(UNLIMITED_DEPTH, {
      label: commonMessages.depth,
      min: 1,
      max: UNLIMITED_DEPTH,
      format: (depth) => (depth < UNLIMITED_DEPTH ? formatCount(depth) : messages.noLimit),
    }),
    splitsShown: createStepperField(0, messages.splitsShown),
    replayAt: createFigureField(0, indexSchema),
    plan: createFigureField<readonly Choice[]>([], createArraySchema(createChoiceSchema(subject))),
    /** The branch indices of the selected node in a manually built tree. */
    pile: createFigureField<readonly number[] | null>(null, v.nullable(pathSchema)),
    edits: createFigureField<readonly Edit[]>([], createArraySchema(createEditSchema(subject))),

    ownDepth: createSliderField(4, { label: commonMessages.depth, min: 1, max: 8 }),
    viewpoint: viewpointField,
  }),
  ...defineAnswerFields({
    splitGuess: createFigureField<string | null>(null, v.nullable(v.picklist(subject.features))),
  }),
  ...definePrivateFields({
    activeCellKey: createUnvalidatedField<string | null>(null),
    /** The action lists that "Start again" has cleared on this step, oldest first. */
    clearedLists: createUnvalidatedField<readonly (readonly unknown[])[]>([]),
    ownTable: createUnvalidatedField(SAMPLE_TABLE),
    /** The source that is not in use: the text box while a file is open, and that file after switching back. */
    inactiveOwnTable: createUnvalidatedField<OwnTable | null>(null),
  }),
});

export type TreeState = StateOf<ReturnType<typeof createTreeSchema>>;
