import { createConflictingKindsError, createUnknownColumnError } from './diagnostics/columns.ts';
import { getSpellingKey, normalizeText } from './spelling.ts';
import type { CellOptions, PreviewColumn } from './types.ts';

export interface Heading {
  sourceName: string;
  name: string;
  columnIndex: number;
  /** Absent unless an option names the column. */
  requestedKind?: PreviewColumn['kind'];
}

const KIND_OPTIONS = [
  ['categories', 'category'],
  ['numbers', 'number'],
  ['dates', 'date'],
] as const;

export const getDefaultName = (columnIndex: number) => `column${columnIndex + 1}`;

/** Generates names for blank and duplicate headings. A generated name never collides with a source name. */
export function nameColumns(names: string[], options: CellOptions): Heading[] {
  const sourceNames = names.map((name) => normalizeText(name).replace(/\s+/g, ' '));
  const usedNames = new Set(sourceNames);
  const headings = sourceNames.map((sourceName, columnIndex): Heading => {
    if (sourceName !== '' && sourceNames.indexOf(sourceName) === columnIndex)
      return { sourceName, name: sourceName, columnIndex };
    const stem = sourceName || getDefaultName(columnIndex);
    let name = stem;
    for (let suffix = 2; usedNames.has(name); suffix++) name = `${stem}_${suffix}`;
    usedNames.add(name);
    return { sourceName, name, columnIndex };
  });
  applyKindOptions(headings, options);
  return headings;
}

function applyKindOptions(headings: Heading[], options: CellOptions): void {
  for (const [option, kind] of KIND_OPTIONS) {
    for (const requestedName of options[option] ?? []) {
      const heading =
        headings.find(({ name }) => name === requestedName) ??
        headings.find(({ name }) => getSpellingKey(name) === getSpellingKey(requestedName));
      if (!heading)
        throw createUnknownColumnError(
          option,
          requestedName,
          headings.map(({ name }) => name),
        );
      if (heading.requestedKind && heading.requestedKind !== kind)
        throw createConflictingKindsError(option, heading.name);
      heading.requestedKind = kind;
    }
  }
}
