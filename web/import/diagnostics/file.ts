// Errors and remarks about a file's format, encoding and sheets.

import { BiasLabError } from '../error.ts';
import messages from '../messages/file.gen.ts';
import { createRemark, formatTruncatedList, quoteText, toMegabytes } from './format.ts';

export type UnsupportedFormat = keyof typeof messages.unsupportedFormat;

const getColumnValues = (letters: string[]) => ({
  columnCount: letters.length,
  columns: formatTruncatedList(letters, 5),
});

export const createUnsupportedFormatError = (format: UnsupportedFormat) =>
  new BiasLabError('file', messages.unsupportedFormat[format]);

export const createEmptyFileError = () => new BiasLabError('file', messages.emptyFile);

export const createBinaryDataError = () => new BiasLabError('file', messages.binaryData, 'encoding');

export const createUnknownEncodingError = () =>
  new BiasLabError('file', messages.unknownEncoding, 'encoding');

export const createWrongEncodingError = (encoding: string) =>
  new BiasLabError('file', messages.wrongEncoding({ encoding }), 'encoding');

export const createDetectedEncodingRemark = (encoding: string) =>
  createRemark(messages.detectedEncoding({ encoding }), 'encoding');

export const createSpaceDelimiterRemark = () => createRemark(messages.spaceDelimiter, 'delimiter');

export const createNoSheetsError = () => new BiasLabError('setting', messages.noSheets, 'sheet');

export const createDamagedWorkbookError = () => new BiasLabError('file', messages.damagedWorkbook);

export const createEmptySheetError = (name: string) =>
  new BiasLabError('file', messages.emptySheet({ sheet: quoteText(name) }), 'sheet');

export const createUnknownSheetError = (sheet: string | number, names: string[]) =>
  new BiasLabError(
    'file',
    messages.unknownSheet({
      sheet: quoteText(String(sheet)),
      sheets: formatTruncatedList(names.map(quoteText), 20),
    }),
    'sheet',
  );

export const createSelectedSheetRemark = (name: string, otherNames: string[]) =>
  createRemark(
    messages.selectedSheet({
      sheet: quoteText(name),
      otherSheets: formatTruncatedList(otherNames.map(quoteText)),
    }),
    'sheet',
  );

export const createHiddenSheetRemark = (name: string) =>
  createRemark(messages.hiddenSheet({ sheet: quoteText(name) }), 'sheet');

export const createHiddenColumnsRemark = (letters: string[], isExcluded: boolean) =>
  createRemark(messages.hiddenColumns({ ...getColumnValues(letters), isExcluded }), 'hiddenColumns');

export const createConvertedDurationsRemark = (letters: string[]) =>
  createRemark(messages.convertedDurations(getColumnValues(letters)));

export const createUncalculatedFormulaError = (address: string) =>
  new BiasLabError('file', messages.uncalculatedFormula({ address }));

export const createUnzippedSizeError = (byteCount: number, maxByteCount: number) =>
  new BiasLabError(
    'limit',
    messages.unzippedSize({ size: toMegabytes(byteCount), limit: toMegabytes(maxByteCount) }),
  );

export const createCellCountError = (limit: number) =>
  new BiasLabError('limit', messages.cellCount({ limit }), 'sheet');

export const createCellLengthError = (address: string, limit: number) =>
  new BiasLabError('limit', messages.cellLength({ address, limit }));
