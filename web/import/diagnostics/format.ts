// Arguments of the reader's messages. Each message is one line, and the page, the API and the command all show it.
import { joinList } from '../../i18n/list-format.ts';
import { isolateText } from '../../i18n/user-text.ts';
import messages from '../messages/lists.gen.ts';
import type { ReadOptions, Remark } from '../types.ts';

/** Text has lines, and a sheet has rows. */
export type LineUnit = 'line' | 'row';

export interface SourceLocation {
  unit: LineUnit;
  /** Counts from 1. */
  line: number;
}

export const createRemark = (message: string, option?: keyof ReadOptions): Remark =>
  option ? { message, option } : { message };

export const toMegabytes = (byteCount: number) => Math.ceil(byteCount / 1e6);

/** Truncates `text` to 60 characters on one line. */
export const quoteText = (text: string) =>
  `"${isolateText(text.length > 60 ? `${text.slice(0, 57)}...` : text).replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')}"`;

/** The first `maxCount` of `items`, then how many more of `totalCount` there are. */
export function formatTruncatedList(items: string[], maxCount = 3, totalCount = items.length): string {
  const list = joinList(items.slice(0, maxCount));
  return totalCount > maxCount
    ? messages.truncated({ items: list, omittedCount: totalCount - maxCount })
    : list;
}
