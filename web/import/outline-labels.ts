/** Fills outline columns, in which a label is written only on the first row of its block. */
import type { ColumnData } from './columns.ts';

/** Without counts beside it, a column needs blocks of this mean length to be an outline. */
const MIN_MEAN_BLOCK_LENGTH = 4;
const MAX_DEPTH = 4;

const getColumnData = (column: ColumnData) => (column.kind === 'number' ? column.values : column.codes);

/** A marker such as NA is missing, but not blank. */
function isBlank(column: ColumnData, row: number): boolean {
  const isMissing = column.kind === 'number' ? Number.isNaN(column.values[row]) : column.codes[row] === -1;
  return isMissing && (column.textCodes?.[row] ?? -1) < 0;
}

/** Modifies `columns`, and returns the names of those that it filled. */
export function fillOutlineColumns(columns: ColumnData[], rowCount: number): string[] {
  const names: string[] = [];
  for (const [index, column] of columns.slice(0, -1).slice(0, MAX_DEPTH).entries()) {
    const starts = findBlockStarts(column, columns.slice(0, index), rowCount);
    if (!starts) continue;
    const blocks = starts.map((start, block) => ({ start, end: starts[block + 1] ?? rowCount }));
    const longBlockCount = blocks.filter(({ start, end }) => end - start > 1).length;
    if (longBlockCount < Math.max(2, blocks.length / 2)) continue;
    const isGroupedList =
      index === names.length &&
      column.kind === 'category' &&
      longBlockCount === blocks.length &&
      rowCount >= MIN_MEAN_BLOCK_LENGTH * blocks.length;
    if (!isGroupedList && !isCountTable(columns.slice(index + 1), blocks)) continue;
    const data = getColumnData(column);
    for (const { start, end } of blocks) {
      data.fill(data[start] ?? 0, start, end);
      column.textCodes?.fill(column.textCodes[start] ?? -1, start, end);
    }
    names.push(column.name);
  }
  return names;
}

/** The rows that have a label. Undefined if a label repeats under the same `parents`, or is blank where they change. */
function findBlockStarts(column: ColumnData, parents: ColumnData[], rowCount: number): number[] | undefined {
  const [data, parentData] = [getColumnData(column), parents.map(getColumnData)];
  if (!data.includes(column.kind === 'number' ? Number.NaN : -1)) return undefined;
  const starts: number[] = [];
  const labels = new Set<number | undefined>();
  for (let row = 0; row < rowCount; row++) {
    const isNewParent = row === 0 || parentData.some((values) => !Object.is(values[row], values[row - 1]));
    if (isBlank(column, row)) {
      if (isNewParent) return undefined;
      continue;
    }
    if (isNewParent) labels.clear();
    if (labels.has(data[row]) || starts.push(row) > (rowCount * 3) / 4) return undefined;
    labels.add(data[row]);
  }
  return starts;
}

/** Whether `columns` start with keys that are unique in each block and recur in others, and also have a number. */
function isCountTable(columns: ColumnData[], blocks: { start: number; end: number }[]): boolean {
  const lastNumberIndex = columns.findLastIndex(({ kind }) => kind === 'number');
  const rowCount = blocks.at(-1)?.end ?? 0;
  let keys = new Array<string>(rowCount).fill('');
  for (const column of columns.slice(0, Math.min(MAX_DEPTH, Math.max(0, lastNumberIndex)))) {
    const data = getColumnData(column);
    // An inner outline column is not filled yet.
    let label: number | undefined;
    keys = keys.map((key, row) => {
      if (!isBlank(column, row)) label = data[row];
      return `${key} ${label}`;
    });
    if (blocks.every(({ start, end }) => new Set(keys.slice(start, end)).size === end - start))
      return new Set(keys).size <= (rowCount * 2) / 3;
  }
  return false;
}
