import { isView, RESERVED_PARAMETERS } from '../../framework/address.ts';
import { isValidFieldValue } from '../../framework/schema.ts';
import type { AnyState } from '../../framework/state.ts';
import { type Entry, findEntry, type Lesson } from '../../lessons/lesson.ts';
import { inflateBase64 } from '../inflate.ts';
import { getCurrentId, REVISIONS, upgradeSnapshot } from './revisions.ts';
import { MAX_LINK_LENGTH, SKIPPED_GUESS, type Snapshot } from './snapshot.ts';
import { hasChangesShape, isValidSnapshot } from './validate.ts';

export type LinkProblem = 'damaged' | 'oversized' | 'newer';

/** The stream's checksum detects a link that was truncated or mistyped. */
async function unpackSnapshot(packedSnapshot: string): Promise<Snapshot> {
  const [shared, changes, guesses] = await inflateBase64(
    packedSnapshot.replaceAll('-', '+').replaceAll('_', '/'),
  ).json();
  return { shared, changes, guesses };
}

/** The changes that `query` gives as `name=value` pairs. */
function parsePlainChanges({ step: { schema, controls = [] } }: Entry, query: URLSearchParams): AnyState {
  const isField = ([name, text]: [string, string]) =>
    name === 'view'
      ? 'view' in schema && !isView(text)
      : !RESERVED_PARAMETERS.some((reservedName) => reservedName === name);
  const changes = Object.fromEntries(
    [...query]
      .filter(isField)
      .map(([name, text]) => [name, isValidFieldValue(schema[name], text) ? text : JSON.parse(text)]),
  );
  for (const name of controls) {
    const { inherits = '' } = schema[name] ?? {};
    if (inherits in changes) changes[name] ??= changes[inherits];
  }
  return changes;
}

/** Parses the query of a link to `entryId`, and upgrades it to this release. One invalid value rejects all of it. */
export async function readLink(
  { lesson, entryId = lesson.entries[0]?.id ?? '' }: { lesson: Lesson; entryId?: string },
  queryText: string,
  revisions = REVISIONS,
): Promise<Snapshot | LinkProblem> {
  if (queryText.length > MAX_LINK_LENGTH) return 'oversized';
  const query = new URLSearchParams(queryText);
  const version = Number(query.get('v') ?? 1);
  if (!Number.isInteger(version) || version < 1) return 'damaged';
  if (version > revisions.length + 1) return 'newer';
  const laterRevisions = revisions.slice(version - 1).map((byLab) => byLab[lesson.id] ?? {});
  const entry = findEntry(lesson, getCurrentId(entryId, laterRevisions));

  try {
    const packedSnapshot = query.get('z');
    const storedSnapshot =
      packedSnapshot === null
        ? { shared: {}, changes: {}, guesses: {} }
        : await unpackSnapshot(packedSnapshot);
    if (!entry || !hasChangesShape(storedSnapshot.changes)) return 'damaged';
    const { shared, changes, guesses } = upgradeSnapshot(storedSnapshot, laterRevisions);
    const snapshot = {
      shared,
      changes: { ...changes, [entry.id]: { ...changes[entry.id], ...parsePlainChanges(entry, query) } },
      guesses: query.has('reveal') ? { [entry.id]: SKIPPED_GUESS, ...guesses } : guesses,
    };
    return isValidSnapshot(lesson, snapshot) ? snapshot : 'damaged';
  } catch {
    return 'damaged';
  }
}
