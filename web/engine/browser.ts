import wasmDataUrl from '#wasm/biaslab.wasm?url&inline';
import { startBrowserEngine } from './browser-engine.ts';
import type { Engine } from './engine.ts';
import ReaderWorker from './reader-worker.ts?worker&inline';
import KernelWorker from './worker.ts?worker&inline';

export * from './api.ts';

/** The workers and the module are inlined in this file, so it needs no bundler or server configuration. */
export function createEngine(): Promise<Engine> {
  // Not fetched: a content security policy may forbid data: URLs.
  const base64 = wasmDataUrl.slice(wasmDataUrl.indexOf(',') + 1);
  return startBrowserEngine({
    loadFullModule: async () => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)),
    kernel: { createWorker: () => new KernelWorker() },
    reader: { createWorker: () => new ReaderWorker() },
  });
}
