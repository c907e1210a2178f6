// Writes biaslab.js with its directory of parts, and the offline file: into dist/, and into the site.
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build } from 'vite';
import { createBrowserCheck } from './browser-check.ts';
import { EMBED_SYNTAX_TARGET } from './browsers.ts';
import { buildParts, type Parts } from './classic.ts';
import { mergeLicences } from './licences.ts';

const EMBED_ENTRY = 'web/embed/main.ts';

/** The sources inlined in biaslab.js, so that the golf lab needs no other file. */
const GOLF_SOURCES = [
  EMBED_ENTRY,
  'web/labs/golf/index.ts',
  'web/labs/golf/quiz.ts',
  'web/engine/worker.ts',
  'web/engine/kernel.ts',
  'web/figures/tree/export.ts',
  'build/wasm/wasm/biaslab-small.wasm',
];

/** The content security policy that blocks every network request from the offline file. */
const OFFLINE_POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src blob: data:";

async function writeEmbed(
  { texts, listRequiredParts, createScript }: Parts,
  licences: string,
): Promise<void> {
  const inlinedNames = listRequiredParts(GOLF_SOURCES);
  const banner =
    '/*! Bias Lab, MIT licence. For the libraries in it, see biaslab-parts/third-party-licenses.md */';
  // Each pasted snippet has its own script tag, and only the first may start an engine.
  const browserCheck = await createBrowserCheck('bias-lab');
  await writeFile(
    'dist/biaslab.js',
    `${banner}\nif(${browserCheck})customElements.get("bias-lab")||${createScript(inlinedNames)}\n`,
  );

  await rm('dist/biaslab-parts', { recursive: true, force: true });
  await mkdir('dist/biaslab-parts');
  await writeFile('dist/biaslab-parts/third-party-licenses.md', licences);
  for (const [name, text] of texts)
    if (!inlinedNames.includes(name))
      await writeFile(`dist/biaslab-parts/${name}`, `document.currentScript.biaslabPart(${text});\n`);
}

async function writeOffline(
  { texts, createScript }: Parts,
  licences: string,
  pageCheck: string,
): Promise<void> {
  const icon = (await readFile('web/app/icon.svg')).toString('base64');
  const notices = licences.replace(/--(?=!?>)/g, '- -');
  const page = (await readFile('web/app/index.html', 'utf8'))
    .replace('./icon.svg?inline', `data:image/svg+xml;base64,${icon}`)
    .replace(
      /<link rel="stylesheet".*<\/script>/s,
      `<meta http-equiv="Content-Security-Policy" content="${OFFLINE_POLICY}" />`,
    )
    .replace(
      '</body>',
      () =>
        `<script>${pageCheck}</script>\n<script>if(!document.querySelector('.biaslab-unsupported'))${createScript([...texts.keys()])}</script>\n<!--\n${notices}\n-->\n</body>`,
    );
  await writeFile('dist/biaslab-offline.html', page);
}

/** A file, since the site's content security policy allows no inline script. Deferred scripts run in order. */
async function addBrowserCheckToSite(pageCheck: string): Promise<void> {
  await writeFile('dist/site/browser-check.js', `${pageCheck};\n`);
  const page = await readFile('dist/site/index.html', 'utf8');
  await writeFile(
    'dist/site/index.html',
    page.replace('<script', '<script defer src="./browser-check.js"></script>\n    $&'),
  );
}

/** A classic script too: a sandboxed frame has no origin, and so could load a module only with CORS. */
const writeFrameScript = () =>
  build({
    configFile: false,
    logLevel: 'warn',
    build: {
      outDir: 'dist/site',
      emptyOutDir: false,
      target: EMBED_SYNTAX_TARGET,
      lib: {
        entry: resolve('web/app/frame.ts'),
        formats: ['iife'],
        name: 'frame',
        fileName: () => 'frame.js',
      },
    },
  });

/** Must run after the site and the package are built, since it completes their licence lists. */
export async function bundleEmbed(): Promise<void> {
  const [embed, offline] = await Promise.all([buildParts(EMBED_ENTRY), buildParts('web/app/offline.ts')]);
  const licencePaths = ['site', 'package'].map((directory) => `dist/${directory}/third-party-licenses.md`);
  const licenceTexts = await Promise.all(licencePaths.map((path) => readFile(path, 'utf8')));
  const licences = await mergeLicences([embed.licences, offline.licences, ...licenceTexts]);
  const pageCheck = await createBrowserCheck('body');
  await Promise.all([
    addBrowserCheckToSite(pageCheck),
    writeEmbed(embed, licences),
    writeOffline(offline, licences, pageCheck),
    writeFrameScript(),
    ...licencePaths.map((path) => writeFile(path, licences)),
  ]);
  for (const name of ['biaslab.js', 'biaslab-parts', 'biaslab-offline.html'])
    await cp(`dist/${name}`, `dist/site/${name}`, { recursive: true });
}
