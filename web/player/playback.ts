/** A hidden tab gets no frames. Limiting each frame's duration makes playback resume where it was. */
const MAX_FRAME_MS = 100;

/** Advances a number in real time, whatever the frame rate. */
export class Playback {
  private frameRequestId = 0;

  /** Calls `onValue` whenever the integer part changes, up to `max`. `speed` is in units a second. */
  play(
    startValue: number,
    { max, speed }: { max: number; speed: number },
    onValue: (value: number) => void,
  ): void {
    let position = startValue;
    let previousTime = performance.now();
    const advanceFrame = (time: number) => {
      const previousValue = Math.floor(position);
      const elapsedMs = Math.min(MAX_FRAME_MS, Math.max(0, time - previousTime));
      position = Math.min(max, position + (speed * elapsedMs) / 1000);
      previousTime = time;
      if (position < max) this.frameRequestId = requestAnimationFrame(advanceFrame);
      if (Math.floor(position) !== previousValue) onValue(Math.floor(position));
    };
    this.pause();
    this.frameRequestId = requestAnimationFrame(advanceFrame);
  }

  pause(): void {
    cancelAnimationFrame(this.frameRequestId);
  }
}
