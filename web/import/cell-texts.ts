import type { ColumnProfile, Diagnostics } from './column-profile.ts';
import type { ColumnMetadata } from './columns.ts';
import type { Entry } from './raw-column.ts';
import { compareTexts, getSpellingKey, rankSpellings } from './spelling.ts';
import type { CellText } from './types.ts';

/** An entry that is not an ordinary value of its column. */
export interface ClassifiedEntry extends Pick<CellText, 'kind' | 'bound'> {
  entry: Entry;
}

export const classifyEntries = (entries: Entry[], kind: CellText['kind']): ClassifiedEntry[] =>
  entries.map((entry) => ({ entry, kind }));

/** Merges the spellings of `classifiedEntries` and of the declared values. Reads `raw.codes`, so call it before those change. */
export function collectCellTexts(
  { raw, declared }: ColumnProfile,
  classifiedEntries: ClassifiedEntry[],
  { locateRow }: Diagnostics,
): Pick<ColumnMetadata, 'texts' | 'textCodes'> {
  const groups = new Map<string, ClassifiedEntry & { entries: Entry[] }>();
  for (const item of [...classifyEntries(declared, 'declared'), ...classifiedEntries]) {
    const key = getSpellingKey(item.entry.text);
    const group = groups.get(key) ?? { ...item, entries: [] };
    group.entries.push(item.entry);
    groups.set(key, group);
  }
  if (groups.size === 0) return {};

  const indexByCode = new Int32Array(raw.entries.length + 1).fill(-1);
  const texts = [...groups]
    .sort(([left], [right]) => compareTexts(left, right))
    .map(([key, { kind, bound, entries }], index) => {
      for (const { code } of entries) indexByCode[code] = index;
      const firstRow = entries.reduce((first, entry) => Math.min(first, entry.firstRow), raw.rowCount);
      return { key, text: rankSpellings(entries)[0] ?? '', kind, bound, line: locateRow(firstRow).line };
    });
  return { texts, textCodes: raw.codes.subarray(0, raw.rowCount).map((code) => indexByCode[code] ?? -1) };
}
