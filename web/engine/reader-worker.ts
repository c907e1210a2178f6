import { transfer } from 'comlink';
import { createReader, type Reader, type ReadResult } from '../import/reader.ts';
import { serveInWorker } from './serve-in-worker.ts';

/** Transfers the column buffers to the main thread, since a copy would double their memory. */
function transferColumns(result: ReadResult): ReadResult {
  if ('problem' in result) return result;
  return transfer(
    result,
    result.columns.map((column) => (column.kind === 'number' ? column.values : column.codes).buffer),
  );
}

serveInWorker((reportProgress): Reader => {
  const reader = createReader(reportProgress);
  return { readFile: (bytes, options) => reader.readFile(bytes, options).then(transferColumns) };
});
