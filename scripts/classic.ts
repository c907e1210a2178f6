// Builds an entry as "parts" that load as classic scripts. web/embed/classic/parts.ts is the run-time loader.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { deflateSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';
import { EMBED_SYNTAX_TARGET } from './browsers.ts';

const WORKERS = { kernel: 'web/engine/worker.ts', reader: 'web/engine/reader-worker.ts' };

/** The bundler's CommonJS output for `import('./name')`. */
const LAZY_IMPORT = /Promise\.resolve\(\)\.then\(\(\)=>require\("\.\/([^"]+)"\)\)/g;

/** Runs the entry part. Its source text also starts each worker, so it must not reference an outer scope. */
const BOOT_SOURCE = `function boot(parts, entry) {
  const cache = {};
  parts.boot = boot;
  parts.require = (path) => {
    const name = path.replace('./', '');
    if (!cache[name]) parts.definitions[name](cache[name] = {}, parts.require, parts);
    return cache[name];
  };
  parts.require(entry);
}`;

export interface Parts {
  /** The text of each part, by file name. */
  texts: Map<string, string>;
  licences: string;
  /** The parts that these source files need. */
  listRequiredParts: (sources: string[]) => string[];
  /** A script that inlines these parts and runs the entry. */
  createScript: (names: string[]) => string;
}

/** Makes `code` safe in any page encoding, and inside an inline script element. */
const escapeScript = (code: string) =>
  code
    .replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replace(/<(?=!--|\/script)/gi, '\\x3c');

/** Zopfli's output is about 5% smaller than zlib's, but takes seconds, so it is used only for the small module. */
const ZOPFLI_MAX_BYTES = 400_000;

const deflateFile = async (path: string, bytes: Buffer) =>
  path.endsWith('.wasm') && bytes.length <= ZOPFLI_MAX_BYTES
    ? (await import('@gfx/zopfli')).zlibAsync(bytes, { numiterations: 1 })
    : deflateSync(bytes, { level: 9, memLevel: 7 });

/** `import name from 'file?url'` gives the name of a part. Deflating before base64 keeps the transfer small. */
const createAssetPlugin = (texts: Map<string, string>, names: Map<string, string>): Plugin => ({
  name: 'files-as-parts',
  enforce: 'pre',
  resolveId: {
    filter: { id: /\/fetch-bytes\.ts$/ },
    handler: () => resolve('web/embed/classic/parts.ts'),
  },
  load: {
    filter: { id: /\?url$/ },
    async handler(id) {
      const path = id.replace('?url', '');
      const bytes = await readFile(path);
      const name = `${basename(path)}-${createHash('sha256').update(bytes).digest('hex').slice(0, 8)}.js`;
      texts.set(name, `"${Buffer.from(await deflateFile(path, bytes)).toString('base64')}"`);
      names.set(path, name);
      return { code: `export default "${name}"`, moduleType: 'js' };
    },
  },
});

export async function buildParts(entry: string): Promise<Parts> {
  const texts = new Map<string, string>();
  const names = new Map<string, string>();
  const [{ output }] = (await build({
    configFile: 'vite.config.ts',
    logLevel: 'warn',
    plugins: [createAssetPlugin(texts, names)],
    build: {
      write: false,
      target: EMBED_SYNTAX_TARGET,
      copyPublicDir: false,
      lib: {
        entry: Object.fromEntries(
          Object.entries({ entry, ...WORKERS }).map(([role, path]) => [role, resolve(path)]),
        ),
        formats: ['cjs'],
      },
      rolldownOptions: {
        // Deflating the data files takes most of this build, so the timing warning is expected.
        checks: { bundlerTimings: false },
        output: {
          entryFileNames: '[name]-[hash].js',
          chunkFileNames: '[name]-[hash].js',
          exports: 'named',
          strict: true,
          externalLiveBindings: false,
        },
      },
    },
  })) as [Rolldown.RolldownOutput];

  const chunks = output.filter((file) => file.type === 'chunk');
  for (const { fileName, code, imports, dynamicImports, moduleIds, facadeModuleId } of chunks) {
    const body = code.replace(LAZY_IMPORT, 'parts.load("$1")');
    const unmatchedImport = dynamicImports.find(
      (name) => name !== fileName && !imports.includes(name) && !body.includes(`parts.load("${name}")`),
    );
    if (unmatchedImport)
      throw new Error(`The import of ${unmatchedImport} in ${fileName} was not recognised`);
    texts.set(fileName, escapeScript(`function(exports,require,parts){${body}\n}`));
    for (const id of moduleIds) if (!names.has(id)) names.set(id, fileName);
    if (facadeModuleId) names.set(facadeModuleId, fileName);
  }

  const getPartName = (source: string): string => {
    const name = names.get(resolve(source));
    if (!name) throw new Error(`${source} is not part of ${entry}`);
    return name;
  };
  const getImportClosure = (roots: string[]): string[] => {
    const reachableNames = new Set(roots);
    for (const name of reachableNames)
      for (const importedName of chunks.find(({ fileName }) => fileName === name)?.imports ?? [])
        reachableNames.add(importedName);
    return [...reachableNames];
  };
  const workers = Object.fromEntries(
    Object.entries(WORKERS).map(([role, path]) => [role, getPartName(path)]),
  );

  return {
    texts,
    licences: output
      .flatMap((file) => (file.type === 'asset' && file.fileName.endsWith('.md') ? file.source : []))
      .join(''),
    listRequiredParts: (sources) => getImportClosure(sources.map(getPartName)),
    createScript(inlinedNames) {
      const lazyNames = chunks.flatMap(({ dynamicImports }) => dynamicImports);
      const dependencies = Object.fromEntries([
        ...lazyNames.map((name) => [
          name,
          getImportClosure([name]).filter((dependency) => !inlinedNames.includes(dependency)),
        ]),
        ...Object.values(workers).map((name) => [name, getImportClosure([name])]),
      ]);
      const definitions = inlinedNames.map((name) => `"${name}":${texts.get(name)}`);
      return `(${BOOT_SOURCE})({dependencies:${JSON.stringify(dependencies)},workers:${JSON.stringify(workers)},definitions:{${definitions}}},"${getPartName(entry)}");`;
    },
  };
}
