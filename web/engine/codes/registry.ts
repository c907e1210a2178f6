import { BiasLabError } from '../../import/error.ts';
import type { ErrorKind } from '../../import/types.ts';
import { COMMON_CODES } from './common.ts';
import type { Detail } from './details.ts';

const codeTables = [COMMON_CODES];

/** Must have finished before the full module runs a request. Separate, to keep the golf embed small. */
export async function loadFullModuleCodes(): Promise<void> {
  codeTables[1] = (await import('./full.ts')).FULL_MODULE_CODES;
}

export const formatNotice = (code: string, details: Detail[]): string | undefined =>
  codeTables.find(({ notices }) => notices[code])?.notices[code]?.(details);

export function createError(code: string, ...details: Detail[]): BiasLabError {
  for (const [kind, formatters] of codeTables.flatMap(({ errors }) => Object.entries(errors))) {
    const formatError = formatters[code];
    if (formatError) return new BiasLabError(kind as ErrorKind, formatError(details));
  }
  throw new Error(`No message for the error code "${code}"`);
}
