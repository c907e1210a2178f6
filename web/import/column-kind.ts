import { isBinaryColumn, isCodeColumn, isIntegerColumn, isIntegerText } from './codes.ts';
import { getNameHint } from './column-names.ts';
import { type ColumnProfile, countDistinctValues, isEveryValue, listNumberTexts } from './column-profile.ts';
import { containsNumber } from './end-bands.ts';
import { MAX_INVALID_FRACTION } from './notation.ts';
import type { DecimalMarkHints } from './number-column.ts';
import type { Entry } from './raw-column.ts';
import { getSpellingKey } from './spelling.ts';

/**
 * `codes` are categories that look like numbers. Of the number kinds, an `identifier` names its row, a `quantity`
 * does not even if its values are consecutive, and for `number` the core decides.
 */
export type InferredKind = 'number' | 'identifier' | 'quantity' | 'codes' | 'category';

/** With more distinct integers than this, a column that also has words is a number column. */
const MAX_CODE_COUNT = 9;
const MAX_STATUS_COUNT = 20;
const MIN_IDENTIFIER_DISTINCT_SHARE = 0.9;

const isYear = (value: number) => value >= 1800 && value <= 2100;
const isRoundAmount = (text: string) => /^[1-9]\d*[05]0$/.test(text);

/** The kind of a column that does not hold dates. */
export function inferKind(column: ColumnProfile, hints: DecimalMarkHints): InferredKind {
  const { requestedKind, name, words, numberCellCount } = column;
  const hint = getNameHint(name);
  if (!requestedKind) {
    if (numberCellCount === 0) return 'category';
    if (isCodeColumn(column, hints)) return 'codes';
    if (hint === 'identifier' && isIntegerColumn(column) && !isBinaryColumn(column)) {
      if (words.length > 0) return 'category';
      // A million identifiers take far less memory as numbers.
      return countDistinctValues(column) >= MIN_IDENTIFIER_DISTINCT_SHARE * numberCellCount
        ? 'identifier'
        : 'codes';
    }
    if (words.length > 0 && !isNumericDespiteWords(column)) return 'category';
  } else if (requestedKind !== 'number') return 'category';
  return hint === 'quantity' || isEveryValue(column, isYear) ? 'quantity' : 'number';
}

/** Whether `words` are a few statuses, such as "Declined", beside `distinctValueCount` numbers or dates. */
export function areStatusWords(words: Entry[], distinctValueCount: number): boolean {
  if (words.length > 5 * MAX_STATUS_COUNT || words.some(({ text }) => /\d/.test(text))) return false;
  const statusCount = new Set(words.map(({ text }) => getSpellingKey(text))).size;
  return statusCount <= MAX_STATUS_COUNT && distinctValueCount >= 3 * statusCount;
}

function isNumericDespiteWords(column: ColumnProfile): boolean {
  const { name, words, numberCellCount, boundCellCount, wordCellCount } = column;
  if (words.some(containsNumber)) return false;
  const areWordsRare =
    wordCellCount <= MAX_INVALID_FRACTION * (numberCellCount + boundCellCount + wordCellCount);
  const texts = listNumberTexts(column);
  if (texts && areFewCodes(texts, numberCellCount)) return areWordsRare && getNameHint(name) === 'quantity';
  if (areWordsRare || (wordCellCount === 1 && numberCellCount >= 3)) return true;
  return areStatusWords(words, texts?.length ?? Number.POSITIVE_INFINITY);
}

/** A few integers that repeat, such as 1 and 2, unless they are amounts such as 500 and 1000. */
function areFewCodes(texts: string[], cellCount: number): boolean {
  const areAmounts = texts.some(isRoundAmount) && texts.every((text) => text === '0' || isRoundAmount(text));
  return (
    texts.length <= MAX_CODE_COUNT &&
    cellCount >= 2 * texts.length &&
    texts.every(isIntegerText) &&
    !areAmounts
  );
}
