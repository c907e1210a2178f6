import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { engine } from './helpers.js';

const runNode = (args, input) => spawnSync(process.execPath, args, { input, encoding: 'utf8' });
const runPolice = (...args) => runNode(['dist/package/cli.js', 'police', ...args]);

test('the command gives what the API gives, for the last 180 days of two years', async () => {
  const city = await engine.createCity({ seed: 4, historyBias: 3, policy: 'explore', reportChanceB: 0.1 });
  const { exposureRatio, cellsPatrolled } = await engine.police(city, { day: 730, window: 180 });
  const { stdout } = runPolice(
    ...'--seed 4 --history-bias 3 --policy explore --report-chance-b 0.1 --json'.split(' '),
  );
  expect(JSON.parse(stdout)).toMatchObject({ exposureRatio, cellsPatrolled, notices: [] });
});

test('it says when there was no crime, and when the period reaches into the history', () => {
  const { stdout } = runPolice('--crime-level', '0', '--days', '30');
  expect(stdout).toMatch(/includes 150 of the days[\s\S]*There was no crime/);
  expect(stdout).not.toContain('NaN');
});

test('it prints each day as CSV, and the spread over cities', () => {
  const lines = runPolice('--days', '2', '--csv').stdout.trim().split('\n');
  expect(lines[0]).toBe('day,crimes,reported,found,records,exposureA,exposureB');
  expect(lines).toHaveLength(1 + 182);
  expect(lines.at(-1)).toMatch(/^2(,[\d.]+){6}$/);
  expect(JSON.parse(runPolice('--days', '180', '--cities', '3', '--json').stdout).ratios).toHaveLength(3);
});

test.each([
  ['--patrols 577', 'patrols must be from 1 to 576'],
  ['--days 99999', 'must be from'],
  ['--history-bias lots', 'It must be a number'],
  ['--policy vibes', 'records, explore'],
  ['--cities 0', 'cities must be from 1'],
])('%s is refused in one line', (args, cause) => {
  const { status, stderr } = runPolice(...args.split(' '));
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});

test('the example in the manual runs', () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/loops.md', 'utf8'));
  expect(runNode(['--input-type=module'], example).stdout).toMatch(/^\d+\.\d+ \d+\n/);
});
