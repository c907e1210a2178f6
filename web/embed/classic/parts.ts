// biaslab.js and the offline file are classic scripts, which unlike modules and `fetch` need no CORS and work from
// a disk. scripts/classic.ts wraps each chunk and data file as a "part", and gives every part this `parts` object.

import { inflateBase64 } from '../../player/inflate.ts';
import messages from '../messages/element.gen.ts';

declare const parts: {
  /** The parts that are loaded, by file name. */
  definitions: Record<string, unknown>;
  /** For each part that can be asked for, all that it needs, itself included. */
  dependencies: Record<string, string[]>;
  /** The file name of each worker's first part. */
  workers: Record<'kernel' | 'reader', string>;
  boot: () => void;
  require: (name: string) => unknown;
  /** What `import()` was turned into. */
  load: (name: string) => Promise<unknown>;
};

const script = document.currentScript as HTMLScriptElement | null;
const pendingLoads = new Map<string, Promise<void>>();
const workerUrls = new Map<string, string>();

function fetchPart(name: string): Promise<void> {
  const { href } = new URL(`biaslab-parts/${name}`, script?.src || location.href);
  return new Promise((resolve, reject) => {
    const onSettled = () => {
      scriptElement.remove();
      pendingLoads.delete(name);
      if (name in parts.definitions) resolve();
      else reject(new Error(messages.partMissing({ address: href })));
    };
    const scriptElement = Object.assign(document.createElement('script'), {
      src: href,
      nonce: script?.nonce ?? '',
      onload: onSettled,
      onerror: onSettled,
      biaslabPart(part: unknown) {
        parts.definitions[name] = part;
      },
    });
    document.head.append(scriptElement);
  });
}

async function loadDependencies(name: string): Promise<string[]> {
  const dependencies = parts.dependencies[name] ?? [name];
  for (const partName of dependencies)
    if (!(partName in parts.definitions || pendingLoads.has(partName)))
      pendingLoads.set(partName, fetchPart(partName));
  await Promise.all(dependencies.map((partName) => pendingLoads.get(partName)));
  return dependencies;
}

parts.load = (name) => loadDependencies(name).then(() => parts.require(name));

/** A worker cannot be started from another origin, so it is made from the text of its parts. */
export async function startWorker(role: keyof typeof parts.workers): Promise<Worker> {
  const name = parts.workers[role];
  const definitions = (await loadDependencies(name)).map(
    (partName) => `"${partName}":${parts.definitions[partName]}`,
  );
  const workerUrl =
    workerUrls.get(name) ??
    URL.createObjectURL(
      new Blob([`(${parts.boot})({definitions:{${definitions}}},"${name}")`], { type: 'text/javascript' }),
    );
  workerUrls.set(name, workerUrl);
  return new Worker(workerUrl);
}

/** Replaces the engine's `fetchBytes`. A data file's part is its bytes, deflated, in base64. */
export async function fetchBytes(name: string): Promise<Uint8Array<ArrayBuffer>> {
  await loadDependencies(name);
  return new Uint8Array(await inflateBase64(String(parts.definitions[name])).arrayBuffer());
}
