import {
  createCellCountError,
  createCellLengthError,
  createConvertedDurationsRemark,
  createDamagedWorkbookError,
  createEmptySheetError,
  createHiddenColumnsRemark,
  createHiddenSheetRemark,
  createSelectedSheetRemark,
  createUnknownSheetError,
} from './diagnostics/file.ts';
import { BiasLabError } from './error.ts';
import { MAX_CELL_LENGTH, MAX_CELLS, MAX_COLUMNS } from './limits.ts';
import type { ProgressListener } from './progress.ts';
import type { Grid } from './rows.ts';
import { getFirstText, type Row, SAMPLE_ROW_COUNT } from './rows.ts';
import { getSpellingKey } from './spelling.ts';
import type { Cell, ReadOptions, Understanding } from './types.ts';
import { WorkbookArchive } from './workbook-archive.ts';
import { fillMergedCells } from './workbook-merges.ts';
import { readWorkbook, type SheetEntry } from './workbook-parts.ts';
import { formatColumnIndex, parseSheet, type Sheet, type SheetRow } from './workbook-sheet.ts';

/** Opens one sheet of an xlsx workbook. */
export function openSheet(
  bytes: Uint8Array,
  options: ReadOptions,
  understanding: Understanding,
  reportProgress: ProgressListener,
): Grid {
  let sheet: Sheet;
  try {
    sheet = loadSheet(new WorkbookArchive(bytes), options, understanding, reportProgress);
  } catch (error) {
    throw error instanceof BiasLabError ? error : createDamagedWorkbookError();
  }
  if (sheet.overlongCell) throw createCellLengthError(sheet.overlongCell, MAX_CELL_LENGTH);
  fillMergedCells(sheet);
  const rows = [...sheet.rows.values()];
  if (sheet.durationColumns.size > 0)
    understanding.remarks.push(
      createConvertedDurationsRemark([...sheet.durationColumns].map(formatColumnIndex)),
    );

  const hiddenColumns = findHiddenColumns(sheet, rows);
  if (hiddenColumns.length > 0) {
    const isExcluded = options.hiddenColumns === 'exclude';
    understanding.hiddenColumns = isExcluded ? 'exclude' : 'include';
    understanding.remarks.push(createHiddenColumnsRemark(hiddenColumns.map(formatColumnIndex), isExcluded));
    if (isExcluded) for (const { values } of rows) for (const index of hiddenColumns) delete values[index];
  }
  return createGrid(rows);
}

/** Parses the sheet that `options.sheet` names, or else each visible sheet in order to select one. */
function loadSheet(
  archive: WorkbookArchive,
  options: ReadOptions,
  understanding: Understanding,
  reportProgress: ProgressListener,
): Sheet {
  const workbook = readWorkbook(archive);
  understanding.sheets = workbook.sheets.map(({ name }) => name);
  const entries =
    options.sheet === undefined
      ? workbook.sheets.filter(({ isHidden }) => !isHidden)
      : findSheet(workbook.sheets, options.sheet);
  const sheets = entries.map((entry, index) => ({
    ...entry,
    ...parseSheet(archive.readPart(entry.path), workbook, options.decimal ?? '.', (fraction) =>
      reportProgress((index + fraction) / entries.length),
    ),
  }));
  // A cover or a page of notes is much smaller than the data.
  const maxCellCount = Math.max(...sheets.map(({ filledCellCount }) => filledCellCount));
  const sheet = sheets.find(({ filledCellCount }) => filledCellCount >= maxCellCount / 2);
  if (!sheet) throw createUnknownSheetError(options.sheet ?? 1, understanding.sheets);
  understanding.sheet = sheet.name;
  if (sheet.filledCellCount === 0) throw createEmptySheetError(sheet.name);
  const otherNames = sheets
    .filter((other) => other !== sheet && other.filledCellCount > 0)
    .map(({ name }) => name);
  if (otherNames.length > 0) understanding.remarks.push(createSelectedSheetRemark(sheet.name, otherNames));
  if (sheet.isHidden) understanding.remarks.push(createHiddenSheetRemark(sheet.name));
  return sheet;
}

/** Returns at most one entry. A name takes precedence over a position, since a sheet may be named 2024. */
function findSheet(entries: SheetEntry[], requestedSheet: string | number): SheetEntry[] {
  const namedEntry =
    typeof requestedSheet === 'string' &&
    entries.find(({ name }) => getSpellingKey(name) === getSpellingKey(requestedSheet));
  const entry = namedEntry || entries[Number(requestedSheet) - 1];
  return entry ? [entry] : [];
}

/** The indices of the hidden columns that hold a value. */
function findHiddenColumns({ hiddenColumns }: Sheet, rows: SheetRow[]): number[] {
  return Array.from({ length: MAX_COLUMNS }, (_, index) => index).filter(
    (index) =>
      hiddenColumns.some(([first, last]) => index >= first && index <= last) &&
      rows.some(({ values }) => values[index] !== undefined),
  );
}

function createGrid(rows: SheetRow[]): Grid {
  // Rows are padded to one width, as in a CSV export. An isolated cell far to the right does not set it.
  let width = 1;
  for (const { values } of rows)
    if (values.length > width && (values.length <= width + 1 || Object.keys(values).length > 1))
      width = values.length;
  if (width * rows.length > MAX_CELLS) throw createCellCountError(MAX_CELLS);

  const toRow = ({
    line,
    values,
    isHidden,
    uncalculatedCell,
    continuesMerge,
    isMergedAcross,
  }: SheetRow): Row => {
    const cells: string[] = [];
    for (let index = 0; index < width || index < values.length; index++)
      cells.push(formatCell(values[index]));
    return { line, cells, values, isHidden, uncalculatedCell, continuesMerge, isMergedAcross };
  };
  return {
    unit: 'row',
    maxRowCount: rows.length,
    defaultMark: undefined,
    sampleRows(firstLine) {
      const sample: Row[] = [];
      for (const sheetRow of rows) {
        const row = sheetRow.line >= firstLine && toRow(sheetRow);
        if (row && getFirstText(row) !== '' && sample.push(row) === SAMPLE_ROW_COUNT) break;
      }
      return sample;
    },
    // MAX_CELLS has been checked, and a sheet has fewer rows than the row limit.
    hasMoreRowsThan: () => false,
    hasMatch: (firstLine, pattern) =>
      rows.some(
        ({ line, values }) =>
          line >= firstLine && values.some((value) => typeof value === 'string' && pattern.test(value)),
      ),
    forEachRow(firstLine, visitRow) {
      let line = firstLine;
      for (const row of rows) {
        if (row.line < firstLine) continue;
        for (; line < row.line; line++) visitRow({ line, cells: [] });
        visitRow(toRow(row));
        line++;
      }
    },
  };
}

const formatCell = (value: Cell) => (value === undefined ? '' : String(value));
