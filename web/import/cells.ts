import { packColumn, type TypedColumns } from './columns.ts';
import { TableBuilder } from './table-builder.ts';
import type { Cell, CellOptions, Remark } from './types.ts';

/** Types rows of cells by the same rules as a file. Every row is kept; a short one ends in missing values. */
export function typeColumns(names: string[], rows: Cell[][], options: CellOptions = {}): TypedColumns {
  const table = new TableBuilder(names, rows.length, options);
  for (const cells of rows) table.addRow(cells);
  const remarks: Remark[] = [];
  const { columns } = table.buildTable(
    { locateRow: (row) => ({ unit: 'row', line: row + 1 }), remarks },
    '.',
  );
  return { columns: columns.map(packColumn), remarks };
}
