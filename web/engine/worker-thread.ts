import { wrap } from 'comlink';
import type { ProgressListener } from '../import/progress.ts';
import { createError } from './codes/registry.ts';
import { createLocalLauncher, type Launcher, rejectOnAbort } from './thread.ts';

/** The loaders of a service's code. */
export interface ServiceSource<Service> {
  createWorker(): Worker | Promise<Worker>;
  /** The same code for the main thread, in case a content security policy blocks the worker. */
  loadLocal?(): Promise<(reportProgress: ProgressListener) => Service>;
}

export const createWorkerLauncher =
  <Service>({ createWorker, loadLocal }: ServiceSource<Service>): Launcher<Service> =>
  async (reportProgress, lifetime) => {
    try {
      return await connectWorker<Service>(await createWorker(), reportProgress, lifetime);
    } catch (error) {
      if (!loadLocal || lifetime.signal.aborted) throw error;
      return createLocalLauncher(loadLocal)(reportProgress, lifetime);
    }
  };

/** A worker's first message signals readiness. Each later message that is a number reports progress. */
async function connectWorker<Service>(
  worker: Worker,
  reportProgress: ProgressListener,
  lifetime: AbortController,
): Promise<Service> {
  const createCrashError = (event: ErrorEvent) => createError('engineFailed', event.message ?? event.type);
  const readySignal = new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = (event) => reject(createCrashError(event));
  });
  await rejectOnAbort(lifetime.signal, readySignal).catch((error) => {
    worker.terminate();
    throw error;
  });
  worker.onmessage = ({ data }) => typeof data === 'number' && reportProgress(data);
  worker.onerror = (event) => lifetime.abort(createCrashError(event));
  lifetime.signal.addEventListener('abort', () => worker.terminate());
  return wrap(worker) as Service;
}
