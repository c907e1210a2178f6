import { BiasLabError } from '../import/error.ts';
import type { ProgressListener } from '../import/progress.ts';
import { createError } from './codes/registry.ts';
import type { ProgressReporter } from './progress.ts';

/** Starts a service, which must stop once `lifetime` is aborted. A worker that crashes aborts `lifetime` itself. */
export type Launcher<Service> = (
  reportProgress: ProgressListener,
  lifetime: AbortController,
) => Promise<Service>;

/** Runs the service on the calling thread. That blocks the event loop, so only a progress listener can cancel it. */
export const createLocalLauncher =
  <Service>(loadFactory: () => Promise<(reportProgress: ProgressListener) => Service>): Launcher<Service> =>
  async (reportProgress, { signal }) =>
    (await loadFactory())((fraction) => {
      reportProgress(fraction);
      signal.throwIfAborted();
    });

/** Rejects as soon as `signal` is aborted, since a terminated worker never settles `promise`. */
export function rejectOnAbort<T>(signal: AbortSignal, promise: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const handleAbort = () => reject(signal.reason);
    if (signal.aborted) handleAbort();
    signal.addEventListener('abort', handleAbort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', handleAbort));
  });
}

/** A service that starts on its first call, and restarts on the first call after a cancellation or a crash. */
export class Thread<Service> {
  private instance: { service: Promise<Service>; lifetime: AbortController } | undefined;
  private activeCallCount = 0;
  private isClosed = false;

  constructor(
    private readonly launchService: Launcher<Service>,
    private readonly progress: ProgressReporter,
    /** Called when the service has stopped and its state is lost. */
    private readonly onStop: () => void = () => {},
  ) {}

  async callService<T>(useService: (service: Service) => Promise<T>): Promise<T> {
    if (this.isClosed) throw createError('engineClosed');
    const { service, lifetime } = this.instance ?? this.startService();
    this.activeCallCount++;
    try {
      return await this.progress.trackTask(() => rejectOnAbort(lifetime.signal, service.then(useService)));
    } catch (error) {
      // Services return request errors as data, so after an exception their state is unknown.
      lifetime.abort(error instanceof BiasLabError ? error : createError('engineFailed', String(error)));
      throw lifetime.signal.reason;
    } finally {
      this.activeCallCount--;
    }
  }

  cancelCalls(): void {
    if (this.activeCallCount > 0) this.instance?.lifetime.abort(createError('cancelled'));
  }

  closeService(): void {
    this.isClosed = true;
    this.instance?.lifetime.abort(createError('engineClosed'));
  }

  private startService() {
    const lifetime = new AbortController();
    lifetime.signal.addEventListener('abort', () => {
      this.instance = undefined;
      this.onStop();
    });
    this.instance = { lifetime, service: this.launchService(this.progress.reportProgress, lifetime) };
    return this.instance;
  }
}
