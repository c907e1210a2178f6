import { createEngine, type Engine } from '../engine/node.ts';
import { formatPercent } from './format.ts';
import messages from './messages/program.gen.ts';

const BAR_WIDTH = 24;

export async function createEngineWithProgress(): Promise<Engine> {
  const engine = await createEngine();
  engine.watch(drawProgress);
  return engine;
}

/** Draws a progress bar on standard error, if that is a terminal. The line is cleared when `fraction` reaches 1. */
export function drawProgress(fraction: number): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  if (fraction < 1) {
    const bar = '#'.repeat(fraction * BAR_WIDTH).padEnd(BAR_WIDTH, '-');
    process.stderr.write(messages.progress({ bar, progress: formatPercent(Math.floor(fraction * 100), 0) }));
  }
  process.stderr.clearLine(1);
}
