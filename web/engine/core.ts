import { createError, loadFullModuleCodes } from './codes/registry.ts';
import type { Kernel } from './kernel.ts';
import type { ProgressReporter } from './progress.ts';
import { type Launcher, Thread } from './thread.ts';
import { decodeReply, encodeRequest } from './wire.ts';

export interface Modules {
  loadFullModule(): Promise<Uint8Array<ArrayBuffer>>;
  /** If set, the engine starts with this module, and upgrades to the full one when a request needs it. */
  loadSmallModule?(): Promise<Uint8Array<ArrayBuffer>>;
}

/** The small module lacked an operation and was replaced by the full one. The request must be retried. */
export class ModuleReplacedError extends Error {}

/** The client of the WebAssembly core, which runs in a worker or on the calling thread. */
export class Core {
  /** Called when the core's memory has been discarded, with every object in it. */
  onStateLost = () => {};
  private readonly thread: Thread<Kernel>;
  private loadSmallModule: Modules['loadSmallModule'];
  private wasm: Uint8Array<ArrayBuffer> | undefined;

  constructor(
    private readonly modules: Modules,
    launch: Launcher<Kernel>,
    progress: ProgressReporter,
  ) {
    this.loadSmallModule = modules.loadSmallModule;
    const start: Launcher<Kernel> = async (reportProgress, lifetime) => {
      if (typeof WebAssembly === 'undefined') throw createError('noWebAssembly');
      const [kernel, wasm] = await Promise.all([launch(reportProgress, lifetime), this.loadModule()]);
      await startModule(kernel, wasm);
      return kernel;
    };
    this.thread = new Thread(start, progress, () => this.onStateLost());
  }

  start(): Promise<void> {
    return this.thread.callService(async () => {});
  }

  async runOperation(operation: string, request: object): Promise<unknown> {
    const { result, error } = decodeReply(
      await this.thread.callService((kernel) => kernel.run(operation, encodeRequest(request))),
    );
    if (!error) return result;
    if (error.$message !== 'notOffered') throw createError(error.$message, ...error.details);
    if (!this.loadSmallModule) throw createError('unknownOption', ...error.details);
    await this.upgradeModule();
    throw new ModuleReplacedError();
  }

  /** Switches to the full module. If that fails to load, the small module remains in use. */
  async upgradeModule(): Promise<void> {
    if (!this.loadSmallModule) return;
    const wasm = await this.loadFullModule();
    this.wasm = wasm;
    this.loadSmallModule = undefined;
    this.onStateLost();
    await this.thread.callService((kernel) => startModule(kernel, wasm));
  }

  cancelCalls(): void {
    this.thread.cancelCalls();
  }

  closeThread(): void {
    this.thread.closeService();
  }

  private async loadModule(): Promise<Uint8Array<ArrayBuffer>> {
    this.wasm ??= await (this.loadSmallModule?.() ?? this.loadFullModule());
    return this.wasm;
  }

  private async loadFullModule(): Promise<Uint8Array<ArrayBuffer>> {
    const [wasm] = await Promise.all([this.modules.loadFullModule(), loadFullModuleCodes()]);
    return wasm;
  }
}

async function startModule(kernel: Kernel, wasm: Uint8Array<ArrayBuffer>): Promise<void> {
  if (await kernel.start(wasm)) return;
  // Validation is allowed under any content security policy, so a valid module was blocked by one.
  throw createError(WebAssembly.validate(wasm) ? 'blockedWebAssembly' : 'damagedModule');
}
