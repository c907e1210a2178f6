import { createSpaceDelimiterRemark } from './diagnostics/file.ts';
import { parseNumber } from './numbers.ts';
import { getModalWidth, type Row } from './rows.ts';
import { sampleRows } from './text-rows.ts';
import type { Remark } from './types.ts';

// Earlier candidates win a tie, since commas occur inside cells far more often than the others.
const CANDIDATES = ['\t', ';', '|', ','];

/** Excel's way to name the delimiter on the first line. */
export const SEP_LINE = /^"?sep=([^\w"\n])"?[,;\t ]*(?=\n|$)/i;

/** Selects the delimiter that splits the most rows consistently. Papa Parse's own detection fails on title rows. */
export function findDelimiter(text: string, remarks: Remark[]): string {
  const [best] = CANDIDATES.map((delimiter) => {
    const rows = sampleRows(text, delimiter);
    return { delimiter, rows, fraction: Math.max(getModalFraction(rows), getFractionWithinHeader(rows)) };
  }).sort((a, b) => b.fraction - a.fraction);

  if (best?.delimiter === ',' && isOneColumnOfDecimals(best.rows)) return ';';
  if (best && best.fraction >= 1 / 3) return best.delimiter;
  if (isSpaceSeparated(sampleRows(text, ' '))) {
    remarks.push(createSpaceDelimiterRemark());
    return ' ';
  }
  return best?.fraction ? best.delimiter : ',';
}

const isSplit = ({ cells, hasBrokenQuote }: Row) => cells.length > 1 && !hasBrokenQuote;

/** The fraction of rows that are split into no more cells than the first split row. Short rows count. */
function getFractionWithinHeader(rows: Row[]): number {
  const widths = rows.filter(isSplit).map(({ cells }) => cells.length);
  return widths.filter((width) => width <= (widths[0] ?? 0)).length / Math.max(1, rows.length);
}

/** The fraction of rows that are split into the modal number of cells. */
function getModalFraction(rows: Row[]): number {
  const splitRows = rows.filter(isSplit);
  const width = getModalWidth(splitRows);
  return splitRows.filter(({ cells }) => cells.length === width).length / Math.max(1, rows.length);
}

function isOneColumnOfDecimals([first, ...rest]: Row[]): boolean {
  return first?.cells.length === 1 && rest.every(({ cells }) => /^-?\d+(?:,\d+)?$/.test(cells.join()));
}

/** A single column of names or phrases also contains spaces, so a narrower table needs more evidence. */
function isSpaceSeparated(rows: Row[]): boolean {
  if (getModalFraction(rows) <= 1 / 2) return false;
  const width = getModalWidth(rows);
  if (width >= 4) return true;
  const hasNumbers = rows.some(({ cells }) => cells.some(parseNumber));
  return rows[0]?.cells.length === width && (width === 3 || hasNumbers);
}
