import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import manifest from '../../package.json';
import { engine } from './helpers.js';

// Alternating outcomes give a chain: each split removes the lowest row, so the depth is ROW_COUNT - 1.
const ROW_COUNT = 8000;
const rows = Array.from({ length: ROW_COUNT }, (_, index) => ({
  x: index * 2.5,
  y: index % 2 ? 'yes' : 'no',
}));
const spec = { outcome: 'y', positive: 'yes' };

const directory = mkdtempSync(join(tmpdir(), 'biaslab-'));
afterAll(() => rmSync(directory, { recursive: true }));
const path = join(directory, 'alternating.csv');
writeFileSync(path, `x,y\n${rows.map(({ x, y }) => `${x},${y}\n`).join('')}`);

const runTreeCommand = (...options) =>
  spawnSync(manifest.bin.biaslab, ['tree', path, '--outcome', 'y', '--positive', 'yes', ...options], {
    encoding: 'utf8',
    maxBuffer: 2 ** 24,
  });

test('the text of a deep tree has one line of bounded length per node', () => {
  const { status, stdout } = runTreeCommand();
  expect(status).toBe(0);
  const lines = stdout.split('\n').filter((line) => line.includes(' yes)') || line.includes(' yes;'));
  expect(lines).toHaveLength(2 * ROW_COUNT - 1);
  expect(lines.every((line) => line.length < 200)).toBe(true);
  expect(lines.at(-1).trim()).toBe('[depth 7,999] x > 19,996.25 → yes  (1 of 1 yes)');
});

test('--json nests a tree of any depth', () => {
  let node = JSON.parse(runTreeCommand('--json').stdout).root;
  const leafDecisions = [];
  for (; node.children.length > 0; node = node.children[1]) leafDecisions.push(node.children[0].decision);
  expect([...leafDecisions, node.decision]).toEqual(rows.map(({ y }) => y === 'yes'));
});

test('predict, explain and flip reach the deepest leaves', async () => {
  const table = await engine.createTable(rows);
  const model = await engine.train(table, spec);
  const { decisions } = await engine.predict(model, table);
  expect([...decisions]).toEqual(rows.map((_, index) => index % 2));
  expect((await engine.explain(model, rows.at(-1))).path).toHaveLength(ROW_COUNT);
  expect((await engine.flip(model, rows.at(-1))).changes).toEqual([{ feature: 'x', to: 19996.25 }]);
});

test('many categories with equal shares are halved, so the depth is logarithmic', async () => {
  const pairs = rows.slice(0, 2048).map(({ y }, index) => ({ office: `o${index >> 1}`, y }));
  const model = await engine.train(await engine.createTable(pairs), spec);
  expect(model.leaves).toBe(1024);
  // Seven halvings leave 8 categories, which then split off one at a time.
  expect(model.depth).toBe(7 + 7);
});
