import { getBoundValue } from './bounds.ts';
import { classifyEntries, collectCellTexts } from './cell-texts.ts';
import { type ColumnProfile, type Diagnostics, reportMarkers } from './column-profile.ts';
import type { NumberColumnData } from './columns.ts';
import {
  createAmbiguousNumberError,
  createAssumedDecimalMarkRemark,
  createCensoredCellsRemark,
  createDecimalMarkError,
  createMixedUnitsError,
  createNonNumericCellsRemark,
  createNumberNotationRemark,
  createPossibleCodeRemark,
} from './diagnostics/columns.ts';
import { findProvenMark, isAmbiguous } from './numbers.ts';
import { PLAIN } from './raw-column.ts';
import type { DecimalMark } from './types.ts';

export interface DecimalMarkHints {
  /** The `decimal` option, which overrides inference. */
  requested: DecimalMark | undefined;
  /** The mark for a column in which no number determines one. */
  fallback: DecimalMark | undefined;
}

/** The decimal mark of the column's first unambiguous number. */
export function findColumnMark({ formattedNumbers }: ColumnProfile): DecimalMark | undefined {
  const evidence = formattedNumbers.find(({ parsed }) => findProvenMark(parsed));
  return evidence && findProvenMark(evidence.parsed);
}

export function buildNumberColumn(
  column: ColumnProfile,
  hints: DecimalMarkHints,
  diagnostics: Diagnostics,
): NumberColumnData {
  const { name, raw, formattedNumbers, words } = column;
  const mark = hints.requested ?? findColumnMark(column) ?? assumeMark(column, hints.fallback, diagnostics);
  checkUnits(column, diagnostics);

  const unit = formattedNumbers.find(({ parsed }) => parsed.unit)?.parsed.unit;
  const valueByCode = new Float64Array(raw.entries.length + 1).fill(Number.NaN);
  for (const { entry, parsed, kind } of formattedNumbers) {
    if (Number.isNaN(parsed[mark])) {
      throw createDecimalMarkError(
        name,
        entry.text,
        diagnostics.locateRow(entry.firstRow),
        mark,
        !!hints.requested,
      );
    }
    valueByCode[entry.code] = kind ? getBoundValue(kind, parsed[mark], parsed.unit) : parsed[mark];
  }
  const bounds = formattedNumbers.flatMap(({ entry, parsed, kind }) =>
    kind ? { entry, kind, bound: parsed[mark] } : [],
  );
  const cellTexts = collectCellTexts(
    column,
    [...classifyEntries(column.markers, 'marker'), ...classifyEntries(words, 'word'), ...bounds],
    diagnostics,
  );

  reportNotation(column, mark, diagnostics);
  reportMarkers(name, column.markers, diagnostics);
  const { remarks, locateRow } = diagnostics;
  const word = words.find(({ text }) => /\d/.test(text)) ?? words[0];
  if (word)
    remarks.push(
      createNonNumericCellsRemark(name, column.wordCellCount, word.text, locateRow(word.firstRow)),
    );
  const boundTexts = cellTexts.texts?.flatMap(({ text, bound }) => (bound === undefined ? [] : text)) ?? [];
  if (boundTexts.length > 0) remarks.push(createCensoredCellsRemark(name, column.boundCellCount, boundTexts));
  return { name, kind: 'number', values: raw.resolveNumbers(valueByCode), unit, ...cellTexts };
}

function assumeMark(
  { name, formattedNumbers }: ColumnProfile,
  fallback: DecimalMark | undefined,
  diagnostics: Diagnostics,
): DecimalMark {
  const ambiguousNumber = formattedNumbers.find(({ parsed }) => isAmbiguous(parsed));
  if (!ambiguousNumber) return '.';
  const { entry, parsed } = ambiguousNumber;
  if (!fallback) throw createAmbiguousNumberError(name, entry.text, diagnostics.locateRow(entry.firstRow));
  diagnostics.remarks.push(createAssumedDecimalMarkRemark(name, entry.text, parsed[fallback]));
  return fallback;
}

/** Throws on mixed units. $5 with a unitless 7 is valid; $5 with €7, or 5% with a unitless 7, is not. */
function checkUnits({ name, raw, formattedNumbers }: ColumnProfile, diagnostics: Diagnostics): void {
  const reference = formattedNumbers.find(({ parsed }) => parsed.unit);
  if (!reference) return;
  const { unit } = reference.parsed;
  const createUnitError = (text: string, row: number) =>
    createMixedUnitsError(name, reference.entry.text, text, diagnostics.locateRow(row));

  const mismatch = formattedNumbers.find(
    ({ parsed }) => parsed.unit !== unit && (parsed.unit || unit === '%'),
  );
  if (mismatch) throw createUnitError(mismatch.entry.text, mismatch.entry.firstRow);
  if (unit !== '%') return;
  const unitlessRow = raw.codes
    .subarray(0, raw.rowCount)
    .findIndex((code, row) => code === PLAIN && raw.numbers[row] !== 0);
  if (unitlessRow >= 0) throw createUnitError(String(raw.numbers[unitlessRow]), unitlessRow);
}

function reportNotation(
  { name, formattedNumbers, requestedKind }: ColumnProfile,
  mark: DecimalMark,
  { remarks }: Diagnostics,
): void {
  const formattedNumber = formattedNumbers.find(
    ({ entry, parsed, kind }) => !kind && Number(entry.text) !== parsed[mark],
  );
  if (formattedNumber)
    remarks.push(createNumberNotationRemark(name, formattedNumber.entry.text, formattedNumber.parsed[mark]));
  // A number keeps neither leading zeros nor more than fifteen digits.
  const code = formattedNumbers.find(({ entry }) => /^(?:0\d+|\d{16,})$/.test(entry.text));
  if (code && !requestedKind) remarks.push(createPossibleCodeRemark(name, code.entry.text));
}
