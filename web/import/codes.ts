// Recognizes categories that are written with digits: postcodes, versions and selected options.
import { endsInEntityName, getNameHint, isPostcodeAbbreviation } from './column-names.ts';
import { type ColumnProfile, countDistinctValues, isEveryValue, listNumberTexts } from './column-profile.ts';
import type { DecimalMarkHints } from './number-column.ts';
import { countCells } from './raw-column.ts';

/** Spreadsheets and pandas export the code 7 as "7.0". */
export const isIntegerText = (text: string) => /^-?\d+(?:[.,]00?)?$/.test(text);

export const isIntegerColumn = ({ raw, formattedNumbers }: ColumnProfile) =>
  formattedNumbers.every(({ entry }) => isIntegerText(entry.text)) && raw.isEveryNumber(Number.isInteger);

/** Flags such as has_id. */
export const isBinaryColumn = (column: ColumnProfile) =>
  isEveryValue(column, (value) => value === 0 || value === 1);

export function isCodeColumn(column: ColumnProfile, hints: DecimalMarkHints): boolean {
  if (column.formattedNumbers.some(({ parsed, kind }) => parsed.unit || kind)) return false;
  if (hasRecurringSpellings(column) || hasEntityNumbers(column)) return true;
  if (getNameHint(column.name) === 'quantity') return false;
  return (
    hasCodeName(column) || hasCodeDigits(column) || hasVersionNumbers(column) || hasOptionLists(column, hints)
  );
}

const isVersionText = (text: string) => /^\d+(?:\.[1-3]?\d)?$/.test(text);

/** Two spellings of one number that both recur, such as 2.1 and 2.10, or 1 and 01. */
function hasRecurringSpellings(column: ColumnProfile): boolean {
  const MAX_CODE_COUNT = 20;
  const { raw, formattedNumbers } = column;
  if (!raw.hasPaddedNumbers && formattedNumbers.length === 0) return false;
  const texts = listNumberTexts(column) ?? [];
  if (texts.length > MAX_CODE_COUNT && !(texts.every(isVersionText) && !isIntegerColumn(column)))
    return false;
  // 7.0 and 7.50 are how exports and prices write 7 and 7.5.
  const codes = texts.filter((text) => /^\d+(?:\.\d+)?$/.test(text) && !/\.(?:0|50)0*$/.test(text));
  const isRecurring = (text: string) =>
    countCells(raw.entries.filter((entry) => entry.text === text)) + raw.countNumberText(text) > 1;
  const values = codes
    .filter((text) => codes.some((other) => other !== text && Number(other) === Number(text)))
    .filter(isRecurring)
    .map(Number);
  return new Set(values).size < values.length;
}

/** A few repeating integers of one width, under a name such as "cost centre", whose last word is what they number. */
function hasEntityNumbers(column: ColumnProfile): boolean {
  const MIN_CELLS_PER_CODE = 5;
  const texts = endsInEntityName(column.name) ? (listNumberTexts(column) ?? []) : [];
  return (
    texts.length > 2 &&
    column.numberCellCount >= MIN_CELLS_PER_CODE * texts.length &&
    texts.every((text) => /^\d{3,}$/.test(text) && text.length === texts[0]?.length)
  );
}

function hasCodeName(column: ColumnProfile): boolean {
  const { name, numberCellCount } = column;
  const hint = getNameHint(name);
  // A code may have a point, as the diagnosis 250.1 does.
  if (hint === 'code') return !isBinaryColumn(column);
  if (isPostcodeAbbreviation(name)) {
    const isPostcode = (value: number) => value >= 1000 && value < 100_000;
    return (
      isIntegerColumn(column) &&
      isEveryValue(column, isPostcode) &&
      !isEveryValue(column, (value) => value % 500 === 0)
    );
  }
  if (hint !== 'entity' || !isIntegerColumn(column)) return false;
  // Two codes split the same way as numbers and as categories.
  const distinctCount = countDistinctValues(column);
  return distinctCount > 2 && numberCellCount >= 2 * distinctCount;
}

/** Digits that a number cannot keep: leading zeros, or more than fifteen. */
function hasCodeDigits(column: ColumnProfile): boolean {
  const { raw, formattedNumbers, numberCellCount } = column;
  const entries = formattedNumbers.map(({ entry }) => entry);
  if (countCells(entries.filter(({ text }) => /^\d{16,}$/.test(text))) > numberCellCount / 2) return true;
  const paddedEntries = entries.filter(({ text }) => /^0\d/.test(text));
  if (paddedEntries.length === 0 || !isIntegerColumn(column)) return false;
  // "07" in a column that also has 5 is a typing variant, not a fixed width.
  return paddedEntries.some(({ text }) => text.length > 2) || raw.isEveryNumber((value) => value >= 10);
}

/** 1.10 beside 1.1 or 1.9. Decimal numbers would be padded in every cell or in none. */
function hasVersionNumbers(column: ColumnProfile): boolean {
  const endsInTen = (text: string) => /\.[1-3]0$/.test(text);
  if (!column.raw.hasPaddedNumbers && !column.formattedNumbers.some(({ entry }) => endsInTen(entry.text)))
    return false;
  const texts = listNumberTexts(column) ?? [];
  const hasUnpaddedNeighbor = (text: string) =>
    texts.includes(text.slice(0, -1)) || (text.endsWith('.10') && texts.includes(text.replace(/10$/, '9')));
  return texts.filter(endsInTen).some(hasUnpaddedNeighbor) && texts.every(isVersionText);
}

/** "1,2" as options 1 and 2 of a multiple-choice question, and not as 1.2. */
function hasOptionLists(column: ColumnProfile, { requested, fallback }: DecimalMarkHints): boolean {
  const { formattedNumbers, words, numberCellCount } = column;
  const isList = (text: string) => /^\d\d?(?: ?[,;|] ?\d\d?)+$/.test(text);
  // These lists are no number under either decimal mark. One alone may be a typing error.
  if (countCells(words.filter(({ text }) => isList(text))) > 1) return true;
  if (requested === ',' || !formattedNumbers.some(({ entry }) => isList(entry.text))) return false;

  const texts = listNumberTexts(column) ?? [];
  const isOptionOrPair = (text: string) => /^[1-9]\d?(?:,[1-9]\d?)?$/.test(text);
  if (!texts.every(isOptionOrPair) || numberCellCount < 1.5 * texts.length) return false;
  const lastOption = Math.max(0, ...texts.filter((text) => !isList(text)).map(Number));
  const pairs = texts.filter(isList).map((text) => text.split(',').map(Number));
  const isHalfOrQuarter = ([, second = 0]: number[]) => [5, 25, 75].includes(second);
  // In a file that has decimal points, an option need not have been selected alone.
  const isSelection = ([first = 0, second = 0]: number[]) =>
    first !== second &&
    (Math.max(first, second) <= lastOption ||
      (fallback === '.' && first < second && second <= lastOption + 2));
  return lastOption > 0 && !pairs.every(isHalfOrQuarter) && pairs.every(isSelection);
}
