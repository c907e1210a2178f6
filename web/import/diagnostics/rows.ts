// Errors and remarks about the rows of a table.

import { formatUngrouped } from '../../i18n/number-format.ts';
import { BiasLabError } from '../error.ts';
import messages from '../messages/rows.gen.ts';
import type { Line, ReadOptions, SkipReason } from '../types.ts';
import {
  createRemark,
  formatTruncatedList,
  type LineUnit,
  quoteText,
  type SourceLocation,
} from './format.ts';

/** The size of a set of lines, and its first few members. */
export interface LineSet {
  count: number;
  lines: Line[];
}

const OPTION_BY_SKIP_REASON: Partial<Record<SkipReason, keyof ReadOptions>> = {
  above: 'firstLine',
  units: 'header',
  below: 'lastLine',
  hidden: 'hiddenRows',
  ambiguous: 'ambiguousRows',
};

const getLineSetValues = (unit: LineUnit, { count, lines }: LineSet) => ({
  unit,
  lineCount: count,
  lines: formatTruncatedList(
    lines.map(({ line }) => formatUngrouped(line)),
    3,
    count,
  ),
  firstCell: quoteText(lines[0]?.cells.find((cell) => cell.trim())?.trim() ?? ''),
});

export const createFirstLineError = (location: SourceLocation) =>
  new BiasLabError('file', messages.firstLine(location), 'firstLine');

export const createLastLineError = (location: SourceLocation) =>
  new BiasLabError('file', messages.lastLine(location), 'lastLine');

export const createUnclosedQuoteError = (line: number) =>
  new BiasLabError('file', messages.unclosedQuote({ line }));

export const createRaggedRowError = (location: SourceLocation, cellCount: number, columnCount: number) =>
  new BiasLabError(
    'file',
    messages.raggedRow({ ...location, cellCount, columnCount }),
    location.unit === 'line' ? 'delimiter' : 'firstLine',
  );

export const createTruncatedRowError = (line: number, cellCount: number, columnCount: number) =>
  new BiasLabError('file', messages.truncatedRow({ line, cellCount, columnCount }), 'lastLine');

export const createReorderedHeaderError = (location: SourceLocation) =>
  new BiasLabError('file', messages.reorderedHeader(location), 'lastLine');

export const createTruncatedCellError = (line: number, text: string, fullText: string) =>
  new BiasLabError(
    'file',
    messages.truncatedCell({ line, text: quoteText(text), fullText: quoteText(fullText) }),
    'lastLine',
  );

export const createSkippedRemark = (reason: SkipReason, unit: LineUnit, lineSet: LineSet) =>
  createRemark(messages.skipped[reason](getLineSetValues(unit, lineSet)), OPTION_BY_SKIP_REASON[reason]);

export const createHiddenRowsError = (unit: LineUnit, lineSet: LineSet) =>
  new BiasLabError('file', messages.hiddenRows(getLineSetValues(unit, lineSet)), 'hiddenRows');

export const createIncludedHiddenRowsRemark = (unit: LineUnit, lineSet: LineSet) =>
  createRemark(messages.includedHiddenRows(getLineSetValues(unit, lineSet)), 'hiddenRows');

export const createAmbiguousRowsError = (unit: LineUnit, lineSet: LineSet) =>
  new BiasLabError('file', messages.ambiguousRows(getLineSetValues(unit, lineSet)), 'ambiguousRows');

export const createIncludedAmbiguousRowsRemark = (unit: LineUnit, lineSet: LineSet) =>
  createRemark(messages.includedAmbiguousRows(getLineSetValues(unit, lineSet)), 'ambiguousRows');

export const createShortRowsRemark = (lineSet: LineSet) =>
  createRemark(messages.shortRows(getLineSetValues('line', lineSet)));

export const createFilledLabelsRemark = (names: string[]) =>
  createRemark(messages.filledLabels({ columns: formatTruncatedList(names.map(quoteText)) }));

export const createExtraSeparatorsRemark = (lineSet: LineSet) =>
  createRemark(messages.extraSeparators(getLineSetValues('line', lineSet)));

export const createNoHeaderRemark = (location: SourceLocation) =>
  createRemark(messages.noHeader(location), 'header');

export const createAmbiguousHeaderError = (location: SourceLocation) =>
  new BiasLabError('file', messages.ambiguousHeader(location), 'header');

export const createAssumedHeaderRemark = (location: SourceLocation) =>
  createRemark(messages.assumedHeader(location), 'header');
