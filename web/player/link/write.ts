import { strFromU8, strToU8, zlibSync } from 'fflate';
import { LINK_VERSION } from '../../framework/address.ts';
import { isEmptySnapshot, MAX_LINK_LENGTH, type Snapshot } from './snapshot.ts';

export const DEFAULT_QUERY = `v=${LINK_VERSION}`;

/**
 * The query of a link, or undefined if it would be too long. The version comes last because mail programs and
 * Markdown drop a final dash or underscore.
 */
export function writeLink(snapshot: Snapshot): string | undefined {
  if (isEmptySnapshot(snapshot)) return DEFAULT_QUERY;
  const parts = [snapshot.shared, snapshot.changes, snapshot.guesses];
  const base64 = btoa(strFromU8(zlibSync(strToU8(JSON.stringify(parts))), true));
  const query = `z=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}&${DEFAULT_QUERY}`;
  // The margin leaves room for the flags that may follow.
  return query.length < MAX_LINK_LENGTH - 50 ? query : undefined;
}
