import type { Reader } from '../import/reader.ts';
import type { Modules } from './core.ts';
import { Engine } from './engine.ts';
import type { Kernel } from './kernel.ts';
import { createWorkerLauncher, type ServiceSource } from './worker-thread.ts';

/** The host supplies the loaders, since the locations of the files depend on the build. */
export interface EngineSources extends Modules {
  /** worker.ts, and kernel.ts for the main thread. */
  kernel: ServiceSource<Kernel>;
  /** reader-worker.ts, and import/reader.ts for the main thread. Loaded when the first file is read. */
  reader: ServiceSource<Reader>;
}

export function startBrowserEngine({ kernel, reader, ...modules }: EngineSources): Promise<Engine> {
  return Engine.launch({
    ...modules,
    kernel: createWorkerLauncher(kernel),
    reader: createWorkerLauncher(reader),
  });
}
