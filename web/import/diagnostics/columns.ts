// Errors and remarks about a table's size, its columns and their values.

import { formatUngrouped } from '../../i18n/number-format.ts';
import { BiasLabError } from '../error.ts';
import messages from '../messages/columns.gen.ts';
import type { ReadOptions } from '../types.ts';
import { createRemark, formatTruncatedList, quoteText, type SourceLocation } from './format.ts';

/** The spellings of one value. */
export interface Merge {
  label: string;
  others: string[];
}

function formatMerge({ label, others }: Merge): string {
  const [first = '', second = '', third = ''] = others.slice(0, 3).map(quoteText);
  return messages.merge({ spellingCount: others.length, first, second, third, label: quoteText(label) });
}

export const createColumnCountError = (columnCount: number, limit: number) =>
  new BiasLabError('limit', messages.columnCount({ columnCount, limit }));

export const createRowCountError = (limit: number, columnCount: number) =>
  new BiasLabError('limit', messages.rowCount({ limit, columnCount }));

export const createNoRowsError = () => new BiasLabError('file', messages.noRows, 'header');

export const createUnknownColumnError = (option: keyof ReadOptions, name: string, names: string[]) =>
  new BiasLabError(
    'column',
    messages.unknownColumn({
      column: quoteText(name),
      columns: formatTruncatedList(names.map(quoteText), 20),
    }),
    option,
  );

export const createConflictingKindsError = (option: keyof ReadOptions, name: string) =>
  new BiasLabError('setting', messages.conflictingKinds({ column: quoteText(name) }), option);

export const createUnnamedColumnRemark = (position: number, column: string) =>
  createRemark(messages.unnamedColumn({ position, column }));

export const createDuplicateNameRemark = (position: number, duplicateName: string, column: string) =>
  createRemark(messages.duplicateName({ position, duplicateName, column }));

export const createEmptyColumnRemark = (column: string) => createRemark(messages.emptyColumn({ column }));

export const createMissingMarkersRemark = (column: string, cellCount: number, texts: string[]) =>
  createRemark(
    messages.missingMarkers({ column, cellCount, texts: formatTruncatedList(texts.map(quoteText)) }),
  );

export const createNaCodeRemark = (column: string) => createRemark(messages.naCode({ column }), 'missing');

export const createMergedSpellingsRemark = (column: string, merges: Merge[]) =>
  createRemark(
    messages.mergedSpellings({
      column,
      merges: formatTruncatedList(merges.slice(0, 3).map(formatMerge), 3, merges.length),
    }),
  );

export const createNonNumericCellsRemark = (
  column: string,
  cellCount: number,
  example: string,
  location: SourceLocation,
) =>
  createRemark(
    messages.nonNumericCells({ column, cellCount, example: quoteText(example), ...location }),
    'categories',
  );

export const createMixedColumnRemark = (
  column: string,
  cellCount: number,
  example: string,
  location: SourceLocation,
) =>
  createRemark(
    messages.mixedColumn({ column, cellCount, example: quoteText(example), ...location }),
    'numbers',
  );

export const createCodeColumnRemark = (column: string, example: string) =>
  createRemark(messages.codeColumn({ column, example: quoteText(example) }), 'numbers');

export const createCensoredCellsRemark = (column: string, cellCount: number, texts: string[]) =>
  createRemark(
    messages.censoredCells({ column, cellCount, texts: formatTruncatedList(texts.map(quoteText)) }),
    'categories',
  );

export const createNumberNotationRemark = (column: string, example: string, value: number) =>
  createRemark(
    messages.numberNotation({ column, example: quoteText(example), value: formatUngrouped(value) }),
  );

export const createAssumedDecimalMarkRemark = (column: string, example: string, value: number) =>
  createRemark(
    messages.assumedDecimalMark({ column, example: quoteText(example), value: formatUngrouped(value) }),
    'decimal',
  );

export const createPossibleCodeRemark = (column: string, example: string) =>
  createRemark(messages.possibleCode({ column, example: quoteText(example) }), 'categories');

export const createAmbiguousNumberError = (column: string, example: string, location: SourceLocation) =>
  new BiasLabError(
    'file',
    messages.ambiguousNumber({ column, example: quoteText(example), ...location }),
    'decimal',
  );

export const createDecimalMarkError = (
  column: string,
  example: string,
  location: SourceLocation,
  mark: string,
  isMarkRequested: boolean,
) =>
  new BiasLabError(
    'file',
    messages.decimalMark({ column, example: quoteText(example), mark, ...location }),
    isMarkRequested ? 'decimal' : 'categories',
  );

export const createMixedUnitsError = (
  column: string,
  reference: string,
  example: string,
  location: SourceLocation,
) =>
  new BiasLabError(
    'file',
    messages.mixedUnits({
      column,
      reference: quoteText(reference),
      example: quoteText(example),
      ...location,
    }),
    'categories',
  );

export const createDateNotationRemark = (column: string, example: string, date: string, isNumber: boolean) =>
  createRemark(
    messages.dateNotation({ column, example: quoteText(example), date }),
    isNumber ? 'numbers' : 'categories',
  );

export const createAmbiguousDateRemark = (column: string, example: string, location: SourceLocation) =>
  createRemark(messages.ambiguousDate({ column, example: quoteText(example), ...location }), 'dateOrder');

export const createNonDateCellsRemark = (
  column: string,
  cellCount: number,
  example: string,
  location: SourceLocation,
) =>
  createRemark(
    messages.nonDateCells({ column, cellCount, example: quoteText(example), ...location }),
    'categories',
  );

export const createPossibleDateRemark = (column: string, example: number, date: string) =>
  createRemark(messages.possibleDate({ column, example, date }), 'dates');
