import { createEngine } from 'biaslab';

/** An engine, and the size of its WebAssembly memory, which never shrinks and so is also the peak. */
export async function createMonitoredEngine() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return instance;
  };
  const engine = await createEngine();
  WebAssembly.instantiate = instantiate;
  return { engine, getPeakMegabytes: () => memory.buffer.byteLength / 1e6 };
}
