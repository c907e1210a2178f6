import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { findScriptProblems, findStyleProblems } from '../../scripts/browser-compatibility.ts';
import { OLDEST_VERSIONS } from '../../scripts/browsers.ts';

/** The newest edition whose syntax every supported browser parses. */
const SUPPORTED_ECMA_VERSION = 2023;
const TIMEOUT_MS = 120_000;
const readText = (path) => readFileSync(path, 'utf8');

// MDN gives each of these a first Safari version of 17 or later, or none.
test.each([
  'URL.canParse(text)',
  'URL.parse(text)',
  'Object.groupBy(rows, getKey)',
  'Promise.withResolvers()',
  'new Intl.DurationFormat()',
  'first.isSubsetOf(second)',
  'element.checkVisibility()',
  'requestIdleCallback(run)',
  'new Float16Array(1)',
  '/[a--b]/v',
])('the script linter rejects %s', (code) => {
  expect(findScriptProblems(code, SUPPORTED_ECMA_VERSION)).not.toEqual([]);
});

test.each([
  '@starting-style { a { color: red } }',
  'a { anchor-name: --a }',
  'a:popover-open { color: red }',
])('the style linter rejects %s', async (code) => {
  expect(await findStyleProblems(code)).not.toEqual([]);
});

test.each([
  ['dist/site/assets/*.js', SUPPORTED_ECMA_VERSION],
  // Unsupported browsers must parse these too.
  ['dist/site/{biaslab,frame}.js', 2019],
  ['dist/site/browser-check.js', 5],
])(
  '%s is ES%i and calls only what the oldest browsers have',
  { timeout: TIMEOUT_MS },
  (pattern, ecmaVersion) => {
    const paths = globSync(pattern);
    expect(paths).not.toEqual([]);
    const problems = paths.flatMap((path) =>
      findScriptProblems(readText(path), ecmaVersion).map((problem) => `${path}: ${problem}`),
    );
    expect(problems).toEqual([]);
  },
);

test('the built styles use only what the oldest browsers have', { timeout: TIMEOUT_MS }, async () => {
  // Most styles ship inside scripts, so they are built again here as files, with the same configuration.
  const { output } = await build({
    configFile: 'vite.config.ts',
    logLevel: 'silent',
    build: {
      write: false,
      rolldownOptions: { input: globSync('web/**/*.css').map((path) => resolve(path)) },
    },
  });
  const sheets = output.filter(({ fileName }) => fileName.endsWith('.css')).map(({ source }) => source);
  expect(sheets.join()).toContain('.credits');
  expect(await findStyleProblems(sheets.join('\n'))).toEqual([]);
});

test('the docs state the oldest browsers', () => {
  const { safari, chrome, edge, firefox } = OLDEST_VERSIONS;
  expect(readText('docs/embedding.md')).toContain(
    `Safari ${safari}, Chrome ${chrome}, Edge ${edge} or Firefox ${firefox}`,
  );
});

test('the offline file has the ES5 browser check in a script of its own', () => {
  expect(readText('dist/biaslab-offline.html')).toContain(
    `<script>${readText('dist/site/browser-check.js').replace(/;\n$/, '')}</script>`,
  );
});
