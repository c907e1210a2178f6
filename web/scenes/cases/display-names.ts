// Display names for the columns, groups and categories of the built-in datasets.
import { formatList } from '../../i18n/formatters.ts';
import type { Case, CaseMessages, GroupValues } from './case.ts';
import censusValues from './messages/censusValues.gen.ts';
import columnNames from './messages/columns.gen.ts';
import datasets from './messages/datasets.gen.ts';
import groupNames from './messages/groups.gen.ts';

export { default as learnerNames } from './messages/learners.gen.ts';

const findMessage = <Message>(messages: Record<string, Message>, key: string): Message | undefined =>
  Object.hasOwn(messages, key) ? messages[key] : undefined;

/** For a category value, which is data and has no message. */
export const capitalizeValue = (value: string): string =>
  value.replace(/^./, (letter) => letter.toUpperCase());

export const formatColumnName = (column: string): string => findMessage(columnNames, column)?.label ?? column;

export const formatColumnInSentence = (column: string): string =>
  findMessage(columnNames, column)?.inSentence ?? column;

export const createColumnOptions = <Column extends keyof typeof columnNames>(columns: readonly Column[]) =>
  Object.fromEntries(columns.map((column) => [column, formatColumnName(column)])) as Record<Column, string>;

/** `columns` of `dataset` as a list inside a sentence. */
export const formatColumnList = ({ messages: datasetMessages }: Case, columns: readonly string[]): string =>
  formatList(columns.map(datasetMessages.formatColumnInSentence ?? datasetMessages.formatColumnName));

function formatGroupName(values: GroupValues): string {
  const names = values
    .map(String)
    .map(
      (value, index) =>
        findMessage(groupNames, value)?.label ?? (index === 0 ? capitalizeValue(value) : value),
    );
  return formatList(names, 'comma');
}

export function formatGroupInSentence(values: GroupValues): string {
  const names = values
    .map(String)
    .map((value) => findMessage(groupNames, value)?.inSentence ?? value.toLowerCase());
  return formatList(names, 'comma');
}

/** A coarsened `value` is two codes separated by a slash. */
const formatCensusCategory = (value: string) =>
  value.replace(
    /[\w-]+/g,
    (code) => findMessage(censusValues, code) ?? code.replaceAll('-', ' ').toLowerCase(),
  );

const formatters = {
  formatColumnName,
  formatColumnInSentence,
  formatGroupName,
};

export const caseMessages = {
  loans: { ...formatters, ...datasets.loans },
  hiring: { ...formatters, ...datasets.hiring },
  census: { ...formatters, ...datasets.census, formatCategory: formatCensusCategory },
} satisfies Record<string, CaseMessages>;
