import Papa from 'papaparse';
import { getFirstText, type Row, SAMPLE_ROW_COUNT } from './rows.ts';

const SAMPLE_LENGTH = 1 << 18;
const QUOTED = '"[^"]*(?:""[^"]*)*"';

/** Streams the rows to `visitRow`, so that their strings can be freed at once. */
export function forEachRow(
  text: string,
  delimiter: string,
  firstLine: number,
  visitRow: (row: Row) => void,
  maxRowCount = 0,
): void {
  const source = normalizeForPapa(text, delimiter);
  let line = firstLine;
  let lineEnd = source.indexOf('\n');
  let rowCount = 0;
  // The parser itself: Papa.parse wraps each row in work that adds a tenth to the time of reading.
  const parser = new Papa.Parser({
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data: [cells = []], errors, meta }: Papa.ParseStepResult<string[][]>) {
      visitRow({ cells, line, hasBrokenQuote: errors.length > 0, isUnterminated: lineEnd < 0 });
      for (; lineEnd >= 0 && lineEnd < meta.cursor; line++) lineEnd = source.indexOf('\n', lineEnd + 1);
      if (++rowCount === maxRowCount) parser.abort();
    },
  });
  parser.parse(source, 0, false);
}

/** The non-empty rows among the first SAMPLE_ROW_COUNT. */
export function sampleRows(text: string, delimiter: string, firstLine = 1): Row[] {
  const rows: Row[] = [];
  forEachRow(text.slice(0, SAMPLE_LENGTH), delimiter, firstLine, (row) => rows.push(row), SAMPLE_ROW_COUNT);
  return rows.filter((row) => getFirstText(row) !== '');
}

/** Papa Parse sees a quote only at the very start of a cell, and an empty cell between any two spaces. */
function normalizeForPapa(text: string, delimiter: string): string {
  if (delimiter === ' ') return text.replace(new RegExp(`(${QUOTED})|^ +| +$|( ) +`, 'gm'), '$1$2');
  if (!text.includes('"')) return text;
  const unpaddedText = text.includes(' "')
    ? text.replace(new RegExp(`(^|[\\${delimiter}]) *(${QUOTED})`, 'gm'), '$1$2')
    : text;
  return delimiter === '\t' ? quotePastedCells(unpaddedText) : unpaddedText;
}

/** A cell copied from a spreadsheet keeps its own quotation marks as they are, as in `"Big" Jim`. */
function quotePastedCells(text: string): string {
  const cell = new RegExp(String.raw`(?<=^|\t)(?:${QUOTED} *(?=\t|$)|("[^"\t\n]*"[^\t\n]+))`, 'gm');
  return text.replace(cell, (match, unquotedCell?: string) =>
    unquotedCell ? `"${unquotedCell.replaceAll('"', '""')}"` : match,
  );
}

/** The text from the start of a line on. */
export function sliceFromLine(text: string, line: number): string {
  let start = 0;
  for (let currentLine = 1; currentLine < line; currentLine++) {
    start = text.indexOf('\n', start) + 1;
    if (start === 0) return '';
  }
  return text.slice(start);
}

export function countLines(text: string): number {
  let lineCount = 1;
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) lineCount++;
  return lineCount;
}

/** A lower bound that is much faster than parsing: it counts the non-empty lines outside quotes. */
export function hasMoreRowsThan(text: string, delimiter: string, limit: number): boolean {
  const nonEmptyLine = new RegExp(`[ \\t"\\${delimiter}]*[^\\s"\\${delimiter}]`, 'y');
  let quoteIndex = text.indexOf('"');
  let isQuoted = false;
  let rowCount = 0;
  for (let end = text.indexOf('\n'); end >= 0 && rowCount <= limit; end = text.indexOf('\n', end + 1)) {
    for (; quoteIndex >= 0 && quoteIndex < end; quoteIndex = text.indexOf('"', quoteIndex + 1))
      isQuoted = !isQuoted;
    nonEmptyLine.lastIndex = end + 1;
    if (!isQuoted && nonEmptyLine.test(text)) rowCount++;
  }
  return rowCount > limit;
}
