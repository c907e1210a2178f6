import { getSpellingKey } from '../../import/spelling.ts';
import { createError } from '../codes/registry.ts';
import type { EngineContext } from '../context.ts';
import { labels } from '../labels.ts';
import { toCategories } from '../requests.ts';
import { getRecipe } from '../store.ts';
import type { Crossing, Derivation, Merging, ValueCount, YesNo } from '../types/findings.ts';
import type { GroupBands } from '../types/preparation.ts';
import type { Table } from '../types/table.ts';
import { storeTable } from './tables.ts';

export async function getGroupBands(
  context: EngineContext,
  table: Table,
  column: string,
): Promise<GroupBands> {
  return context.store.runQuery('inspectGroupColumn', { table: getRecipe(table, 'table'), column });
}

export async function maskNumbers(
  context: EngineContext,
  table: Table,
  column: string,
  numbers: readonly number[],
): Promise<Table> {
  return storeTable(context, 'maskNumbers', { table: getRecipe(table, 'table'), column, masked: numbers });
}

export async function countValues(
  context: EngineContext,
  table: Table,
  columns: readonly string[],
): Promise<ValueCount[]> {
  return context.store.runQuery('countValues', { table: getRecipe(table, 'table'), columns });
}

export async function poolRareValues(
  context: EngineContext,
  table: Table,
  columns: readonly string[],
): Promise<Table> {
  return storeTable(context, 'poolRare', {
    table: getRecipe(table, 'table'),
    columns,
    pooled: toCategories(labels.pooled),
  });
}

export async function filterRows(context: EngineContext, table: Table, spec: YesNo): Promise<Table> {
  const request = { column: spec?.column, positive: toCategories(spec?.positive) };
  return storeTable(context, 'where', { table: getRecipe(table, 'table'), ...request });
}

export async function getQuantileCuts(
  context: EngineContext,
  table: Table,
  column: string,
  bands: number,
): Promise<number[]> {
  return context.store.runQuery('evenCuts', { table: getRecipe(table, 'table'), column, bands });
}

export async function deriveColumn(context: EngineContext, table: Table, spec: Derivation): Promise<Table> {
  const { bands, merge, cross }: Record<string, unknown> = { ...spec };
  if (![bands, merge, cross].some(Array.isArray)) throw createError('badDerivation');
  const baseRequest = { table: getRecipe(table, 'table'), name: spec.name };
  if ('bands' in spec) {
    const names = toCategories(spec.labels ?? labels.formatBands(spec.bands));
    return storeTable(context, 'bandColumn', { ...baseRequest, column: spec.column, bands, labels: names });
  }
  const columns = 'cross' in spec ? spec.cross : [spec.column];
  const entries = (await countValues(context, table, columns)).map(({ values }) =>
    getDerivedLabel(values, spec),
  );
  const names = entries.filter((label) => label !== undefined);
  const labelOfEntry = entries.map((label) => (label === undefined ? names.length : names.indexOf(label)));
  return storeTable(context, 'labelValues', {
    ...baseRequest,
    columns,
    labels: toCategories(names),
    labelOfEntry,
  });
}

function getDerivedLabel(values: ValueCount['values'], spec: Merging | Crossing): string | undefined {
  if (values.every((value) => value === null)) return spec.blank;
  if ('cross' in spec) return values.map((value) => value ?? spec.blank ?? labels.blank).join(' · ');
  const originalLabel = String(values[0]);
  const isOriginalValue = (value: unknown) => getSpellingKey(String(value)) === getSpellingKey(originalLabel);
  return spec.merge.find((merged) => merged.values.some(isOriginalValue))?.label ?? originalLabel;
}
