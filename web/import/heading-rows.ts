/** Finds rows of other column names among the records: a translated header, or that of an appended table. */
import type { CategoryColumnData, ColumnData } from './columns.ts';
import { getSpellingKey } from './spelling.ts';
import { isNonResponse } from './subheadings.ts';

/** Fewer rows do not show which values are usual. */
const MIN_ROW_COUNT = 12;
const MIN_ROWS_PER_CATEGORY = 3;
const NAME_PREFIX_LENGTH = 3;

const getNamePrefix = (text: string) => getSpellingKey(text).slice(0, NAME_PREFIX_LENGTH);
const isCapitalized = (text: string) => /^\p{Lu}\p{Ll}/u.test(text);

/**
 * The indices of the rows with a word in every number column and a value of their own in every category column. A
 * rare person can have that too, so a cell must also resemble its column's name, unless several numbers are words.
 */
export function findHeadingRows(columns: ColumnData[], rowCount: number): number[] {
  const numbers = columns.filter((column) => column.kind === 'number');
  if (rowCount < MIN_ROW_COUNT || numbers.some(({ texts }) => !texts)) return [];
  const categories = columns
    .filter((column) => column.kind === 'category')
    .filter(({ labels }) => labels.length > 1 && labels.length * MIN_ROWS_PER_CATEGORY <= rowCount);
  const checkedColumns = [...numbers, ...categories];
  if (checkedColumns.length < 2) return [];

  const getText = (column: ColumnData, row: number) => {
    if (column.kind === 'category') return column.labels[column.codes[row] ?? -1];
    const cellText = column.texts?.[column.textCodes?.[row] ?? -1];
    return cellText?.kind === 'word' ? cellText.text : undefined;
  };
  const labelCounts = categories.map(countLabels);
  const rows: number[] = [];
  for (let row = 0; row < rowCount; row++) {
    if (!categories.every(({ codes }, index) => labelCounts[index]?.[codes[row] ?? -1] === 1)) continue;
    if (!checkedColumns.every((column) => !isNonResponse(getText(column, row) ?? 'blank'))) continue;
    const resemblesName = (column: ColumnData) => {
      const text = getText(column, row) ?? '';
      if (getNamePrefix(text) === getNamePrefix(column.name)) return true;
      const isOnlyCapitalized =
        column.kind === 'category' && column.labels.filter(isCapitalized).length === 1;
      return row === 0 && isOnlyCapitalized && isCapitalized(text);
    };
    if ((numbers.length > 1 && categories.length > 0) || checkedColumns.some(resemblesName)) rows.push(row);
  }
  return rows;
}

function countLabels({ codes, labels }: CategoryColumnData): Uint32Array {
  const counts = new Uint32Array(labels.length);
  for (const code of codes) if (code >= 0) counts[code] = (counts[code] ?? 0) + 1;
  return counts;
}
