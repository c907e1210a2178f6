import type { ProgressListener } from '../import/progress.ts';

const INITIAL_DELAY_MS = 200;
const INTERVAL_MS = 100;

/**
 * Reports the progress of tasks that outlast `INITIAL_DELAY_MS`, once per `INTERVAL_MS` at most. The last report
 * is 1.
 */
export class ProgressReporter {
  private readonly listeners = new Set<ProgressListener>();
  private activeCallCount = 0;
  private nextReportTime = 0;
  private hasReported = false;

  addListener(listener: ProgressListener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  async trackTask<T>(runTask: () => Promise<T>): Promise<T> {
    if (this.activeCallCount++ === 0) this.nextReportTime = performance.now() + INITIAL_DELAY_MS;
    try {
      return await runTask();
    } finally {
      if (--this.activeCallCount === 0 && this.hasReported) {
        this.hasReported = false;
        this.notifyListeners(1);
      }
    }
  }

  readonly reportProgress: ProgressListener = (fraction) => {
    const now = performance.now();
    if (this.activeCallCount === 0 || now < this.nextReportTime || !(fraction < 1)) return;
    this.nextReportTime = now + INTERVAL_MS;
    this.hasReported = true;
    this.notifyListeners(fraction);
  };

  private notifyListeners(fraction: number): void {
    for (const listener of this.listeners) listener(fraction);
  }
}
