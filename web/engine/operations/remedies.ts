import type { EngineContext } from '../context.ts';
import { toAnswerSource, toCategories } from '../requests.ts';
import { getRecipe } from '../store.ts';
import type { RemediedModel, Remedies, RemedySpec } from '../types/remedies.ts';
import type { Table } from '../types/table.ts';
import { toModel, trainingDataByModel } from './models.ts';
import { storeTable } from './tables.ts';

/** Estimated size in the core: a quantile repair stores the values that it ranks rows against. */
const REPAIRED_COLUMN_BYTES = 1e6;

export async function applyRemedies(
  context: EngineContext,
  table: Table,
  spec: RemedySpec,
): Promise<RemediedModel> {
  const model = await context.store.createObject(
    'remedy',
    { table: getRecipe(table, 'table'), spec: toRemedySpec(spec) },
    (summary: RemediedModel) => ({
      handle: { ...summary, base: null as RemediedModel['base'] },
      bytes: (summary.repair?.changed.length ?? 0) * REPAIRED_COLUMN_BYTES,
    }),
  );
  trainingDataByModel.set(model, { table, isExact: false });
  if ('score' in spec && spec.score) return model;
  model.base = await context.store.createObject('baseOf', { model: getRecipe(model, 'model') }, toModel);
  trainingDataByModel.set(model.base, {
    table: await transformFeatures(context, model, table),
    isExact: false,
  });
  return model;
}

export async function transformFeatures(
  context: EngineContext,
  model: RemediedModel,
  table: Table,
): Promise<Table> {
  const request = { model: getRecipe(model, 'model'), table: getRecipe(table, 'table') };
  return model.coarsened?.length === 0 && !model.repair ? table : storeTable(context, 'prepare', request);
}

// Malformed values pass through, so that the core's validation error names them.

function toRemedySpec(spec: RemedySpec): object {
  const { tuning, score } = { tuning: undefined, score: undefined, ...spec };
  return {
    ...spec,
    positive: toCategories(spec?.positive),
    tuning: tuning && getRecipe(tuning, 'tuning'),
    score: toAnswerSource(score),
    remedies:
      typeof spec?.remedies === 'object' && !Array.isArray(spec.remedies)
        ? toRemedies(spec.remedies ?? {})
        : spec?.remedies,
  };
}

function toRemedies({ collect, relabel, coefficients, ...rest }: Remedies): object {
  return {
    ...rest,
    collect: collect && getRecipe(collect, 'collect'),
    relabel: toAnswerSource(relabel || undefined),
    coefficients: Array.isArray(coefficients)
      ? coefficients.map((term) => ({ ...term, value: toCategories(term?.value) }))
      : coefficients,
  };
}
