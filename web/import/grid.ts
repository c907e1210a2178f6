import { type KnownRows, readBody } from './body.ts';
import { type ColumnData, getCellValue } from './columns.ts';
import { createColumnCountError, createRowCountError } from './diagnostics/columns.ts';
import { createEmptyFileError } from './diagnostics/file.ts';
import {
  createAmbiguousHeaderError,
  createAssumedHeaderRemark,
  createFilledLabelsRemark,
  createFirstLineError,
  createLastLineError,
  createNoHeaderRemark,
} from './diagnostics/rows.ts';
import { findHeadingRows } from './heading-rows.ts';
import { getDefaultName } from './headings.ts';
import { findLayout, type Layout } from './layout.ts';
import { getMaxRowCount, MAX_COLUMNS } from './limits.ts';
import { findMarginRows } from './margins.ts';
import { fillOutlineColumns } from './outline-labels.ts';
import { type Grid, SAMPLE_ROW_COUNT, toLine } from './rows.ts';
import type { ReadOptions, Understanding } from './types.ts';
import { endsInUnlabeledTotal } from './unlabeled-total.ts';

const PREVIEW_LINE_COUNT = 20;
const PREVIEW_ROW_COUNT = 10;

/** Locates the table among titles, notes and totals, and types its columns. */
export function readGrid(grid: Grid, options: ReadOptions, understanding: Understanding): ColumnData[] {
  const layout = locateTable(grid, options, understanding);
  let table = readTable(grid, layout, options, understanding);
  // Totals without a known label, and second headers, can be detected only in the typed columns.
  const endsInTotal = options.lastLine === undefined && endsInUnlabeledTotal(table.columns);
  const totalLine = endsInTotal ? table.summary.lastLine : undefined;
  if (endsInTotal) table = readTable(grid, layout, options, understanding, { totalLine });
  const ambiguousLines = [findMarginRows, findHeadingRows]
    .flatMap((findRows) => findRows(table.columns, table.rowCount))
    .map((row) => table.lines[row] ?? 0)
    .filter((line) => line !== options.lastLine);
  if (ambiguousLines.length > 0)
    table = readTable(grid, layout, options, understanding, { totalLine, ambiguousLines });
  const { columns, remarks, summary } = table;
  understanding.remarks.push(...remarks);
  Object.assign(understanding, summary);
  understanding.firstRows = Array.from({ length: Math.min(PREVIEW_ROW_COUNT, table.rowCount) }, (_, row) =>
    columns.map((column) => getCellValue(column, row)),
  );
  return columns;
}

function locateTable(grid: Grid, options: ReadOptions, understanding: Understanding): Layout {
  const { unit } = grid;
  const { firstLine, lastLine = Number.POSITIVE_INFINITY } = options;
  const opening = grid.sampleRows(1);
  understanding.opening = opening.slice(0, PREVIEW_LINE_COUNT).map(toLine);
  const rows = firstLine === undefined ? opening : grid.sampleRows(firstLine);
  if (rows.length === 0)
    throw firstLine ? createFirstLineError({ unit, line: firstLine }) : createEmptyFileError();

  const [first, ...rest] = rows.filter(({ line }) => line <= lastLine);
  if (!first) throw createLastLineError({ unit, line: lastLine });
  const layout = findLayout([first, ...rest], options);
  understanding.firstLine = layout.firstRow.line;
  // Excluding ambiguous rows makes an ambiguous first row the header.
  if (layout.headerCertainty === 'ambiguous' && options.ambiguousRows !== 'exclude')
    throw createAmbiguousHeaderError({ unit, line: layout.firstRow.line });
  understanding.header = layout.hasHeader;
  if (layout.firstDataLine > lastLine) throw createLastLineError({ unit, line: lastLine });
  return { ...layout, rowsAbove: opening.filter(({ line }) => line < layout.firstRow.line) };
}

function readTable(
  grid: Grid,
  layout: Layout,
  options: ReadOptions,
  understanding: Understanding,
  knownRows: KnownRows = {},
) {
  const { unit } = grid;
  const columnNames = getColumnNames(layout);
  if (columnNames.length > MAX_COLUMNS) throw createColumnCountError(columnNames.length, MAX_COLUMNS);
  const maxRowCount = Math.min(grid.maxRowCount, options.lastLine ?? grid.maxRowCount);
  const rowLimit = getMaxRowCount(columnNames.length);
  const lineLimit = rowLimit + layout.firstDataLine + SAMPLE_ROW_COUNT;
  if (maxRowCount > lineLimit && grid.hasMoreRowsThan(lineLimit))
    throw createRowCountError(rowLimit, columnNames.length);

  const records = readBody(grid, { unit, layout, columnNames, maxRowCount }, options, knownRows);
  const { table, lines } = records;
  const remarks = records.collectRemarks(understanding);
  if (layout.headerCertainty !== 'certain') {
    const createRemark = layout.hasHeader ? createAssumedHeaderRemark : createNoHeaderRemark;
    remarks.unshift(createRemark({ unit, line: layout.firstRow.line }));
  }
  const locateRow = (row: number) => ({ unit, line: lines[row] ?? 0 });
  const { columns, kinds, decimal, dateOrder } = table.buildTable({ locateRow, remarks }, grid.defaultMark);
  const filledNames = fillOutlineColumns(columns, table.rowCount);
  if (filledNames.length > 0) remarks.push(createFilledLabelsRemark(filledNames));
  const summary = { columns: kinds, decimal, dateOrder, lastLine: lines[table.rowCount - 1] };
  return { columns, rowCount: table.rowCount, lines, remarks, summary };
}

/** Spreadsheets can pad rows with thousands of empty cells, which do not count towards MAX_COLUMNS. */
function getColumnNames({ firstRow, hasHeader, modalWidth, namedWidth }: Layout): string[] {
  const names = hasHeader
    ? firstRow.cells
    : Array.from({ length: modalWidth }, (_, index) => (index < namedWidth ? getDefaultName(index) : ''));
  return names.slice(0, Math.max(namedWidth, MAX_COLUMNS));
}
