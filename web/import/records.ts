import { createUncalculatedFormulaError } from './diagnostics/file.ts';
import type { LineUnit } from './diagnostics/format.ts';
import {
  createAmbiguousRowsError,
  createExtraSeparatorsRemark,
  createFilledLabelsRemark,
  createHiddenRowsError,
  createIncludedAmbiguousRowsRemark,
  createIncludedHiddenRowsRemark,
  createRaggedRowError,
  createShortRowsRemark,
  createSkippedRemark,
} from './diagnostics/rows.ts';
import type { Layout } from './layout.ts';
import { getMaxRowCount } from './limits.ts';
import type { Review } from './row-review.ts';
import { getExtent, getText, isFilled, type Row } from './rows.ts';
import { addLine, createLineSet, SkippedLines } from './skipped.ts';
import { TableBuilder } from './table-builder.ts';
import type { ReadOptions, Remark, SkipReason, Understanding } from './types.ts';

export interface TableShape {
  unit: LineUnit;
  layout: Layout;
  columnNames: string[];
  maxRowCount: number;
}

/** Adds records to a table, and accounts for every other row. */
export class RecordCollector {
  readonly table: TableBuilder;
  /** The source line of each record. */
  readonly lines: Uint32Array;
  readonly skipped = new SkippedLines();
  /** Blank lines at the end of a file are not rows, so these are reported only once a record follows. */
  private pendingBlankLines: number[] = [];
  private readonly includedHidden = createLineSet();
  private readonly includedAmbiguous = createLineSet();
  private readonly shortRows = createLineSet();
  private readonly overlongRows = createLineSet();
  private uncalculatedCell: string | undefined;
  /** The last label seen in each outline column. */
  private readonly outlineLabels = new Map<number, string>();

  constructor(
    private readonly shape: TableShape,
    private readonly options: ReadOptions,
  ) {
    const { layout, columnNames, maxRowCount } = shape;
    this.table = new TableBuilder(columnNames, maxRowCount, options);
    this.lines = new Uint32Array(Math.min(maxRowCount, getMaxRowCount(columnNames.length)));
    for (const row of layout.rowsAbove) this.skipped.addRow('above', row);
    for (const row of layout.subheadings) this.skipped.addRow('units', row);
  }

  skipRow(reason: SkipReason, row: Row): void {
    if (reason !== 'empty' || row.cells.length > 1) this.skipped.addRow(reason, row);
    else this.pendingBlankLines.push(row.line);
    if (reason === 'empty') this.uncalculatedCell ??= row.uncalculatedCell;
  }

  /** Without `review`, the row is taken to be a record. */
  addRow(row: Row, review?: Review): void {
    const rowClass = review?.classes.get(row.line);
    if (review && rowClass === 'summary') {
      this.skipped.addRow(row.line >= review.firstTrailingLine ? 'below' : 'subtotal', row);
      return;
    }
    const record = review?.outlineColumns.length ? this.fillOutlineLabels(row, review.outlineColumns) : row;
    if (row.isHidden && this.options.hiddenRows !== 'include') this.skipped.addRow('hidden', row);
    else if (rowClass === 'ambiguous' && this.options.ambiguousRows !== 'include')
      this.skipped.addRow('ambiguous', row);
    else {
      if (row.isHidden) addLine(this.includedHidden, row);
      if (rowClass === 'ambiguous') addLine(this.includedAmbiguous, row);
      this.addRecord(record);
    }
  }

  private fillOutlineLabels(row: Row, outlineColumns: number[]): Row {
    const filledRow = { ...row, cells: [...row.cells], values: row.values && [...row.values] };
    for (const index of outlineColumns) {
      if (isFilled(row.cells[index] ?? '')) this.outlineLabels.set(index, getText(row, index));
      else (filledRow.values ?? filledRow.cells)[index] = this.outlineLabels.get(index) ?? '';
    }
    return filledRow;
  }

  private addRecord(row: Row): void {
    const { unit, columnNames, layout } = this.shape;
    const width = row.cells.length;
    if (width < layout.namedWidth) addLine(this.shortRows, row);
    else if (width > columnNames.length) {
      if (getExtent(row) > columnNames.length)
        throw createRaggedRowError({ unit, line: row.line }, width, layout.namedWidth);
      if (width !== layout.modalWidth) addLine(this.overlongRows, row);
    }
    this.uncalculatedCell ??= row.uncalculatedCell;
    if (this.pendingBlankLines.length > 0) {
      for (const line of this.pendingBlankLines)
        if (line < row.line) this.skipped.addRow('empty', { line, cells: [] });
      this.pendingBlankLines = this.pendingBlankLines.filter((line) => line > row.line);
    }
    this.lines[this.table.rowCount] = row.line;
    this.table.addRow(row.values ?? row.cells);
  }

  /** Returns the notices about rows. Throws if a row needs an option that is not set, or has an uncalculated formula. */
  collectRemarks(understanding: Understanding): Remark[] {
    const { unit, columnNames } = this.shape;
    const { includedHidden, includedAmbiguous, shortRows, overlongRows, outlineLabels } = this;
    const skipped = this.skipped.toList();
    understanding.skipped = skipped;
    if (this.uncalculatedCell) throw createUncalculatedFormulaError(this.uncalculatedCell);
    const hiddenLines = skipped.find(({ reason }) => reason === 'hidden');
    if (hiddenLines && !this.options.hiddenRows) throw createHiddenRowsError(unit, hiddenLines);
    const ambiguousLines = skipped.find(({ reason }) => reason === 'ambiguous');
    if (ambiguousLines && !this.options.ambiguousRows) throw createAmbiguousRowsError(unit, ambiguousLines);
    return [
      ...skipped.map((lineSet) => createSkippedRemark(lineSet.reason, unit, lineSet)),
      includedHidden.count > 0 && createIncludedHiddenRowsRemark(unit, includedHidden),
      includedAmbiguous.count > 0 && createIncludedAmbiguousRowsRemark(unit, includedAmbiguous),
      outlineLabels.size > 0 &&
        createFilledLabelsRemark(columnNames.filter((_, index) => outlineLabels.has(index))),
      shortRows.count > 0 && createShortRowsRemark(shortRows),
      overlongRows.count > 0 && createExtraSeparatorsRemark(overlongRows),
    ].filter((remark) => remark !== false);
  }
}
