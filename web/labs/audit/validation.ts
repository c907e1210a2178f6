import * as v from 'valibot';

// The schemas of values that arrive in a link or a saved audit.

export const MAX_LENGTH = 100_000;

/** Valibot's object schemas also accept arrays. */
export const PlainObjectSchema = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

export const createObjectSchema = (entries: v.ObjectEntries): v.GenericSchema =>
  v.pipe(PlainObjectSchema, v.strictObject(entries));

export const createListSchema = (item: v.GenericSchema, maxLength = MAX_LENGTH) =>
  v.pipe(v.array(item), v.maxLength(maxLength));

export const NameSchema = v.pipe(v.string(), v.maxLength(MAX_LENGTH));
export const NamesSchema = createListSchema(NameSchema);
export const FiniteNumberSchema = v.pipe(v.number(), v.finite());

const MeaningSchema = v.picklist(['positive', 'negative', 'exclude']);

const PositiveValuesSchema = createObjectSchema({
  column: NameSchema,
  values: NamesSchema,
  cutOff: v.nullable(FiniteNumberSchema),
  side: v.nullable(v.picklist(['high', 'atMost', 'low', 'any'])),
  meanings: v.optional(createListSchema(v.strictTuple([NameSchema, MeaningSchema]))),
  missing: v.optional(MeaningSchema),
});

const GroupingSchema = createObjectSchema({
  column: NameSchema,
  names: createListSchema(v.strictTuple([NameSchema, NameSchema])),
  bands: v.nullable(createListSchema(FiniteNumberSchema)),
  codes: v.optional(v.picklist(['missing', 'kept'])),
});

const CountColumnSchema = createObjectSchema({
  kind: v.picklist(['count', 'totalCount', 'negativeCount']),
  column: NameSchema,
});

export const AnswersSchema = createObjectSchema({
  decision: v.nullable(PositiveValuesSchema),
  groups: createListSchema(GroupingSchema, 2),
  yardstick: v.nullable(PositiveValuesSchema),
  isScore: v.boolean(),
  features: v.nullable(NamesSchema),
  traits: v.nullable(NamesSchema),
  counts: v.optional(v.union([v.literal(false), CountColumnSchema])),
  id: v.optional(v.union([v.literal(false), NameSchema])),
});
