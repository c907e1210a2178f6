import { createError } from '../codes/registry.ts';
import type { EngineContext } from '../context.ts';
import { labels } from '../labels.ts';
import { toAnswerSource, toCategories, toGroupedDecisions } from '../requests.ts';
import { getRecipe } from '../store.ts';
import type { CutsSpec, GroupedDecisions, LeafShare, SubgroupSpec, YesNo } from '../types/findings.ts';
import type { Table } from '../types/table.ts';
import type { TreeModel } from '../types/tree.ts';
import { requireNoQuestions } from './audits.ts';
import { predictRows } from './models.ts';
import { storeTable } from './tables.ts';

/**
 * The spec of each table from `suppressSmallCells`. Later statistics are checked for disclosure against its
 * groups.
 */
const publishedSpecs = new WeakMap<Table, GroupedDecisions>();

function getPublishedSpec(table: Table): GroupedDecisions {
  const spec = publishedSpecs.get(table);
  if (!spec) throw createError('notPublishable');
  return spec;
}

export async function suppressSmallCells(
  context: EngineContext,
  table: Table,
  spec: GroupedDecisions,
): Promise<Table> {
  await requireNoQuestions(context, table, spec);
  const request = { table: getRecipe(table, 'table'), spec: toGroupedDecisions(spec) };
  const publishedTable = await storeTable(context, 'publishable', {
    ...request,
    pooled: toCategories(labels.pooled),
  });
  publishedSpecs.set(publishedTable, structuredClone(spec));
  return publishedTable;
}

export async function publishLeaves(
  context: EngineContext,
  table: Table,
  model: TreeModel,
  spec: SubgroupSpec,
): Promise<LeafShare[]> {
  return publishPatterns(context, table, spec, (await predictRows(context, model, table)).leaves);
}

export async function publishValues(context: EngineContext, table: Table, reading: YesNo): Promise<string[]> {
  const { group } = getPublishedSpec(table);
  return context.store.runQuery('publishValues', {
    table: getRecipe(table, 'table'),
    group,
    reading: toAnswerSource(reading),
  });
}

export async function publishCuts(context: EngineContext, table: Table, spec: CutsSpec): Promise<number[]> {
  return context.store.runQuery('publishCuts', { ...spec, table: getRecipe(table, 'table') });
}

export async function publishCount(context: EngineContext, count: number): Promise<number | null> {
  return context.store.runQuery('publishCount', { count });
}

export async function coarsenNumbers(
  context: EngineContext,
  table: Table,
  columns: readonly string[],
): Promise<Table> {
  return storeTable(context, 'coarsenNumbers', { table: getRecipe(table, 'table'), columns });
}

export function publishPatterns<Result>(
  context: EngineContext,
  table: Table,
  spec: SubgroupSpec,
  leafOfRow?: Uint32Array,
): Promise<Result> {
  const { group, outcome } = getPublishedSpec(table);
  return context.store.runQuery('publishPatterns', {
    table: getRecipe(table, 'table'),
    spec: { ...spec, decision: toAnswerSource(spec?.decision), among: toAnswerSource(spec?.among) },
    group,
    outcome: toAnswerSource(outcome),
    leafOfRow,
  });
}
