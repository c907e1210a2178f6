import type { EngineContext } from '../context.ts';
import { toCategories } from '../requests.ts';
import { getRecipe } from '../store.ts';
import { type EncodedModel, readModel } from '../tree-reader.ts';
import type {
  AssociationSpec,
  Associations,
  DecisionTree,
  DecisionTreeSpec,
  Proxies,
  ProxySpec,
  TooFewDecisions,
} from '../types/proxies.ts';
import type { Table } from '../types/table.ts';
import { toModel, trainingDataByModel } from './models.ts';
import { splitTable } from './tables.ts';

export async function measureAssociations(
  context: EngineContext,
  table: Table,
  spec: AssociationSpec,
): Promise<Associations> {
  return context.store.runQuery('associations', { table: getRecipe(table, 'table'), spec });
}

export async function findProxies(context: EngineContext, table: Table, spec: ProxySpec): Promise<Proxies> {
  const featureTable = spec?.featureTable && getRecipe(spec.featureTable, 'featureTable');
  const result = await context.store.runQuery<Proxies>('proxies', {
    table: getRecipe(table, 'table'),
    spec: { ...spec, featureTable },
  });
  if (result.rule) result.rule.tree = readModel(result.rule.tree as unknown as EncodedModel);
  return result;
}

export async function describeDecisions(
  context: EngineContext,
  table: Table,
  spec: DecisionTreeSpec,
): Promise<DecisionTree | TooFewDecisions> {
  type Summary = TooFewDecisions | (Omit<DecisionTree, 'model' | 'test'> & { model: EncodedModel });
  const request = {
    table: getRecipe(table, 'table'),
    spec: { ...spec, positive: toCategories(spec?.positive) },
  };
  let summary!: Summary;
  const handle = await context.store.createObject<Summary, object>('describeDecisions', request, (reply) => {
    summary = reply;
    return reply.verdict === 'tooFew' ? { handle: {}, bytes: 0 } : toModel(reply.model);
  });
  if (summary.verdict === 'tooFew') return summary;
  const model = handle as DecisionTree['model'];
  // The core makes the same default split.
  const { train, test } = await splitTable(context, table);
  trainingDataByModel.set(model, { table: train, isExact: true });
  return { ...summary, model, test };
}
