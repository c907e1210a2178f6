import { formatList } from '../../i18n/formatters.ts';
import { isolateText } from '../../i18n/user-text.ts';
import messages from '../messages/values.gen.ts';
import type { BinaryColumn } from '../study/types.ts';

/** A value or column name from the user's table, in quotation marks and isolated for direction. */
export const quoteValue = (value: string | number | null) => messages.quoted({ text: isolateText(value) });

export const quoteList = (values: readonly string[], conjunction: 'and' | 'or' = 'and') =>
  formatList(values.map(quoteValue), conjunction);

export const formatRange = (min: string, max: string) => messages.range({ min, max });

/** The label of a group in a proxy test: its category, or the limits of its band. */
export function formatGroupValues(values: readonly (string | number)[]): string {
  const [first = '', last] = values.map(String);
  return last === undefined ? first : formatRange(first, last);
}

/** Missing-value codes are spelled as in the table, without digit grouping. */
export const formatMissingCodes = (codes: readonly number[]) => formatList(codes.map(String), 'or');

export const formatValuesWithColumn = (column: string, values: readonly string[]) =>
  messages.withColumn({ column, values: formatList(values, 'or') });

/** The positive values of the ground truth, always qualified by their column. */
export const quoteGroundTruth = ({ column, positive }: BinaryColumn) =>
  quoteValue(formatValuesWithColumn(column, positive));

export const removeAbsent = (texts: (string | false | null | undefined)[]) =>
  texts.filter((text): text is string => !!text);

/** A list without a conjunction. Absent fields are skipped. */
export const joinFields = (...fields: (string | false | null | undefined)[]) =>
  formatList(removeAbsent(fields), 'comma');
