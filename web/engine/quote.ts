import { joinList } from '../i18n/list-format.ts';
import { isolateText } from '../i18n/user-text.ts';

/** JSON quoting keeps a name that contains a line break on one line. Numbers are not quoted. */
export const quoteValue = (value: string | number): string =>
  JSON.stringify(typeof value === 'string' ? isolateText(value) : value);

export const quoteList = (values: (string | number)[]): string => joinList(values.map(quoteValue));
