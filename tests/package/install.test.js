import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, cp, mkdir, mkdtemp, readdir, readFile, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

const tempDirectory = await mkdtemp(join(tmpdir(), 'biaslab-'));
const runCommand = async (command, args, options) =>
  (await promisify(execFile)(command, args, options)).stdout.trim();
const browser = await chromium.launch({ executablePath: process.env.BIASLAB_BROWSER || undefined });

afterAll(async () => {
  await browser.close();
  await rm(tempDirectory, { recursive: true });
});

/** A user's shell: Node, and none of the checkout's other tools. */
const userBin = join(tempDirectory, 'bin');
await mkdir(userBin);
for (const name of ['node', 'npm', 'npx'])
  await symlink(join(process.env.BIASLAB_TOOLCHAIN, 'bin', name), join(userBin, name));
const isCheckoutDirectory = (directory) =>
  directory.startsWith(process.env.BIASLAB_TOOLCHAIN) || directory.includes('node_modules');
const env = {
  ...process.env,
  PATH: [userBin, ...process.env.PATH.split(':').filter((directory) => !isCheckoutDirectory(directory))].join(
    ':',
  ),
};

/** Node 26 ships npm 11, which allows git URLs by default. Version 12 does not. */
const LATEST_NPM = 'npm@12.2.3';

/** `make build` has already done what the scripts would. */
async function packTarball() {
  const [{ filename }] = JSON.parse(
    await runCommand('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', tempDirectory]),
  );
  return join(tempDirectory, filename);
}

/** A repository of the sources as they are now, committed or not. */
async function createGitRepository() {
  const repository = join(tempDirectory, 'repository');
  await runCommand('git', ['init', '--quiet', repository]);
  const runGit = (...args) => runCommand('git', [`--git-dir=${repository}/.git`, '--work-tree=.', ...args]);
  await runGit('add', '--all');
  await runGit(
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--no-gpg-sign',
    '-qm',
    'Sources',
  );
  return `git+${pathToFileURL(repository)}`;
}

async function openPage(address) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(address);
  return page;
}

// ID3 gives the golf table five leaves, under Outlook (Quinlan, 1986).
describe.each([
  ['a tarball', packTarball, []],
  ['a git URL', createGitRepository, ['--allow-git=root']],
])('installed from %s into an empty directory', (name, createSource, flags) => {
  const cwd = join(tempDirectory, name);
  const command = join(cwd, 'node_modules/.bin/biaslab');

  beforeAll(async () => {
    await mkdir(cwd);
    await runCommand('npm', ['init', '--yes'], { cwd, env });
    const installArgs = ['install', '--prefer-offline', '--no-audit', ...flags, await createSource()];
    await runCommand('npx', ['--yes', '--prefer-offline', LATEST_NPM, ...installArgs], { cwd, env });
    await cp('tests/package/user', cwd, { recursive: true });
    await copyFile('datasets/golf.csv', join(cwd, 'golf.csv'));
  });

  test('it has no dependencies, and prints its version', async () => {
    const packageNames = await readdir(join(cwd, 'node_modules'));
    expect(packageNames.filter((entry) => !entry.startsWith('.'))).toEqual(['biaslab']);
    const { version } = JSON.parse(await readFile('package.json', 'utf8'));
    expect(await runCommand(command, ['--version'], { cwd, env })).toBe(version);
  });

  test('the command grows a tree', async () => {
    const args = 'tree golf.csv --outcome Play --positive Yes --splits multiway --json'.split(' ');
    expect(JSON.parse(await runCommand(command, args, { cwd, env }))).toMatchObject({
      leaves: 5,
      root: { feature: 'Outlook' },
    });
  });

  test('the command serves the labs', async () => {
    const server = spawn(command, ['--port', '0'], { cwd, env });
    onTestFinished(() => server.kill());
    const [address] = /http\S+/.exec(await once(server.stdout, 'data'));
    const page = await openPage(`${address}#/golf/question`);
    await expect(page.locator('svg.tree').waitFor()).resolves.toBeUndefined();
  });

  test('a Node script imports it, and the script type-checks', async () => {
    expect(await runCommand('node', ['script.mjs'], { cwd, env })).toMatch(/^v26\.\S+ 5 Café’s €$/);
    const options =
      '--noEmit --strict --checkJs --module nodenext --lib es2022 --types node --typeRoots'.split(' ');
    expect(await runCommand('tsc', [...options, resolve('node_modules/@types'), 'script.mjs'], { cwd })).toBe(
      '',
    );
  });

  test('a Vite app imports it', async () => {
    const config = { root: cwd, configFile: false, logLevel: 'error' };
    await build(config);
    const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => server.close());
    const page = await openPage(server.resolvedUrls.local[0]);
    expect(await page.locator('output').textContent()).toBe('5');
  });
});
