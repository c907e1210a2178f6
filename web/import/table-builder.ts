import { type Diagnostics, profileColumn } from './column-profile.ts';
import {
  createColumnCountError,
  createDuplicateNameRemark,
  createNoRowsError,
  createRowCountError,
  createUnnamedColumnRemark,
} from './diagnostics/columns.ts';
import { type Heading, nameColumns } from './headings.ts';
import { getMaxRowCount, MAX_COLUMNS } from './limits.ts';
import { DeclaredMissing } from './missing.ts';
import { RawColumn } from './raw-column.ts';
import { buildColumns, type TypedTable } from './typed-table.ts';
import type { Cell, CellOptions, DecimalMark } from './types.ts';

/** Accumulates rows, then infers the kind of each column. */
export class TableBuilder {
  private readonly columns: (Heading & { raw: RawColumn })[];
  private readonly rawColumns: RawColumn[];
  private readonly capacity: number;
  rowCount = 0;

  constructor(
    names: string[],
    maxRowCount: number,
    private readonly options: CellOptions,
  ) {
    if (names.length > MAX_COLUMNS) throw createColumnCountError(names.length, MAX_COLUMNS);
    this.capacity = Math.min(maxRowCount, getMaxRowCount(names.length));
    this.columns = nameColumns(names, options).map((heading) => ({
      ...heading,
      raw: new RawColumn(this.capacity, heading.requestedKind === 'category'),
    }));
    this.rawColumns = this.columns.map(({ raw }) => raw);
  }

  addRow(cells: Cell[]): void {
    if (this.rowCount++ === this.capacity) throw createRowCountError(this.capacity, this.columns.length);
    const { rawColumns } = this;
    for (let columnIndex = 0; columnIndex < rawColumns.length; columnIndex++) {
      const raw = rawColumns[columnIndex] as RawColumn;
      const cell = cells[columnIndex] ?? '';
      if (typeof cell === 'string') raw.addText(cell);
      else if (typeof cell === 'number') raw.addNumber(cell);
      else raw.addText(String(cell));
    }
  }

  /**
   * `defaultMark` applies to 1.234 and 1,234 when no number in the table determines the mark. If undefined, they
   * are an error.
   */
  buildTable(diagnostics: Diagnostics, defaultMark: DecimalMark | undefined): TypedTable {
    if (this.rowCount === 0) throw createNoRowsError();
    const nonEmptyColumns = this.columns.filter(({ sourceName, raw }) => sourceName !== '' || !raw.isBlank());
    for (const { sourceName, name, columnIndex } of nonEmptyColumns) {
      if (sourceName === '') diagnostics.remarks.push(createUnnamedColumnRemark(columnIndex + 1, name));
      else if (sourceName !== name)
        diagnostics.remarks.push(createDuplicateNameRemark(columnIndex + 1, sourceName, name));
    }

    const declaredMissing = new DeclaredMissing(this.options.missing);
    const profiles = nonEmptyColumns.map((column) => profileColumn(column, declaredMissing));
    return buildColumns(profiles, this.options, defaultMark, diagnostics);
  }
}
