import { createError } from '../codes/registry.ts';
import type { EngineContext } from '../context.ts';
import { getRecipe } from '../store.ts';
import { getNode, getPathFromRoot } from '../tree-paths.ts';
import { readCandidates } from '../tree-reader.ts';
import type { Contributions } from '../types/logistic.ts';
import type { Model, RemediedModel, ScoreShares } from '../types/remedies.ts';
import type { InputRow, Table } from '../types/table.ts';
import type { Candidate, Explanation, Flip, FlipSpec, TreeModel } from '../types/tree.ts';
import { createInputTable, predictRows, trainingDataByModel } from './models.ts';

export async function listCandidates(
  context: EngineContext,
  model: TreeModel,
  node = 0,
): Promise<Candidate[]> {
  const recipe = getRecipe(model, 'model');
  const table = getRecipe(getTrainingTable(model), 'table');
  return readCandidates(await context.store.runQuery('candidates', { model: recipe, table, node }));
}

export async function explainDecision(
  context: EngineContext,
  model: Model,
  row: InputRow,
): Promise<Explanation | Contributions | ScoreShares> {
  if (model?.model === 'remedied') throw createError('explainRemedied');
  if (model?.model === 'forest' || model?.model === 'network')
    return computeShapleyValues(context, model, row);
  if (model?.model === 'logistic') {
    const table = await createInputTable(context, model, [row]);
    const request = { model: getRecipe(model, 'model'), table: getRecipe(table, 'table') };
    return {
      ...(await context.store.runQuery<Contributions>('contributions', request)),
      ...(await predictOneRow(context, model, table)),
    };
  }
  const { leaves, notices } = await predictRows(context, model, [row]);
  const leaf = getNode(model, leaves[0] ?? 0);
  return { decision: leaf.decision, score: leaf.score, path: getPathFromRoot(model, leaf.id), notices };
}

export async function computeShapleyValues(
  context: EngineContext,
  model: Exclude<Model, RemediedModel>,
  row: InputRow,
  others?: Table | readonly InputRow[],
): Promise<ScoreShares> {
  if ((model as Model)?.model === 'remedied') throw createError('explainRemedied');
  const recipe = getRecipe(model, 'model');
  const person = await createInputTable(context, model, [row]);
  const table = Array.isArray(others)
    ? await createInputTable(context, model, others)
    : (others ?? trainingDataByModel.get(model)?.table);
  if (!table) throw createError('missingSetting', 'others');
  const request = {
    model: recipe,
    features: model.features,
    person: getRecipe(person, 'table'),
    table: getRecipe(table, 'table'),
  };
  return {
    ...(await context.store.runQuery<ScoreShares>('shareScore', request)),
    ...(await predictOneRow(context, model, person)),
  };
}

export async function findCounterfactual(
  context: EngineContext,
  model: TreeModel,
  row: InputRow,
  spec: FlipSpec = {},
): Promise<Flip | null> {
  return context.store.runQuery('flip', {
    model: getRecipe(model, 'model'),
    table: getRecipe(getTrainingTable(model), 'table'),
    person: getRecipe(await createInputTable(context, model, [row]), 'table'),
    spec,
  });
}

async function predictOneRow(context: EngineContext, model: Model, person: Table) {
  const { scores, decisions, notices } = await predictRows(context, model, person);
  return { decision: decisions[0] === 1, score: scores[0] ?? 0, notices };
}

function getTrainingTable(model: TreeModel): Table {
  const trainingData = trainingDataByModel.get(model);
  if (!trainingData?.isExact)
    throw trainingData ? createError('notPlainTree') : createError('wrongHandle', 'model');
  return trainingData.table;
}
