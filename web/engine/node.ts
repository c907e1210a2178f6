import { readFile } from 'node:fs/promises';
import { Engine } from './engine.ts';
import { createKernel } from './kernel.ts';
import { createLocalLauncher } from './thread.ts';

export * from './api.ts';

export function createEngine(): Promise<Engine> {
  return Engine.launch({
    loadFullModule: () => readFile(new URL(/* @vite-ignore */ 'biaslab.wasm', import.meta.url)),
    kernel: createLocalLauncher(async () => createKernel),
    reader: createLocalLauncher(async () => (await import('../import/reader.ts')).createReader),
  });
}
