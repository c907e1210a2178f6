import createModule, { type MainModule } from '#wasm/biaslab.js';
import type { ProgressListener } from '../import/progress.ts';

/** A request as JSON, in which `{"$array": index}` stands for one of `arrays`. */
export interface Packet {
  json: string;
  arrays: ArrayBufferView[];
}

/** A message code and its arguments, in a result or as an error. */
export interface WireMessage {
  $message: string;
  details: (string | number)[];
}

export interface Reply {
  result?: unknown;
  error?: WireMessage;
}

/** How the module quotes an invalid value in an error: as JSON with sorted keys. */
const formatJson = (root: unknown) =>
  JSON.stringify(root, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)))
      : value,
  );

/** Runs a WebAssembly module. It imports no messages, so that its worker loads quickly. */
export function createKernel(reportProgress: ProgressListener) {
  let module: MainModule | undefined;
  return {
    /** False if the module will not compile. Bytes work whatever content type the server gave them. */
    async start(wasm: Uint8Array<ArrayBuffer>): Promise<boolean> {
      const compiledModule = await WebAssembly.compile(wasm).catch(() => undefined);
      if (!compiledModule) return false;
      module = await new Promise<MainModule>((resolve, reject) => {
        createModule({
          formatJson,
          instantiateWasm(
            imports: WebAssembly.Imports,
            onInstance: (instance: WebAssembly.Instance) => void,
          ) {
            WebAssembly.instantiate(compiledModule, imports).then(onInstance, reject);
          },
        }).then(resolve, reject);
      });
      module.setProgressListener(reportProgress);
      return true;
    },

    async run(operation: string, { json, arrays }: Packet): Promise<Reply> {
      if (!module) throw new Error('The kernel has not been started');
      const request = JSON.parse(
        json,
        arrays.length > 0 ? (_, value) => arrays[value?.$array] ?? value : undefined,
      );
      return module.runOperation(operation, request);
    },
  };
}

export type Kernel = ReturnType<typeof createKernel>;
