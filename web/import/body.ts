import { createReorderedHeaderError, createUnclosedQuoteError } from './diagnostics/rows.ts';
import { isSameRow, type Layout } from './layout.ts';
import { findProvenMark, parseNumber } from './numbers.ts';
import { RecordCollector, type TableShape } from './records.ts';
import { RowReviewer } from './row-review.ts';
import type { Grid } from './rows.ts';
import { getFirstText, isFilled, type Row } from './rows.ts';
import { normalizeText } from './spelling.ts';
import { LABEL_WORD } from './total-labels.ts';
import type { DecimalMark, ReadOptions, SkipReason } from './types.ts';

/** What an earlier pass over the typed columns found. */
export interface KnownRows {
  totalLine?: number;
  ambiguousLines?: number[];
}

/** Reads the rows below the header. */
export function readBody(
  grid: Grid,
  shape: TableShape,
  options: ReadOptions,
  { totalLine, ambiguousLines = [] }: KnownRows,
): RecordCollector {
  const { layout } = shape;
  const scanRows = createRowScanner(grid, layout, options.lastLine, totalLine);
  const reviewer = new RowReviewer({
    layout,
    decimalMark: options.decimal ?? findDecimalMark(layout.sampleRecords) ?? grid.defaultMark ?? '.',
    mayHaveLabels: grid.hasMatch(layout.firstDataLine, LABEL_WORD),
    lastLine: options.lastLine,
    forEachRow: (visitRow) => scanRows(visitRow, () => {}),
  });

  // Rows that may be a footer wait until a record follows them, so a footer does not force a second table.
  const records = new RecordCollector(shape, options);
  let pendingRows: Row[] = [];
  scanRows(
    (row, followsBlank) => {
      if (!reviewer.observeRow(row, followsBlank)) {
        pendingRows.push(row);
        return;
      }
      if (pendingRows.length > 0) {
        for (const pendingRow of pendingRows) records.addRow(pendingRow);
        pendingRows = [];
      }
      records.addRow(row);
    },
    (reason, row) => records.skipRow(reason, row),
  );
  const review = reviewer.finishReview();
  for (const line of ambiguousLines) review.classes.set(line, 'ambiguous');
  if (
    review.outlineColumns.length === 0 &&
    [...review.classes.keys()].every((line) => line >= review.firstTrailingLine)
  ) {
    for (const row of pendingRows) records.addRow(row, review);
    return records;
  }
  const reviewedRecords = new RecordCollector(shape, options);
  scanRows(
    (row) => reviewedRecords.addRow(row, review),
    (reason, row) => reviewedRecords.skipRow(reason, row),
  );
  return reviewedRecords;
}

/** The scan passes empty rows, repeated headers and rows after `lastLine` to `skipRow`, and the others to `visitRow`. */
function createRowScanner(
  grid: Grid,
  layout: Layout,
  lastLine = Number.POSITIVE_INFINITY,
  totalLine?: number,
) {
  const headings = layout.hasHeader
    ? [...(layout.skipsRepeatedHeader ? [layout.firstRow] : []), ...layout.subheadings]
    : [];
  // Comparing the first cell rejects almost every record without normalising its cells.
  const headingStarts = headings.map((heading) => getFirstText(heading).toLowerCase());
  const isHeading = (row: Row, text: string) =>
    headingStarts.some(
      (start, index) =>
        start.length === text.length &&
        start === text.toLowerCase() &&
        isSameRow(row, headings[index] as Row),
    );
  // Concatenated files with different column orders would put values in the wrong columns.
  const names = layout.hasHeader ? layout.firstRow.cells.filter(isFilled).map((name) => name.trim()) : [];
  const isReorderedHeader = (row: Row, text: string) =>
    layout.skipsRepeatedHeader &&
    names.includes(text) &&
    names.length > 1 &&
    names.every((name) => row.cells.some((cell) => cell.trim() === name));
  return (
    visitRow: (row: Row, followsBlank: boolean) => void,
    skipRow: (reason: SkipReason, row: Row) => void,
  ) => {
    let followsBlank = false;
    grid.forEachRow(layout.firstDataLine, (row) => {
      const text = getFirstText(row);
      if (row.line > lastLine || row.line === totalLine) {
        if (text !== '') skipRow('below', row);
      } else if (row.hasBrokenQuote) throw createUnclosedQuoteError(row.line);
      else if (text === '') skipRow('empty', row);
      else if (isHeading(row, text)) skipRow('header', row);
      else if (isReorderedHeader(row, text))
        throw createReorderedHeaderError({ unit: grid.unit, line: row.line });
      else visitRow(row, followsBlank);
      followsBlank = text === '';
    });
  };
}

function findDecimalMark(rows: Row[]): DecimalMark | undefined {
  for (const cell of rows.flatMap(({ cells }) => cells)) {
    const parsed = parseNumber(normalizeText(cell));
    const mark = parsed && findProvenMark(parsed);
    if (mark) return mark;
  }
  return undefined;
}
