import { getSortOrders } from './category-order.ts';
import { classifyEntries, collectCellTexts } from './cell-texts.ts';
import { isRegionName } from './column-names.ts';
import { type ColumnProfile, type Diagnostics, reportMarkers } from './column-profile.ts';
import type { CategoryColumnData } from './columns.ts';
import {
  createEmptyColumnRemark,
  createMergedSpellingsRemark,
  createNaCodeRemark,
  type Merge,
} from './diagnostics/columns.ts';
import { isMissing } from './missing.ts';
import { findSelectionKeys } from './multi-select.ts';
import { getProvisionalValue } from './numbers.ts';
import type { Entry } from './raw-column.ts';
import { compareTexts, getSpellingKey, rankSpellings } from './spelling.ts';

export function buildCategoryColumn(column: ColumnProfile, diagnostics: Diagnostics): CategoryColumnData {
  const { name, raw, formattedNumbers } = column;
  raw.convertToText();
  const isNaValue = isNaCode(column);
  const markers = column.markers.filter(({ text }) => isMissing(text) && !(isNaValue && text === 'NA'));
  // Among numbers, a bound is both a category and a cell text, so that an error can name its line.
  const bounds = (column.numberCellCount > 0 ? formattedNumbers : []).flatMap(({ entry, kind, parsed }) =>
    kind ? { entry, kind, bound: getProvisionalValue(parsed) } : [],
  );
  const cellTexts = collectCellTexts(column, [...classifyEntries(markers, 'marker'), ...bounds], diagnostics);

  const missing = new Set([...markers, ...column.declared]);
  const values = raw.entries.filter((entry) => entry.text !== '' && !missing.has(entry));
  const { labels, labelByCode, merges } = mergeSpellings(values, raw.entries.length);
  const codes = raw.codes.subarray(0, raw.rowCount);
  for (let row = 0; row < raw.rowCount; row++) codes[row] = labelByCode[codes[row] ?? 0] ?? -1;

  const { remarks } = diagnostics;
  if (isNaValue) remarks.push(createNaCodeRemark(name));
  if (labels.length === 0) remarks.push(createEmptyColumnRemark(name));
  if (merges.length > 0) remarks.push(createMergedSpellingsRemark(name, merges));
  reportMarkers(name, markers, diagnostics);
  return { name, kind: 'category', codes, labels, sortOrders: getSortOrders(labels), ...cellTexts };
}

const REGION_CODE = /^(?:EMEA|APAC|APJC?|LATAM|LAC|MENA|MEA|ANZ|ASEAN|DACH|EU|EUW|OCE)$/i;
const CONTINENT = /^(?:europe|asia(?:.pacific)?|africa|oceania|(?:south|latin) america)$/i;

/** Among codes such as EU and ZA, or regions such as EMEA, NA is North America or Namibia. */
function isNaCode({ name, raw, words, markers, numberCellCount }: ColumnProfile): boolean {
  if (numberCellCount > 0 || words.length === 0 || !markers.some(({ text }) => text === 'NA')) return false;
  const texts = words.map(({ text }) => text);
  if (raw.keepAsText || texts.every((text) => /^[A-Z]{2}$/.test(text))) return true;
  if (texts.some((text) => /^(?:north america|americas?|amer|noram|namer)$/i.test(text))) return false;
  if (texts.filter((text) => REGION_CODE.test(text) || CONTINENT.test(text)).length >= texts.length / 2)
    return true;
  return (
    isRegionName(name) &&
    texts.every((text) => /^[A-Z]{2,5}$/.test(text) && !/^(?:NORTH|SOUTH|EAST|WEST)$/.test(text))
  );
}

/** A column can have a million values, so only those with several spellings get a list of their own. */
function mergeSpellings(entries: Entry[], entryCount: number) {
  const selectionKeys = findSelectionKeys(entries);
  const firstEntries: Entry[] = [];
  const labelByKey = !selectionKeys && areKeysDistinct(entries) ? undefined : new Map<string, number>();
  const spellings = new Map<number, Entry[]>();
  const labelByCode = new Int32Array(entryCount + 1).fill(-1);
  for (const entry of entries) {
    const ownKey = getSpellingKey(entry.text);
    const key = selectionKeys?.get(ownKey) ?? ownKey;
    const label = labelByKey?.get(key) ?? firstEntries.length;
    labelByCode[entry.code] = label;
    const first = firstEntries[label];
    if (first) {
      const group = spellings.get(label) ?? [first];
      group.push(entry);
      spellings.set(label, group);
    } else {
      firstEntries.push(entry);
      labelByKey?.set(key, label);
    }
  }

  const labels = firstEntries.map(({ text }) => text);
  const merges: Merge[] = [];
  for (const [index, group] of spellings) {
    const [label = '', ...others] = rankSpellings(group);
    labels[index] = label;
    if (others.length > 0) merges.push({ label, others });
  }
  // Sorted, so that the remark does not depend on the order of the rows.
  return { labels, labelByCode, merges: merges.sort((a, b) => compareTexts(a.label, b.label)) };
}

/** Distinct normalized texts that are all in one case, as identifiers are, have distinct keys. */
function areKeysDistinct(entries: Entry[]): boolean {
  const areAllSpelled = (spellKey: (key: string) => string) =>
    entries.every(({ text, sourceText }) => text === sourceText && text === spellKey(getSpellingKey(text)));
  return areAllSpelled((key) => key) || areAllSpelled((key) => key.toUpperCase());
}
