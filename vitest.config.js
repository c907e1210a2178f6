import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const testPaths = globSync('tests/engine/**/*.test.js');
/** Files that replace a module or a global each need a process of their own. */
const isolatedPaths = testPaths.filter((path) =>
  /\bvi\.(?:mock|stubGlobal)\(/.test(readFileSync(path, 'utf8')),
);

export default defineConfig({
  resolve: { alias: { '#wasm': resolve('build/wasm/wasm') } },
  test: {
    testTimeout: 60_000,
    css: true,
    projects: [
      // The other files share their imports, and with them one engine whose WebAssembly is already optimized.
      { extends: true, test: { name: 'shared', include: testPaths, exclude: isolatedPaths, isolate: false } },
      { extends: true, test: { name: 'isolated', include: isolatedPaths } },
    ],
  },
});
