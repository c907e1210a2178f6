import { join } from 'node:path';
import { defineConfig } from '@playwright/test';

/** `fontSet` names a fontconfig file in fonts/, which replaces the machine's fonts with ones from npm. */
const createLaunchOptions = (fontSet) => ({
  executablePath: process.env.BIASLAB_BROWSER || undefined,
  env: {
    ...process.env,
    FONTCONFIG_PATH: join(import.meta.dirname, 'fonts'),
    FONTCONFIG_FILE: `${fontSet}.conf`,
  },
});

/** The offline file holds the same code as the site, so these run on it only when asked for. */
const OTHER_LAB_SPECS = [
  'chapters',
  'every-step',
  'loops',
  'measure',
  'own-table',
  'remedies',
  'tree-exploration',
  'audit',
  'extremes',
];

export default defineConfig({
  projects: [
    { name: 'site', testMatch: '*.spec.js', testIgnore: 'offline.spec.js' },
    {
      name: 'narrow-font',
      testMatch: ['fonts', 'embed', 'every-step'].map((name) => `${name}.spec.js`),
      grep: /fonts that the tests bring|column of 320 px|at 360 px.* golf /,
      use: { launchOptions: createLaunchOptions('narrow') },
    },
    {
      name: 'offline',
      testMatch: [
        'offline',
        'stories',
        'private-work',
        ...(process.env.BIASLAB_OFFLINE === 'all' ? OTHER_LAB_SPECS : []),
      ].map((name) => `${name}.spec.js`),
      use: { siteUrl: new URL('../../dist/biaslab-offline.html', import.meta.url).href },
    },
  ],
  outputDir: '../../build/browser-results',
  fullyParallel: true,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  // A test that passes only on its retry is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 45_000,
    reducedMotion: 'reduce',
    launchOptions: createLaunchOptions('wide'),
  },
});
