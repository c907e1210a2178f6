/** Distinguishes a row whose trailing blank cells were omitted from one that lost a delimiter or was truncated. */
import type { ProfiledCell, TableProfile } from './profile.ts';
import { getNumber, type Row } from './rows.ts';

/** This many short rows show that the file's writer omits trailing blank cells. */
const MIN_PATTERN_ROW_COUNT = 3;
const MAX_JOINED_LENGTH = 60;
const DELIMITER = /[,;\t|]/;

/** `shortRowCounts` is the number of short rows of each width. */
export function isMisaligned(row: Row, profile: TableProfile, shortRowCounts: Map<number, number>): boolean {
  const cells = profile.getCells(row);
  const missingCount = profile.columns.length - row.cells.length;
  if (cells.some((cell) => belongsToLaterColumn(cell, profile, missingCount) || joinsTwoCells(cell, profile)))
    return true;
  const unseenCells = cells.filter(({ text, value, column }) => !column.recognizesCell(text, value));
  const isAllUnseen = cells.length > 0 && unseenCells.length === cells.length;
  if (isAllUnseen && cells.some(({ text }) => DELIMITER.test(text))) return true;
  if (isAllUnseen) return (shortRowCounts.get(row.cells.length) ?? 0) < MIN_PATTERN_ROW_COUNT;
  const shortRowCount = [...shortRowCounts.values()].reduce((sum, count) => sum + count, 0);
  if (shortRowCount >= MIN_PATTERN_ROW_COUNT) return false;
  return unseenCells.some(({ value, column }) => !(column.isFreeText && Number.isNaN(value)));
}

function belongsToLaterColumn(
  { index, text, value, column }: ProfiledCell,
  profile: TableProfile,
  missingCount: number,
) {
  const laterColumns = profile.columns.slice(index + 1, index + 1 + missingCount);
  if (!Number.isNaN(value))
    return (
      !column.recognizesCell(text, value) &&
      laterColumns.some((laterColumn) => laterColumn.isNumeric && laterColumn.recognizesCell(text, value))
    );
  const { total = 1, reference = 0 } = column.frequencies.get(text) ?? {};
  if (reference > 0) return false;
  return laterColumns.some(({ frequencies }) => {
    if ((frequencies.get(text)?.reference ?? 0) < total) return false;
    // Two columns of yes and no have the same values, so a value is no evidence of either.
    return ![...column.frequencies].some(([other, counts]) => counts.reference > 0 && frequencies.has(other));
  });
}

/** True of "woman;yes" or "womanyes" in a column of genders that precedes a column of decisions. */
function joinsTwoCells({ index, text, value, column }: ProfiledCell, profile: TableProfile): boolean {
  const nextColumn = profile.columns[index + 1];
  if (!nextColumn || text.length > MAX_JOINED_LENGTH || !Number.isNaN(value)) return false;
  if (column.frequencies.get(text)?.reference) return false;
  for (let offset = 1; offset < text.length; offset++) {
    const isAtDelimiter = DELIMITER.test(text.charAt(offset - 1));
    if (column.isFreeText && !isAtDelimiter) continue;
    const parts = [
      text.slice(0, isAtDelimiter ? offset - 1 : offset).trim(),
      text.slice(offset).trim(),
    ] as const;
    const getValue = (part: number) => getNumber({ line: 0, cells: [...parts] }, part, profile.decimalMark);
    const isLeftValid = column.isFreeText || column.recognizesCell(parts[0], getValue(0));
    if (isLeftValid && nextColumn.recognizesCell(parts[1], getValue(1))) return true;
  }
  return false;
}

/** For a short last row with no line terminator: whether other rows end as it does. */
export function endsLikeOtherRows(
  row: Row,
  profile: TableProfile,
  shortRowCounts: Map<number, number>,
): boolean {
  const lastCell = profile.getCells(row).at(-1);
  return (
    (shortRowCounts.get(row.cells.length) ?? 0) >= MIN_PATTERN_ROW_COUNT &&
    lastCell?.index === row.cells.length - 1 &&
    lastCell.column.recognizesCell(lastCell.text, lastCell.value)
  );
}

/** The common value of which the row's last cell is a prefix, if no other row has that prefix as its value. */
export function findUntruncatedValue(row: Row, profile: TableProfile): string | undefined {
  const lastCell = profile.getCells(row).at(-1);
  if (lastCell?.index !== row.cells.length - 1 || !Number.isNaN(lastCell.value)) return undefined;
  const { text, column } = lastCell;
  if ((column.frequencies.get(text)?.total ?? 0) > 1) return undefined;
  const isCompletion = (other: string) => other.startsWith(text) && /^\p{L}/u.test(other.slice(text.length));
  return [...column.frequencies].find(
    ([other, { total }]) => total >= MIN_PATTERN_ROW_COUNT && isCompletion(other),
  )?.[0];
}
