import * as v from 'valibot';
import type { Choice, ReadOptions } from '../../engine/api.ts';
import { INITIAL_VIEWPOINT } from '../../figures/tree/explorer.ts';
import {
  createChoiceField,
  createFigureField,
  createIntegerSchema,
  createSliderField,
  createToggleField,
  createUnvalidatedField,
  definePrivateFields,
  defineSettingFields,
  markShared,
  type StateOf,
} from '../../framework/schema.ts';
import { commonMessages } from '../../framework/text.ts';
import { type Answers, createGrouping, createPositiveValues, NO_ANSWERS } from '../../report/answers.ts';
import { remedyFields } from '../../scenes/remedies/state.ts';
import messages from './messages/controls.gen.ts';
import {
  AnswersSchema,
  createListSchema,
  createObjectSchema,
  MAX_LENGTH,
  NameSchema,
  NamesSchema,
} from './validation.ts';

/** A table file, with the user's settings for reading and auditing it. */
export interface AuditInput {
  /** Null selects the sample. */
  file: File | null;
  options: ReadOptions;
  answers: Answers;
  /** Set if the file came from the author of the page that embeds the lab. */
  isAuthorProvided?: boolean;
}

/** By step id, the fields of `toolFields` that the user has changed. */
export type ToolSettings = Record<string, Record<string, unknown>>;

/** The fields of the state that belong to one table, and that a saved audit holds. */
export interface Audit {
  work: AuditInput;
  tools: ToolSettings;
  isConfidential: boolean;
}

export const SAMPLE_INPUT: AuditInput = {
  file: null,
  options: {},
  answers: {
    ...NO_ANSWERS,
    decision: createPositiveValues('decision', ['Funded']),
    groups: [createGrouping('gender')],
    yardstick: createPositiveValues('second_review', ['Strong']),
  },
};

const MAX_PATH_LENGTH = 100;
const PathSchema = createListSchema(createIntegerSchema(0, MAX_LENGTH), MAX_PATH_LENGTH);

/** The settings of the steps in `TOOL_STEP_IDS`, which are saved with an audit. */
export const toolFields = {
  ...remedyFields,
  ...defineSettingFields({
    droppedColumns: createFigureField<readonly string[]>([], NamesSchema),
    blurredColumns: createFigureField<readonly string[]>([], NamesSchema),
    isAmongDeserving: createFigureField(false, v.boolean()),
    depth: createSliderField(4, { label: commonMessages.depth, min: 1, max: 8 }),
    criterion: createChoiceField('gini', commonMessages.criterion),
    /** The splits of a manually built tree. Null selects the learner. */
    plan: createFigureField<readonly Choice[] | null>(
      null,
      v.nullable(createListSchema(createObjectSchema({ path: PathSchema, feature: NameSchema }))),
    ),
    /** The path to the leaf that the next manual split applies to. */
    pile: createFigureField<readonly number[] | null>(null, v.nullable(PathSchema)),
  }),
};

export const TOOL_STEP_IDS = ['worst', 'workbench', 'pen-test', 'remedies'];

export const schema = {
  ...toolFields,
  ...defineSettingFields({
    /** A link can hold only answers about the sample. */
    work: markShared(
      createFigureField(
        SAMPLE_INPUT,
        createObjectSchema({ file: v.null(), options: createObjectSchema({}), answers: AnswersSchema }),
      ),
    ),
  }),
  ...definePrivateFields({
    /** Most recent first. The first stays open if the requested file cannot be read. */
    previousAudits: markShared(createUnvalidatedField<readonly Audit[]>([])),
    /** The contents of each table's audit when it was last saved or opened. */
    savedSnapshots: markShared(createUnvalidatedField<readonly { file: File; contents: string }[]>([])),
    tools: markShared({ ...createUnvalidatedField<ToolSettings>({}), mirrorsSteps: TOOL_STEP_IDS }),
    /** Private, so that no link can disable a report's suppression. */
    isConfidential: markShared(createToggleField(false, { label: messages.isConfidential })),
    viewpoint: createUnvalidatedField(INITIAL_VIEWPOINT),
  }),
};

export type State = StateOf<typeof schema>;
