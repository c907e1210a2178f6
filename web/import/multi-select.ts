import type { Entry } from './raw-column.ts';
import { getSpellingKey } from './spelling.ts';

const SEPARATOR = /\s*[,;|/+&\n]\s*|\s+(?:and|und|et|y)\s+/;
/** A column with more distinct texts is free text or identifiers. */
const MAX_ENTRY_COUNT = 20_000;
/** Only this many of the shortest values are tested for being contained in others. */
const MAX_OPTION_COUNT = 100;

/**
 * For a column of multiple-choice answers, maps each spelling key to a key that ignores the order and the
 * separator of its options. Undefined for any other column.
 *
 * The evidence is that most parts of the lists also occur in shorter values: "Asian" beside "Asian,White".
 * That is not so for "Smith, John" or an address.
 */
export function findSelectionKeys(entries: Entry[]): Map<string, string> | undefined {
  if (entries.length > MAX_ENTRY_COUNT) return undefined;
  const keys = [...new Set(entries.map(({ text }) => getSpellingKey(text.replaceAll('\n', ';'))))];
  const selections = new Map(keys.map((key) => [key, key.split(SEPARATOR).filter(Boolean).sort()]));
  const toKey = (key: string) => selections.get(key)?.join('\0') || key;
  if (new Set(keys.map(toKey)).size === keys.length) return undefined;

  const values = [...selections.values()].filter((parts) => parts.length > 0);
  const lists = values.filter((parts) => parts.length > 1);
  const isInLongerList = (parts: string[]) =>
    lists.some((list) => list.length > parts.length && parts.every((part) => list.includes(part)));
  const options = values
    .sort((left, right) => left.length - right.length || (left.join() < right.join() ? -1 : 1))
    .slice(0, MAX_OPTION_COUNT)
    .filter(isInLongerList);
  if (new Set(options.flat()).size < Math.max(1, new Set(lists.flat()).size / 2)) return undefined;
  return new Map(
    entries.map(({ text }) => [getSpellingKey(text), toKey(getSpellingKey(text.replaceAll('\n', ';')))]),
  );
}
