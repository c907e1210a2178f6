import { getSpellingKey } from '../../import/spelling.ts';
import { createError } from '../codes/registry.ts';
import type { EngineContext } from '../context.ts';
import { loadPreparation } from '../prepare/load.ts';
import { mayHaveQuestions } from '../prepare/needs-preparation.ts';
import { toCategories } from '../requests.ts';
import { getRecipe } from '../store.ts';
import { type EncodedModel, readModel } from '../tree-reader.ts';
import type { Formula, LogisticModel } from '../types/logistic.ts';
import type {
  ForestModel,
  LearnerSpec,
  Model,
  NetworkModel,
  RemediedModel,
  RemediedPredictions,
} from '../types/remedies.ts';
import type { ColumnSummary, InputRow, Table } from '../types/table.ts';
import type { Predictions, TreeModel, TreePredictions } from '../types/tree.ts';
import { createTable } from './tables.ts';

// Estimated sizes in the core, for cache eviction.
const NODE_BYTES = 250;
const FOREST_LEAF_BYTES = 50;

/** The training table of each model. `isExact` is false if remedies changed its rows before training. */
export const trainingDataByModel = new WeakMap<Model, { table: Table; isExact: boolean }>();

export async function trainModel(context: EngineContext, table: Table, spec: LearnerSpec): Promise<Model> {
  if (
    mayHaveQuestions(table) &&
    table.columns?.some(({ name, missing }) => name === spec?.outcome && missing > 0)
  )
    await (await loadPreparation()).requireNegativeOutcome(context, table, spec);
  const request = {
    table: getRecipe(table, 'table'),
    spec: { ...spec, positive: toCategories(spec?.positive) },
  };
  const model = await context.store.createObject('train', request, toModel);
  trainingDataByModel.set(model, { table, isExact: true });
  return model;
}

export async function createLogisticModel(context: EngineContext, spec: Formula): Promise<LogisticModel> {
  return context.store.createObject('createLogistic', { spec }, (handle: LogisticModel) => ({
    handle,
    bytes: 0,
  }));
}

export function predictRows(
  context: EngineContext,
  model: TreeModel,
  rows: Table | readonly InputRow[],
): Promise<TreePredictions>;
export function predictRows(
  context: EngineContext,
  model: RemediedModel,
  rows: Table | readonly InputRow[],
): Promise<RemediedPredictions>;
export function predictRows(
  context: EngineContext,
  model: Model,
  rows: Table | readonly InputRow[],
): Promise<Predictions>;
export async function predictRows(
  context: EngineContext,
  model: Model,
  rows: Table | readonly InputRow[],
): Promise<Predictions> {
  const recipe = getRecipe(model, 'model');
  const table = Array.isArray(rows) ? await createInputTable(context, model, rows) : rows;
  return context.store.runQuery('predict', { model: recipe, table: getRecipe(table, 'table') });
}

/**
 * Types `rows` as the training table is typed, since a few rows cannot show whether "3" is a number or a category.
 */
export async function createInputTable(
  context: EngineContext,
  model: Model,
  rows: readonly InputRow[],
): Promise<Table> {
  const columns =
    trainingDataByModel
      .get(model)
      ?.table.columns.filter(({ name }) => rows.some((row) => row && name in row)) ?? [];
  const listNames = (predicate: (column: ColumnSummary) => unknown) =>
    columns.filter(predicate).map(({ name }) => name);
  const table = await createTable(context, rows, {
    categories: listNames(({ kind, isDate }) => kind === 'category' && !isDate),
    dates: listNames(({ isDate }) => isDate),
    numbers: listNames(({ kind }) => kind === 'number'),
  });
  // A feature that has only words unseen in training is a type error, not a missing value.
  for (const { name, missing, isDate, texts = [] } of table.columns) {
    const knownKeys = columns
      .find((column) => column.name === name)
      ?.texts?.map(({ text }) => getSpellingKey(text));
    const hasNewWord = texts.some(
      ({ kind, text }) => kind === 'word' && !knownKeys?.includes(getSpellingKey(text)),
    );
    if (hasNewWord && missing === table.rows && 'features' in model && model.features.includes(name))
      throw createError(isDate ? 'expectedDates' : 'expectedNumbers', name);
  }
  return table;
}

export function toModel(summary: EncodedModel | LogisticModel | ForestModel | NetworkModel): {
  handle: Exclude<Model, RemediedModel>;
  bytes: number;
} {
  if (summary.model !== 'tree')
    return { handle: summary, bytes: summary.model === 'forest' ? summary.leaves * FOREST_LEAF_BYTES : 0 };
  const handle = readModel(summary);
  return { handle, bytes: handle.nodes.length * NODE_BYTES };
}
