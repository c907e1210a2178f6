// Writes dist/: the site, the package for Node and for browsers, then the embed and the offline file.
import { chmod, copyFile, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build, type InlineConfig } from 'vite';
import { BUILD_TARGET } from './browsers.ts';
import { bundleEmbed } from './bundle-embed.ts';

const sharedConfig: InlineConfig = { configFile: 'vite.config.ts', logLevel: 'warn' };
const packageOutputOptions = { outDir: resolve('dist/package'), emptyOutDir: false, copyPublicDir: false };

await rm('dist/package', { recursive: true, force: true });
await build({ ...sharedConfig, build: { target: BUILD_TARGET } });

await build({
  ...sharedConfig,
  ssr: { noExternal: true },
  build: {
    ...packageOutputOptions,
    ssr: true,
    target: 'node26',
    rolldownOptions: {
      input: { node: resolve('web/engine/node.ts'), cli: resolve('web/cli/main.ts') },
      // Beside the .wasm file, which is found relative to whichever chunk loads it.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
await copyFile('build/wasm/wasm/biaslab.wasm', 'dist/package/biaslab.wasm');
await chmod('dist/package/cli.js', 0o755);

await build({
  ...sharedConfig,
  // An inline worker has no address from which to load further chunks.
  worker: { format: 'iife', rolldownOptions: { output: { codeSplitting: false } } },
  build: {
    ...packageOutputOptions,
    target: BUILD_TARGET,
    license: false,
    lib: { entry: resolve('web/engine/browser.ts'), formats: ['es'], fileName: 'browser' },
  },
});

await bundleEmbed();
