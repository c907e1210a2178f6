import fullModule from '#wasm/biaslab.wasm?url';
import { startBrowserEngine } from '../../engine/browser-engine.ts';
import { useEngine } from '../../player/shared-engine.ts';
import { fetchBytes, startWorker } from './parts.ts';

/** The engine, from parts. Where a page forbids workers, it runs on the main thread. */
export const useClassicEngine = (smallModule?: string): void =>
  useEngine(() =>
    startBrowserEngine({
      loadFullModule: () => fetchBytes(fullModule),
      loadSmallModule: smallModule ? () => fetchBytes(smallModule) : undefined,
      kernel: {
        createWorker: () => startWorker('kernel'),
        loadLocal: async () => (await import('../../engine/kernel.ts')).createKernel,
      },
      reader: {
        createWorker: () => startWorker('reader'),
        loadLocal: async () => (await import('../../import/reader.ts')).createReader,
      },
    }),
  );
