/** Distinguishes notes and section headings from records that are mostly blank. */
import { countWords, isSparse, type ProfiledCell, type TableProfile } from './profile.ts';
import { getFirstText, getText, isFilled, type Row } from './rows.ts';
import { isNonResponse } from './subheadings.ts';
import { LABEL_WORD } from './total-labels.ts';

export type RowClass = 'record' | 'ambiguous' | 'summary';

const NOTE_MARKER = /^(?:```|[#*]+(?:\s|\p{L}+\s)|(?:source|note)s?:)|:$/iu;
const MIN_SENTENCE_WORD_COUNT = 3;

const hasNoteMarker = (row: Row) => NOTE_MARKER.test(getFirstText(row));
const isSentence = ({ text }: ProfiledCell) =>
  countWords(text) >= MIN_SENTENCE_WORD_COUNT && !isNonResponse(text);

/** A cheap test against the sample: false for any row that is surely a record. */
export function mayBeFootnote(row: Row, sampleProfile: TableProfile): boolean {
  if (row.isMergedAcross) return true;
  const width = sampleProfile.columns.length;
  if (row.cells.length >= width && !isSparse(row, width)) return false;
  const [first] = sampleProfile.getCells(row);
  if (first?.column.frequencies.get(first.text)?.reference) return false;
  return hasNoteMarker(row) || !sampleProfile.recognizesAnyCell(row);
}

const resemblesIdentifier = ({ text, column }: ProfiledCell) =>
  column.isFreeText && countWords(text) <= column.maxWordCount;
const isWordAmongNumberedIdentifiers = (cells: ProfiledCell[]) =>
  cells.length === 1 && cells.every(({ text, column }) => !column.hasDigitlessText && !/\d/.test(text));
const isInNumericColumn = ({ value, column }: ProfiledCell) => column.isNumeric && !Number.isNaN(value);

/** Whether a row that passed `mayBeFootnote` has nothing that a record has. */
export function isUnlikeRecords(row: Row, profile: TableProfile): boolean {
  if (row.isMergedAcross) return true;
  const cells = profile.getCells(row);
  return (
    !cells.every((cell) => isInNumericColumn(cell) || isNonResponse(cell.text)) &&
    (!cells.some(resemblesIdentifier) || isWordAmongNumberedIdentifiers(cells)) &&
    !profile.recognizesAnyCell(row)
  );
}

/**
 * Whether a row near the end, which may be too full for `mayBeFootnote`, reads like a note or a second table: phrases
 * where the table has categories or numbers or, after a blank line, blanks beside a value of the wrong kind.
 */
export function mayBeWideFootnote(row: Row, isDetached: boolean, profile: TableProfile): boolean {
  const cells = profile.getCells(row);
  const isUnique = ({ text, value, column }: ProfiledCell) =>
    Number.isNaN(value) ? (column.frequencies.get(text)?.total ?? 0) <= 1 : !column.isNumeric;
  const mismatchedCells = cells.filter(
    (cell) => isUnique(cell) && !cell.column.isFreeText && !isNonResponse(cell.text),
  );
  const hasBlank = profile.columns.some((_, index) => getText(row, index) === '');
  if (
    isDetached &&
    hasBlank &&
    mismatchedCells.some(({ text, value }) => !Number.isNaN(value) || countWords(text) > 1)
  )
    return true;
  const phraseCount = mismatchedCells.filter(({ text }) => countWords(text) > 1).length;
  return (
    cells.every(isUnique) &&
    (mismatchedCells.some(isSentence) || (phraseCount > 0 && LABEL_WORD.test(getFirstText(row))))
  );
}

/**
 * Classifies the rows at the end of a table that passed `mayBeFootnote`. `firstDetachedLine` is the first of their
 * lines that follows a blank line or a total. `getProfile` scans the table, so it is called only when needed.
 */
export function classifyFootnotes(
  rows: Row[],
  firstDetachedLine: number,
  getProfile: () => TableProfile,
): RowClass[] {
  const classes = rows.map((row): RowClass => {
    const isDetached = row.line >= firstDetachedLine;
    if (hasNoteMarker(row) || row.isMergedAcross) return 'summary';
    const cells = getProfile().getCells(row);
    const isOutsideTable = row.cells.findIndex(isFilled) >= getProfile().columns.length;
    if (isOutsideTable) return isDetached ? 'summary' : 'ambiguous';
    if (isUnlikeRecords(row, getProfile()))
      return isDetached && cells.some(isSentence) ? 'summary' : 'ambiguous';
    // After a blank line, "Page 1" is as likely as a name.
    return isDetached && cells.some(resemblesIdentifier) && !getProfile().recognizesAnyCell(row)
      ? 'ambiguous'
      : 'record';
  });
  // Only rows after the last record are below the table.
  classes.fill('record', 0, classes.lastIndexOf('record') + 1);

  // Phrases longer than any value, in several rows and columns, are not a coincidence of rare values.
  const ambiguousRows = rows.filter((_, index) => classes[index] === 'ambiguous');
  const cells = ambiguousRows.flatMap((row) => getProfile().getCells(row));
  const isProse =
    ambiguousRows.length > 2 &&
    new Set(cells.map(({ index }) => index)).size > 2 &&
    cells.every(({ text, column }) => countWords(text) > column.maxWordCount);
  return classes.map((rowClass) => (isProse && rowClass === 'ambiguous' ? 'summary' : rowClass));
}
