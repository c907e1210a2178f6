import { createCellCountError } from './diagnostics/file.ts';
import { MAX_CELLS } from './limits.ts';
import { parseColumnIndex, type Sheet } from './workbook-sheet.ts';

/** Inclusive row numbers and column indices. */
interface Range {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

function parseRange(reference: string): Range | undefined {
  const [, left, top, right, bottom] = /^([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})$/.exec(reference) ?? [];
  if (!left || !right) return undefined;
  return {
    top: Number(top),
    bottom: Number(bottom),
    left: parseColumnIndex(left),
    right: parseColumnIndex(right),
  };
}

/** Copies the value of each merged range into the cells that it covers, where those are cells of the table. */
export function fillMergedCells(sheet: Sheet): void {
  const ranges = sheet.mergedRanges.flatMap((reference) => parseRange(reference) ?? []);
  if (ranges.length === 0) return;
  const { rows } = sheet;
  // A column that holds no value of its own only widens its neighbour.
  const usedColumns = new Set<number>();
  const cellCounts = new Map<number, number>();
  for (const { line, values } of rows.values()) {
    const columnIndices = Object.keys(values).map(Number);
    for (const columnIndex of columnIndices) usedColumns.add(columnIndex);
    cellCounts.set(line, columnIndices.length);
  }
  const getColumns = ({ left, right }: Range) =>
    [...usedColumns].filter((index) => index >= left && index <= right);
  const getRowSpan = ({ top, bottom }: Range) => `${top}:${bottom}`;
  const mergedWidths = new Map<string, number>();
  for (const range of ranges)
    mergedWidths.set(
      getRowSpan(range),
      (mergedWidths.get(getRowSpan(range)) ?? 0) + getColumns(range).length,
    );

  let filledCount = 0;
  for (const range of ranges) {
    const topRow = rows.get(range.top);
    const value = topRow?.values[range.left];
    if (!topRow || value === undefined) continue;
    const columns = getColumns(range);
    // A wide range that is alone in its row is a title or a note.
    if (range.right > range.left && cellCounts.get(range.top) === 1) {
      topRow.isMergedAcross = columns.length > Math.max(1, usedColumns.size / 2);
      continue;
    }
    // If every column is merged over the same rows, those rows are one record.
    const isOneRecord = (mergedWidths.get(getRowSpan(range)) ?? 0) >= usedColumns.size;
    const bottom = isOneRecord ? range.top : range.bottom;
    filledCount += Math.max(0, bottom - range.top + 1) * (range.right - range.left + 1);
    if (filledCount > MAX_CELLS) throw createCellCountError(MAX_CELLS);
    for (let line = range.top; line <= bottom; line++) {
      const row = rows.get(line) ?? { line, values: [], isHidden: false };
      for (const columnIndex of columns) row.values[columnIndex] = value;
      if (line > range.top) row.continuesMerge = true;
      rows.set(line, row);
    }
  }
  sheet.rows = new Map([...rows].sort(([a], [b]) => a - b));
}
