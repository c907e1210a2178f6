import type { EngineContext } from '../context.ts';
import { toAnswerSource, toGroupedDecisions } from '../requests.ts';
import { getRecipe } from '../store.ts';
import type {
  ColumnFlags,
  GroupedDecisions,
  Publishing,
  Share,
  Standings,
  SubgroupSpec,
  Subgroups,
  YesNo,
} from '../types/findings.ts';
import type { Table } from '../types/table.ts';
import { requireNoQuestions } from './audits.ts';
import { publishPatterns } from './publication.ts';

export async function compareGroups(
  context: EngineContext,
  table: Table,
  spec: GroupedDecisions & Publishing,
): Promise<Standings> {
  await requireNoQuestions(context, table, spec);
  return context.store.runQuery('standings', {
    table: getRecipe(table, 'table'),
    spec: toGroupedDecisions(spec),
  });
}

export async function flagColumns(
  context: EngineContext,
  table: Table,
  spec: { answer: YesNo; seed?: number },
): Promise<ColumnFlags> {
  const request = { ...spec, answer: toAnswerSource(spec?.answer) };
  return context.store.runQuery('flagColumns', { table: getRecipe(table, 'table'), spec: request });
}

export async function findWorstSubgroups(
  context: EngineContext,
  table: Table,
  spec: SubgroupSpec,
): Promise<Subgroups> {
  if (spec?.publish) return publishPatterns(context, table, spec);
  const request = { ...spec, decision: toAnswerSource(spec?.decision), among: toAnswerSource(spec?.among) };
  return context.store.runQuery('worstSubgroups', { table: getRecipe(table, 'table'), spec: request });
}

export async function estimateProportion(
  context: EngineContext,
  count: number,
  total: number,
  { publish }: Publishing = {},
): Promise<Share> {
  return context.store.runQuery('share', { count, total, publish });
}
