import { BiasLabError, type Preview, type ReadOptions } from '../../engine/api.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import { checkFileSize } from '../../import/limits.ts';
import messages from './messages/files.gen.ts';

export interface TableSource {
  file: File;
  options: ReadOptions;
}

export const TABLE_FILE_EXTENSIONS = '.csv,.tsv,.txt,.data,.xlsx';

export const createPastedFile = (text: string) =>
  new File([text], `${messages.pastedFileStem}.txt`, { type: 'text/plain' });

/** A `File` becomes unreadable once its file changes on disk, so the first read is cached. */
const bytesByFile = new WeakMap<File, Uint8Array<ArrayBuffer>>();

export async function readFileBytes(file: File): Promise<Uint8Array<ArrayBuffer>> {
  checkFileSize(file.size);
  try {
    const bytes = bytesByFile.get(file) ?? new Uint8Array(await file.arrayBuffer());
    bytesByFile.set(file, bytes);
    return bytes;
  } catch {
    throw new BiasLabError('file', messages.unreadable);
  }
}

/** An empty preview whose `problem` is `error`. Rethrows any error but a `BiasLabError`. */
export function createFailedPreview(error: unknown): Preview {
  if (!(error instanceof BiasLabError)) throw error;
  const problem = { kind: error.kind, message: error.message };
  return { sheets: [], opening: [], skipped: [], columns: [], firstRows: [], remarks: [], problem };
}

/** Weakly keyed by the options and the file, since a preview holds the whole table. */
const previewCache = new WeakMap<ReadOptions, WeakMap<File, Promise<Preview>>>();

/** An invalid file or a cancelled read does not reject: it sets the preview's `problem`. */
export function readPreview({ engine }: CachedEngine, { file, options }: TableSource): Promise<Preview> {
  const previewsByFile = previewCache.get(options) ?? new WeakMap<File, Promise<Preview>>();
  const preview =
    previewsByFile.get(file) ??
    readFileBytes(file)
      .then((bytes) => engine.previewTable(bytes, options))
      .catch(createFailedPreview);
  previewCache.set(options, previewsByFile.set(file, preview));
  return preview;
}
