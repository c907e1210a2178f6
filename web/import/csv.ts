import { decodeText } from './decode.ts';
import { findDelimiter, SEP_LINE } from './delimiter.ts';
import { createEmptyFileError, createNoSheetsError } from './diagnostics/file.ts';
import { getDelimiterCharacter } from './options.ts';
import type { ProgressListener } from './progress.ts';
import type { Grid } from './rows.ts';
import { countLines, forEachRow, hasMoreRowsThan, sampleRows, sliceFromLine } from './text-rows.ts';
import type { ReadOptions, Understanding } from './types.ts';

const LINES_PER_REPORT = 4096;

/** Opens delimited text, from a file or the clipboard. */
export function openText(
  bytes: Uint8Array,
  options: ReadOptions,
  understanding: Understanding,
  reportProgress: ProgressListener,
): Grid {
  const decodedText = decodeText(bytes, options.encoding, understanding);
  if (options.sheet !== undefined) throw createNoSheetsError();
  const text = decodedText.replace(SEP_LINE, '');
  if (!/\S/.test(text)) throw createEmptyFileError();
  const delimiter = getDelimiterCharacter(
    options.delimiter ??
      SEP_LINE.exec(decodedText)?.[1] ??
      findDelimiter(sliceFromLine(text, options.firstLine ?? 1), understanding.remarks),
  );
  understanding.delimiter = delimiter;

  const lineCount = countLines(text);
  return {
    unit: 'line',
    maxRowCount: lineCount,
    // Where the comma is the decimal mark, spreadsheets separate cells with semicolons or tabs.
    defaultMark: delimiter === ';' || delimiter === '\t' ? undefined : '.',
    sampleRows: (line) => sampleRows(sliceFromLine(text, line), delimiter, line),
    hasMoreRowsThan: (limit) => hasMoreRowsThan(text, delimiter, limit),
    hasMatch: (line, pattern) => pattern.test(sliceFromLine(text, line)),
    forEachRow: (line, visitRow) =>
      forEachRow(sliceFromLine(text, line), delimiter, line, (row) => {
        if (row.line % LINES_PER_REPORT === 0) reportProgress(row.line / lineCount);
        visitRow(row);
      }),
  };
}
