/** Classifies the rows just below the header. Being unlike the other rows is not evidence: a rare person is too. */
import { isMissingNumber } from './missing.ts';
import { parseNumber } from './numbers.ts';
import { countWords } from './profile.ts';
import { getText, type Row } from './rows.ts';
import { getSpellingKey } from './spelling.ts';

export interface Subheadings {
  subheadings: Row[];
  /** The next row, if it could be either a subheading or a record. */
  ambiguousSubheading?: Row;
}

type Classification = 'subheading' | 'ambiguous' | 'record';

/** The third header row of a Qualtrics export. */
const IMPORT_ID = /^\{"ImportId":/;
const VARIABLE_CODE = /^[a-z]{1,3}_?\d/i;
const UNIT =
  /^(?:[([].*[)\]]|-+|(?:in )?(?:[%#\p{Sc}]|usd|eur|gbp|euros?|dollars?|pounds?|(?:year|yr|month|week|day|hour|hr|minute|min|second|point|pt|unit|mile)s?|[kcm]?[mg]|lbs?|percent|count|number|numeric|integer|text|date|y(?:es)?\/no?))$/iu;
const QUESTION =
  /\p{L}.*\?$|^(?:who|what|which|when|where|how)\b|^(?:open-ended )?response$|please specify/iu;
/** What a record has in place of a value, or of an exact number. */
const NON_RESPONSE =
  /^\(?(?:unk|with(?:held|dr)|refused|declined|prefer|pending|missing|absent|blank|none\b|not?\b|don.t|tb[acd]\b)|^(?:[<>≤≥~]|under|over|about) ?\d|^\d+ ?(?:\+|- ?\d|or )/i;
const MAX_NON_RESPONSE_WORD_COUNT = 5;

export const isNonResponse = (text: string) =>
  NON_RESPONSE.test(text) && countWords(text) <= MAX_NON_RESPONSE_WORD_COUNT;

/** `isSingleHeader` rules out a second row of names, but not a row of units. */
export function findSubheadings(
  header: Row,
  rowsBelow: Row[],
  numericColumns: number[],
  isSingleHeader: boolean,
): Subheadings {
  const importIdIndex = rowsBelow
    .slice(0, 2)
    .findIndex(({ cells }) => cells.some((cell) => IMPORT_ID.test(cell)));
  if (importIdIndex >= 0) return { subheadings: rowsBelow.slice(0, importIdIndex + 1) };

  const subheadings: Row[] = [];
  for (const [index, row] of rowsBelow.slice(0, 3).entries()) {
    const records = rowsBelow.slice(index + 1);
    const classification = classifyRow(row, header, records, numericColumns, isSingleHeader);
    if (classification === 'ambiguous') return { subheadings, ambiguousSubheading: row };
    if (classification === 'record') break;
    subheadings.push(row);
  }
  return { subheadings };
}

const toComparisonKey = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function classifyRow(
  row: Row,
  header: Row,
  records: Row[],
  numericColumns: number[],
  isSingleHeader: boolean,
): Classification {
  if (row.continuesMerge) return 'subheading';
  const cells = row.cells
    .map((_, index) => ({ index, text: getText(row, index), isNumeric: numericColumns.includes(index) }))
    .filter(({ text }) => text !== '');
  const isValue = ({ index, text, isNumeric }: (typeof cells)[number]) =>
    (isNumeric && parseNumber(text)) ||
    isNonResponse(text) ||
    records.some((record) => getSpellingKey(getText(record, index)) === getSpellingKey(text));
  if (records.length === 0 || cells.some((cell) => !/^-+$/.test(cell.text) && isValue(cell))) return 'record';

  const unitCount = cells.filter(({ text }) => UNIT.test(text)).length;
  const isRule = cells.every(({ text }) => /^-{3,}$/.test(text));
  if (isRule || (unitCount === cells.length && numericColumns.length > 0)) return 'subheading';
  const wordCount = cells.filter(({ text, isNumeric }) => isNumeric && !isMissingNumber(text)).length;
  const hasOnlyUnits = cells.every(({ text, isNumeric }) => isNumeric || UNIT.test(text));
  if (hasOnlyUnits && wordCount >= 2) return unitCount > 0 ? 'subheading' : 'ambiguous';
  if (isSingleHeader) return 'record';

  const nameCount = cells.filter(
    ({ index, text }) =>
      QUESTION.test(text) ||
      (UNIT.test(text) && !isMissingNumber(text)) ||
      toComparisonKey(text) === toComparisonKey(getText(header, index)),
  ).length;
  if (nameCount >= 2 && nameCount >= cells.length / 2) return 'subheading';
  const unseenCategoryCount = cells.filter(
    ({ index, isNumeric }) =>
      !isNumeric && new Set(records.map((record) => getText(record, index))).size < records.length / 3,
  ).length;
  // A header of codes, blanks or repeated group names needs a second row to explain it.
  const names = cells.filter(({ index }) => index > 0).map(({ index }) => getText(header, index));
  const isHeaderIncomplete =
    names.includes('') ||
    names.every((name) => VARIABLE_CODE.test(name)) ||
    cells.some(({ index }) => index > 0 && getText(header, index) === getText(header, index - 1));
  const hasHeadingEvidence = nameCount > 0 || wordCount > 0 || isHeaderIncomplete;
  const isUnlikeRecords = wordCount === numericColumns.length && wordCount + unseenCategoryCount >= 2;
  return hasHeadingEvidence && isUnlikeRecords ? 'ambiguous' : 'record';
}
