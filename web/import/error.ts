import type { ErrorKind, ReadOptions } from './types.ts';

/** A request that the engine refused. The message is one line that names the cause. */
export class BiasLabError extends Error {
  override readonly name = 'BiasLabError';

  constructor(
    readonly kind: ErrorKind,
    message: string,
    /** For an ambiguous file, the reading option that resolves the ambiguity. */
    readonly option?: keyof ReadOptions,
    /** For an ambiguous table, the audit setting that resolves the ambiguity. */
    readonly setting?: string,
  ) {
    super(message);
  }
}

/** True if `error` was caused by the request's input. False for a cancellation. */
export const isRequestError = (error: unknown): error is BiasLabError =>
  error instanceof BiasLabError && error.kind !== 'cancelled';
