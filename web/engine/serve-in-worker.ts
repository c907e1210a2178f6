import { expose } from 'comlink';
import type { ProgressListener } from '../import/progress.ts';

/** The worker's side of worker-thread.ts. */
export function serveInWorker(createService: (reportProgress: ProgressListener) => object): void {
  expose(createService((fraction) => postMessage(fraction)));
  postMessage('ready');
}
