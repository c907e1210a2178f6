import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import Papa from 'papaparse';
import { defineConfig, type Plugin } from 'vite';
import { BUILD_TARGET } from './scripts/browsers.ts';
import { createMessagesPlugin } from './scripts/messages/vite-plugin.ts';

const fromRoot = (path: string) => resolve(import.meta.dirname, path);

/** Emscripten's glue names its .wasm file, which would bring in a second copy. The engine supplies the bytes. */
const glueWithoutWasm = (): Plugin => ({
  name: 'glue-without-wasm',
  enforce: 'pre',
  transform: {
    filter: { id: /wasm\/biaslab\.js$/ },
    handler: (code) =>
      code
        .replace(/new URL\("biaslab\.wasm",import\.meta\.url\)\.href|import\.meta\.url/g, '""')
        // The bundler cannot lower a BigInt literal to `EMBED_SYNTAX_TARGET`.
        .replace(/\b(\d+)n\b/g, 'BigInt($1)'),
  },
});

/** `import rows from 'x.csv?rows'` parses at build time, so a lab with a small table loads no file reader. */
const csvRows = (): Plugin => ({
  name: 'csv-rows',
  transform: {
    filter: { id: /\.csv\?rows$/ },
    handler: (text) => {
      const { data } = Papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true });
      return { code: `export default ${JSON.stringify(data)}`, map: null };
    },
  },
});

/** In `make dev`, only a change to C++ relinks. The new module then reloads the page like any other file. */
const rebuildCore = (): Plugin => ({
  name: 'rebuild-core',
  configureServer({ watcher, config }) {
    let building = Promise.resolve();
    const build = () =>
      new Promise<void>((done) => {
        execFile('make', ['wasm'], { cwd: fromRoot('.') }, (error, output) => {
          config.logger[error ? 'error' : 'info'](output);
          done();
        });
      });
    watcher.add([fromRoot('core'), fromRoot('wasm')]).on('change', (path) => {
      if (/\.[ch]pp$/.test(path)) building = building.then(build);
    });
  },
});

export default defineConfig({
  root: fromRoot('web/app'),
  base: './',
  cacheDir: fromRoot('build/vite'),
  resolve: {
    alias: {
      '#wasm': fromRoot('build/wasm/wasm'),
      'lit/directives/style-map.js': fromRoot('web/embed/style-map.ts'),
    },
  },
  plugins: [createMessagesPlugin(), glueWithoutWasm(), csvRows(), rebuildCore()],
  worker: { format: 'es', plugins: () => [createMessagesPlugin(), glueWithoutWasm()] },
  build: {
    outDir: fromRoot('dist/site'),
    emptyOutDir: true,
    // Each build sets its own `target`, since Vite would concatenate it with one set here.
    cssTarget: BUILD_TARGET,
    license: { fileName: 'third-party-licenses.md' },
  },
});
