import * as v from 'valibot';
import type { RESERVED_PARAMETERS } from './address.ts';

// A lab's state is one plain object. Its schema gives each field's initial value, control and class.

interface LabelledControl {
  label: string;
}

export type Control =
  /** `isList` makes it a menu, for options that are too many or too long to fit in one row. */
  | (LabelledControl & { kind: 'choice'; options: Record<string, string>; isList?: boolean })
  | (LabelledControl & { kind: 'checklist'; options: Record<string, string> })
  | (LabelledControl & { kind: 'toggle' })
  | (LabelledControl & {
      kind: 'slider';
      min: number;
      max: number;
      step?: number;
      format?: (value: number) => string;
    })
  /** Buttons that count from 0 up to the step's limit. */
  | (LabelledControl & { kind: 'stepper'; back: string })
  /** A button that advances to the next seed. */
  | (LabelledControl & { kind: 'reroll' })
  /** Play, pause, step and a slider, beside the figure. `speed` is in units per second. */
  | (LabelledControl & {
      kind: 'timeline';
      min: number;
      max: number;
      speed: number;
      stride: number;
      format: (value: number) => string;
    });

type Options<Kind extends Control['kind']> = Omit<Extract<Control, { kind: Kind }>, 'kind'>;

/**
 * Determines where a field's value may go.
 * - `setting`: links, the address bar, events, shared pictures and the tab's session.
 * - `answer`: the tab's session only. A link may supply a value, but no generated link contains one.
 * - `private`: memory only.
 */
export type FieldClass = 'setting' | 'answer' | 'private';

/** A field without a class. `defineSettingFields`, `defineAnswerFields` or `definePrivateFields` assigns one. */
export interface FieldSpec<Value> {
  initial: Value;
  /** Absent where the reader sets the field in the figure itself. */
  control?: Control;
  /** Whether a change propagates to the lab's other steps. By default each step keeps its own. */
  isShared?: boolean;
  /** Another field, whose value this one has until it is set. A typed link to that field sets both. */
  inherits?: string;
  /** Ids of steps. The field's value is then their changes by id, and setting it replaces those changes. */
  mirrorsSteps?: readonly string[];
  /** Validates a value from a link or from the tab's session. A private field has no validator. */
  validator?: v.GenericSchema;
}

interface ValidatedSpec<Value> extends FieldSpec<Value> {
  validator: v.GenericSchema;
}

export interface Field<Value> extends FieldSpec<Value> {
  class: FieldClass;
}

/** False for an unknown or private field. */
export const isValidFieldValue = (field: FieldSpec<unknown> | undefined, value: unknown): boolean =>
  !!field?.validator && v.is(field.validator, value);

export type StateOf<Schema> = {
  [Key in keyof Schema]: Schema[Key] extends Field<infer Value> ? Value : never;
};

const MAX_STEPPER_VALUE = 1000;
const MAX_SEED = 2 ** 31 - 1;

/** Accepts the numbers from `min` to `max` that are a whole number of `step`s above `min`. */
function createStepSchema(min: number, max: number, step = 1) {
  const isNearInteger = (value: number) => Math.abs(value - Math.round(value)) < 1e-9;
  return v.pipe(
    v.number(),
    v.minValue(min),
    v.maxValue(max),
    v.check((value) => isNearInteger((value - min) / step)),
  );
}

export const createIntegerSchema = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** Accepts every value that `control` can be set to. */
function createControlSchema(control: Control): v.GenericSchema {
  switch (control.kind) {
    case 'choice':
      return v.picklist(Object.keys(control.options));
    case 'checklist':
      return v.pipe(
        v.array(v.picklist(Object.keys(control.options))),
        v.check((keys) => new Set(keys).size === keys.length),
      );
    case 'toggle':
      return v.boolean();
    case 'slider':
      return createStepSchema(control.min, control.max, control.step);
    case 'timeline':
      return createIntegerSchema(control.min, control.max);
    case 'stepper':
      return createIntegerSchema(0, MAX_STEPPER_VALUE);
    case 'reroll':
      return createIntegerSchema(0, MAX_SEED);
  }
}

const createControlledField = <Value>(initial: Value, control: Control): ValidatedSpec<Value> => ({
  ...createFigureField(initial, createControlSchema(control)),
  control,
});

export const createChoiceField = <Key extends string>(
  initial: NoInfer<Key>,
  control: LabelledControl & { options: Record<Key, string>; isList?: boolean },
): ValidatedSpec<Key> => createControlledField<Key>(initial, { kind: 'choice', ...control });

export const createChecklistField = <Key extends string>(
  initial: readonly NoInfer<Key>[],
  control: LabelledControl & { options: Record<Key, string> },
): ValidatedSpec<readonly Key[]> => createControlledField(initial, { kind: 'checklist', ...control });

export const createToggleField = (initial: boolean, control: Options<'toggle'>): ValidatedSpec<boolean> =>
  createControlledField(initial, { kind: 'toggle', ...control });

const createNumericFieldFactory =
  <Kind extends 'slider' | 'stepper' | 'reroll' | 'timeline'>(kind: Kind) =>
  (initial: number, control: Options<Kind>): ValidatedSpec<number> =>
    createControlledField(initial, { kind, ...control } as Control);

export const createSliderField = createNumericFieldFactory('slider');
export const createStepperField = createNumericFieldFactory('stepper');
export const createSeedField = createNumericFieldFactory('reroll');
export const createTimelineField = createNumericFieldFactory('timeline');

export const createFigureField = <Value>(
  initial: Value,
  validator: v.GenericSchema,
): ValidatedSpec<Value> => ({
  initial,
  validator,
});

/** A field without a validator, which only `definePrivateFields` accepts. */
export const createUnvalidatedField = <Value>(initial: Value): FieldSpec<Value> => ({ initial });

export const markShared = <Spec extends FieldSpec<unknown>>(spec: Spec): Spec => ({
  ...spec,
  isShared: true,
});

type ClassifiedFields<Specs extends Record<string, FieldSpec<unknown>>> = {
  [Name in keyof Specs]: Field<Specs[Name]['initial']>;
};

type NoReservedNames = { [Name in (typeof RESERVED_PARAMETERS)[number]]?: never };

/** `class?: never` rejects a field that already has a class, so that nesting cannot override it. */
const createClassifier =
  <Spec extends FieldSpec<unknown>>(overrides: Pick<Field<unknown>, 'class' | 'validator'>) =>
  <Specs extends Record<string, Spec & { class?: never }>>(specs: Specs & NoReservedNames) =>
    Object.fromEntries(
      Object.entries(specs).map(([name, spec]) => [name, { ...spec, ...overrides }]),
    ) as unknown as ClassifiedFields<Specs>;

/** Fields that configure a figure. */
export const defineSettingFields = createClassifier<ValidatedSpec<unknown>>({ class: 'setting' });

/** Fields that record the reader's response to an exercise. */
export const defineAnswerFields = createClassifier<ValidatedSpec<unknown>>({ class: 'answer' });

/** Fields that hold or derive from the reader's own table, and transient interface state. */
export const definePrivateFields = createClassifier<FieldSpec<unknown>>({
  class: 'private',
  validator: undefined,
});

export const getInitialState = <Schema extends Record<string, Field<unknown>>>(schema: Schema) =>
  Object.fromEntries(Object.entries(schema).map(([key, field]) => [key, field.initial])) as StateOf<Schema>;
