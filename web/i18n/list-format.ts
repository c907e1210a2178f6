import { getListFormat } from './intl.ts';

/** "a, b, c" by default, and with `type` "a, b and c" or "a, b or c". Fewer than two items need no formatter. */
export const joinList = (items: readonly string[], type: Intl.ListFormatType = 'unit'): string =>
  items.length < 2 ? (items[0] ?? '') : getListFormat({ type }).format(items);
