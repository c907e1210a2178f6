import { packColumn, type TypedColumns } from '../import/columns.ts';
import type { Cell, CellOptions } from '../import/types.ts';

/** A capitalized word has one spelling, and only "Null" is a marker for a missing value. */
const isCapitalizedWord = (cell: Cell): cell is string =>
  typeof cell === 'string' && /^(?!Null$)[A-Z][a-z]+$/.test(cell);

const MAX_CELL_COUNT = 1000;

/**
 * What `typeColumns` returns for a small table of capitalized words, and undefined for any other. Such a table
 * needs no type inference, so the golf embed does not load that code.
 */
export function encodeWordColumns(
  names: string[],
  rows: Cell[][],
  options: CellOptions,
): TypedColumns | undefined {
  const { categories = [], ...otherOptions } = options;
  const hasDefaults =
    categories.every((name) => names.includes(name)) && Object.values(otherOptions).flat().length === 0;
  const cellCount = names.length * rows.length;
  if (!hasDefaults || cellCount === 0 || cellCount > MAX_CELL_COUNT) return undefined;
  if (!names.every(isCapitalizedWord) || !rows.every((cells) => cells.every(isCapitalizedWord)))
    return undefined;
  const columns = names.map((name, index) => {
    const words = rows.map((cells) => String(cells[index]));
    const labels = [...new Set(words)];
    return packColumn({
      name,
      kind: 'category',
      labels,
      codes: Int32Array.from(words, (word) => labels.indexOf(word)),
    });
  });
  return { columns, remarks: [] };
}
