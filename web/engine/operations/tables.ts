import type { TypedColumns } from '../../import/columns.ts';
import { BiasLabError } from '../../import/error.ts';
import { checkFileSize } from '../../import/limits.ts';
import { checkOptions } from '../../import/options.ts';
import type { CellOptions, ReadOptions } from '../../import/types.ts';
import { createError } from '../codes/registry.ts';
import type { EngineContext } from '../context.ts';
import { getRecipe } from '../store.ts';
import type { Preview } from '../types/reading.ts';
import type { InputRow, Row, Table } from '../types/table.ts';
import type { SplitSpec, WorldSpec } from '../types/worlds.ts';
import { encodeWordColumns } from '../word-columns.ts';

/** Estimated size in the core, for cache eviction. */
const CELL_BYTES = 12;

export async function readTable(
  context: EngineContext,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Table> {
  const { table, problem } = await previewTable(context, bytes, options);
  if (problem) throw new BiasLabError(problem.kind, problem.message, problem.option);
  return table;
}

export async function previewTable(
  context: EngineContext,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Preview> {
  if (!ArrayBuffer.isView(bytes)) throw createError('expectedBytes');
  checkFileSize(bytes.byteLength);
  checkOptions(options);
  const { understanding, ...result } = await context.reader.callService((reader) =>
    reader.readFile(bytes, options),
  );
  if ('problem' in result) return { ...understanding, ...result };
  return {
    ...understanding,
    table: await storeTypedColumns(context, { ...result, remarks: understanding.remarks }),
  };
}

export async function createTable(
  context: EngineContext,
  rows: readonly InputRow[],
  options: CellOptions = {},
): Promise<Table> {
  if (!Array.isArray(rows) || rows.some((row) => typeof row !== 'object' || !row))
    throw createError('expectedRows');
  const names = new Set<string>();
  for (const row of rows) for (const name of Object.keys(row)) names.add(name);
  const columns = [...names];
  const cells = rows.map((row) => columns.map((name) => row[name]));
  checkOptions(options);
  const typedColumns =
    encodeWordColumns(columns, cells, options) ??
    (await import('../../import/cells.ts')).typeColumns(columns, cells, options);
  return storeTypedColumns(context, typedColumns);
}

export async function generateDataset(context: EngineContext, spec: WorldSpec): Promise<Table> {
  return storeTable(context, 'invent', { spec });
}

export async function selectRows(
  context: EngineContext,
  table: Table,
  rows: ArrayLike<number>,
): Promise<Table> {
  return storeTable(context, 'select', { table: getRecipe(table, 'table'), rows: Float64Array.from(rows) });
}

export async function splitTable(
  context: EngineContext,
  table: Table,
  spec: SplitSpec = {},
): Promise<{ train: Table; test: Table }> {
  type Parts = Record<'train' | 'test', Uint32Array>;
  const parts = await context.store.runQuery<Parts>('drawSplit', { table: getRecipe(table, 'table'), spec });
  return {
    train: await selectRows(context, table, parts.train),
    test: await selectRows(context, table, parts.test),
  };
}

export async function getRows(context: EngineContext, table: Table): Promise<Row[]> {
  // With `codes`, `values` are the distinct values; without, one for each row.
  type EncodedColumn = { values: ArrayLike<string | number>; codes?: Uint32Array };
  const columns = await context.store.runQuery<EncodedColumn[]>('columns', {
    table: getRecipe(table, 'table'),
  });
  const getCell = ({ values, codes }: EncodedColumn, row: number) => {
    const value = values[codes?.[row] ?? row] ?? null;
    return Number.isNaN(value) ? null : value;
  };
  return Array.from({ length: table.rows }, (_, row) =>
    Object.fromEntries(columns.map((column, index) => [table.columns[index]?.name, getCell(column, row)])),
  );
}

export async function getDistinctValues(
  context: EngineContext,
  table: Table,
  column: string,
): Promise<(string | number)[]> {
  return context.store.runQuery('values', { table: getRecipe(table, 'table'), column });
}

function storeTypedColumns(context: EngineContext, { columns, remarks }: TypedColumns): Promise<Table> {
  const notices = remarks.map(({ message }) => message);
  return storeTable(context, 'createTable', { columns }, notices);
}

export function storeTable(
  context: EngineContext,
  operation: string,
  request: object,
  notices: string[] = [],
): Promise<Table> {
  return context.store.createObject(operation, request, ({ rows, columns }: Omit<Table, 'notices'>) => ({
    handle: { rows, columns, notices },
    bytes: rows * columns.length * CELL_BYTES,
  }));
}
