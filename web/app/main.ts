import wasmUrl from '#wasm/biaslab.wasm?url';
import smallWasmUrl from '#wasm/biaslab-small.wasm?url';
import { startBrowserEngine } from '../engine/browser-engine.ts';
import { fetchBytes } from '../engine/fetch-bytes.ts';
import { useEngine } from '../player/shared-engine.ts';
import { isBrowserSupported } from './browser-support.ts';
import { startSite } from './site.ts';

// A worker file of the site's own origin passes a strict content security policy; an inline one would not.
useEngine(() =>
  startBrowserEngine({
    loadFullModule: () => fetchBytes(wasmUrl),
    loadSmallModule: () => fetchBytes(smallWasmUrl),
    kernel: {
      createWorker: () => new Worker(new URL('../engine/worker.ts', import.meta.url), { type: 'module' }),
    },
    reader: {
      createWorker: () =>
        new Worker(new URL('../engine/reader-worker.ts', import.meta.url), { type: 'module' }),
    },
  }),
);

if (isBrowserSupported()) startSite();
