/**
 * Runs one task at a time. Of the tasks submitted while `isBusy`, only the latest is kept as `pendingTask`, so
 * that rapid input events do not build a queue.
 */
export class LatestTaskRunner {
  private pendingTask: (() => Promise<void>) | undefined;
  isBusy = false;

  constructor(private readonly onIdle: () => void) {}

  async submit(task: () => Promise<void>): Promise<void> {
    this.pendingTask = task;
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      while (this.pendingTask) {
        const nextTask = this.pendingTask;
        this.pendingTask = undefined;
        await nextTask();
      }
    } finally {
      this.isBusy = false;
      this.onIdle();
    }
  }
}
