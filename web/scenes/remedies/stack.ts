import * as v from 'valibot';
import type { Equalise, Remedies } from '../../engine/api.ts';
import { createPartialObjectSchema } from '../../framework/partial-object-schema.ts';
import { createIntegerSchema } from '../../framework/schema.ts';
import type { Case } from '../cases/case.ts';

export const PREPROCESSING_REMEDIES = [
  'drop',
  'coarsenProxies',
  'dropProxies',
  'repair',
  'reweigh',
  'duplicate',
  'collect',
  'relabel',
] as const;
export const THRESHOLD_REMEDIES = ['parity', 'opportunity', 'odds', 'nudge'] as const;
export type PreprocessingRemedy = (typeof PREPROCESSING_REMEDIES)[number];
export type ThresholdRemedy = (typeof THRESHOLD_REMEDIES)[number];

/** Remedies that are applied together. The empty stack gives the unmitigated model. Links store these keys. */
export interface Stack {
  before?: readonly PreprocessingRemedy[];
  /** The penalty's strength. 0 disables it. */
  strength?: number;
  leaves?: readonly { leaf: number; decision: boolean }[];
  coefficients?: readonly { feature: string; value?: string; coefficient: number }[];
  recalibrate?: boolean;
  cut?: Equalise | 'nudge';
  /** The impact ratio that `cut: 'nudge'` must reach. */
  ratio?: number;
}

export const DEFAULT_RATIO = 0.8;

const MAX_CORRECTION_COUNT = 100;

const createRangeSchema = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const nameSchema = v.pipe(v.string(), v.maxLength(200));
const leafSchema = v.strictObject({ leaf: createIntegerSchema(0, 1000), decision: v.boolean() });
const coefficientSchema = v.strictObject({
  feature: nameSchema,
  value: v.optional(nameSchema),
  coefficient: createRangeSchema(-1e3, 1e3),
});

export const stackSchema = createPartialObjectSchema({
  before: v.pipe(v.array(v.picklist(PREPROCESSING_REMEDIES)), v.maxLength(PREPROCESSING_REMEDIES.length)),
  strength: createRangeSchema(0, 1),
  leaves: v.pipe(v.array(leafSchema), v.maxLength(MAX_CORRECTION_COUNT)),
  coefficients: v.pipe(v.array(coefficientSchema), v.maxLength(MAX_CORRECTION_COUNT)),
  recalibrate: v.boolean(),
  cut: v.picklist(THRESHOLD_REMEDIES),
  ratio: createRangeSchema(0.5, 1),
});

export type RemedyName = PreprocessingRemedy | ThresholdRemedy | 'penalise' | 'byHand' | 'recalibrate';

/** The remedies in `stack`: pre-processing, then in-processing, then post-processing. */
export const listRemedies = ({
  before = [],
  strength,
  leaves,
  coefficients,
  recalibrate,
  cut,
}: Stack): RemedyName[] =>
  [
    ...PREPROCESSING_REMEDIES.filter((name) => before.includes(name)),
    strength ? ('penalise' as const) : undefined,
    leaves?.length || coefficients?.length ? ('byHand' as const) : undefined,
    recalibrate ? ('recalibrate' as const) : undefined,
    cut,
  ].filter((name) => name !== undefined);

/** `stack` with only the remedies in `names`, and without the parameters of any other. */
export function selectRemedies(stack: Stack, names: readonly RemedyName[]): Stack {
  const { strength, leaves, coefficients, cut, ratio = DEFAULT_RATIO } = stack;
  const preprocessingRemedies = PREPROCESSING_REMEDIES.filter((name) => names.includes(name));
  return {
    ...(preprocessingRemedies.length > 0 && { before: preprocessingRemedies }),
    ...(names.includes('penalise') && { strength }),
    ...(names.includes('byHand') && { ...(leaves && { leaves }), ...(coefficients && { coefficients }) }),
    ...(names.includes('recalibrate') && { recalibrate: true }),
    ...(cut && names.includes(cut) && { cut, ...(cut === 'nudge' && { ratio }) }),
  };
}

/** Equal for two stacks exactly when they have the same remedies with the same parameters. */
export const getStackKey = (stack: Stack): string =>
  JSON.stringify(selectRemedies(stack, listRemedies(stack)));

/** The remedies that require `generateExtraRows` or `truth`, where the case has none. */
export const listUnavailableRemedies = ({ generateExtraRows, truth }: Case): ('collect' | 'relabel')[] => [
  ...(generateExtraRows ? [] : (['collect'] as const)),
  ...(truth ? [] : (['relabel'] as const)),
];

export async function buildRemedySpec(
  dataset: Case,
  stack: Stack,
  gap: 'parity' | 'opportunity',
): Promise<Remedies> {
  const { before = [], strength, cut, ratio = DEFAULT_RATIO, ...otherRemedies } = stack;
  const values = {
    collect: before.includes('collect') && (await dataset.generateExtraRows?.()),
    relabel: dataset.truth,
  };
  return {
    ...Object.fromEntries(
      before.map((name) => [name, name === 'collect' || name === 'relabel' ? values[name] : true]),
    ),
    ...(strength ? { penalise: { strength, gap } } : {}),
    ...otherRemedies,
    ...(cut === 'nudge' ? { nudge: ratio } : cut && { thresholds: { equalise: cut } }),
  };
}
