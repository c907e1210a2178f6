/** Aggregates the blocks of records that a labelled row could summarise, in one scan of the table. */

import { getNumber, getText, type Row } from './rows.ts';
import type { LabeledRow } from './total-labels.ts';
import type { DecimalMark } from './types.ts';

export class ColumnAggregate {
  filledCount = 0;
  numberCount = 0;
  nonZeroCount = 0;
  sum = 0;
  min = Number.POSITIVE_INFINITY;
  max = Number.NEGATIVE_INFINITY;
  hasFraction = false;
  /** The text of every filled cell: undefined if there is none, and null if they differ. */
  commonText: string | undefined | null;
  isFirstRowFilled = false;

  addCell(text: string, value: number, isFirstRow: boolean): void {
    if (text === '') return;
    this.filledCount++;
    this.isFirstRowFilled ||= isFirstRow;
    this.mergeText(text);
    if (Number.isNaN(value)) return;
    this.numberCount++;
    if (value !== 0) this.nonZeroCount++;
    this.sum += value;
    this.min = Math.min(this.min, value);
    this.max = Math.max(this.max, value);
    this.hasFraction ||= !Number.isInteger(value);
  }

  mergeAggregate(other: ColumnAggregate, isFirstBlock: boolean): void {
    this.filledCount += other.filledCount;
    this.numberCount += other.numberCount;
    this.nonZeroCount += other.nonZeroCount;
    this.sum += other.sum;
    this.min = Math.min(this.min, other.min);
    this.max = Math.max(this.max, other.max);
    this.hasFraction ||= other.hasFraction;
    this.isFirstRowFilled ||= isFirstBlock && other.isFirstRowFilled;
    if (other.commonText !== undefined) this.mergeText(other.commonText);
  }

  private mergeText(text: string | null): void {
    if (this.commonText === null) return;
    this.commonText = this.commonText === undefined || this.commonText === text ? text : null;
  }
}

export class Block {
  rowCount = 0;
  readonly columns: ColumnAggregate[];

  constructor(width: number) {
    this.columns = Array.from({ length: width }, () => new ColumnAggregate());
  }

  addRow(row: Row, decimalMark: DecimalMark): void {
    const { columns, rowCount } = this;
    for (let index = 0; index < columns.length; index++) {
      const value = getNumber(row, index, decimalMark);
      const text = Number.isNaN(value) ? getText(row, index) : (row.cells[index] ?? '');
      columns[index]?.addCell(text, value, rowCount === 0);
    }
    this.rowCount++;
  }

  appendBlock(other: Block): void {
    for (const [index, column] of other.columns.entries())
      this.columns[index]?.mergeAggregate(column, this.rowCount === 0);
    this.rowCount += other.rowCount;
  }
}

export interface Blocks {
  /** The records since the previous labelled row, and since the previous one of the same series. */
  above: Block[];
  /** The records up to the next labelled row. */
  below: Block;
  /** The records anywhere in the table that have the row's keys. */
  keyed: Block;
}

export interface TableScan {
  width: number;
  decimalMark: DecimalMark;
  forEachRow(visitRow: (row: Row) => void): void;
}

/** Every row that is not in `labeledRows` is a record. `blocks` is parallel to `labeledRows`. */
export function aggregateBlocks(
  labeledRows: LabeledRow[],
  scan: TableScan,
): { table: Block; blocks: Blocks[] } {
  const { width, decimalMark } = scan;
  const table = new Block(width);
  // By set of key columns, then by the keys' texts.
  const groupings = new Map<string, { indices: number[]; blocks: Map<string, Block> }>();
  const keyedBlocks = labeledRows.map(({ keys, qualifier, labelIndex }) => {
    const entries = qualifier === '' ? [...keys] : [...keys, [labelIndex, qualifier] as const];
    if (entries.length === 0) return table;
    const indices = entries.map(([index]) => index);
    const grouping = groupings.get(indices.join()) ?? { indices, blocks: new Map<string, Block>() };
    const key = entries.map(([, text]) => text).join('\n');
    const block = grouping.blocks.get(key) ?? new Block(width);
    groupings.set(indices.join(), grouping);
    grouping.blocks.set(key, block);
    return block;
  });

  const blocks: Blocks[] = [];
  const seriesBlocks = new Map(labeledRows.map(({ series }) => [series, new Block(width)]));
  let run = new Block(width);
  scan.forEachRow((row) => {
    const labeledRow = labeledRows[blocks.length];
    if (labeledRow?.row.line === row.line) {
      for (const block of [table, ...seriesBlocks.values()]) block.appendBlock(run);
      const above = [run, seriesBlocks.get(labeledRow.series) as Block];
      run = new Block(width);
      seriesBlocks.set(labeledRow.series, new Block(width));
      blocks.push({ above, below: run, keyed: keyedBlocks[blocks.length] as Block });
      return;
    }
    run.addRow(row, decimalMark);
    for (const { indices, blocks: keyed } of groupings.values())
      keyed.get(indices.map((index) => getText(row, index)).join('\n'))?.addRow(row, decimalMark);
  });
  table.appendBlock(run);
  return { table, blocks };
}
