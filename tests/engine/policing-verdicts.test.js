import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { engine } from './helpers.js';

const getReport = async (spec, day) => engine.police(await engine.createCity(spec), { day });
const runPolice = (flags) =>
  spawnSync(process.execPath, ['dist/package/cli.js', 'police', ...flags.split(' ')], { encoding: 'utf8' });

// With full segregation, the history's exposure ratio is `historyBias`, and that of random patrols is 1.
const SEGREGATED = { bShareInside: 1, bShareOutside: 0, policy: 'random' };

test.each([
  [{ ...SEGREGATED, historyBias: 3 }, 0, 'b', 'stays'],
  [{ ...SEGREGATED, historyBias: 3 }, 180, 'even', 'shrinks'],
  [{ ...SEGREGATED, historyBias: 1 }, 180, 'even', 'stays'],
  // Every patrol goes to the area with three times the crime, so the other group's exposure is zero.
  [{ ...SEGREGATED, policy: 'truth', crimeRatio: 3 }, 180, 'a', 'shrinks'],
  [{ ...SEGREGATED, policy: 'truth', crimeRatio: 1 / 3 }, 180, 'b', 'grows'],
])('%j on day %i has leaning %s and trend %s', async (spec, day, leaning, trend) => {
  expect(await getReport(spec, day)).toMatchObject({ leaning, trend });
});

test('--change-day and --change-policy set `change`, and one without the other is rejected', () => {
  const { stdout } = runPolice('--days 200 --change-day 10 --change-policy random --json');
  // 180 days of 30 random patrols miss a block with probability (1 − 30/576)^180 < 0.0001.
  expect(JSON.parse(stdout).cellsPatrolled).toBeGreaterThan(570);
  expect(runPolice('--change-day 10')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--change-day and --change-policy must be given together'),
  });
});
