import type { Reader } from '../import/reader.ts';
import type { Store } from './store.ts';
import type { Thread } from './thread.ts';

/** The state of one engine, which is the first parameter of every function in operations/ and prepare/. */
export interface EngineContext {
  readonly store: Store;
  readonly reader: Thread<Reader>;
}
