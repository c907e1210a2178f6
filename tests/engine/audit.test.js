import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine, readCsv } from './helpers.js';

const createYesRule = (column, positive) => ({ column, positive });

test('a rate carries its counts and interval, and 0/0 is null with a reason', async () => {
  const table = await readCsv('group,y,pred\nA,1,1\nA,1,0\nA,0,0\nA,0,0\nB,1,1\n');
  const [a, b] = (
    await engine.audit(table, {
      groups: ['group'],
      decision: createYesRule('pred', 1),
      outcome: createYesRule('y', 1),
    })
  ).groups;
  expect(a.selectionRate).toMatchObject({ value: 0.25, count: 1, total: 4, tooFew: true });
  expect(b.falsePositiveRate).toMatchObject({
    value: null,
    low: null,
    high: null,
    reason: expect.stringContaining('outcome of no'),
  });
  expect(b.gaps.selectionRate).toMatchObject({ difference: { value: 0.75 }, direction: 'tooFew' });
  expect(b.gaps.falsePositiveRate.difference.value).toBeNull();
});

test('the user says which word means yes', async () => {
  const table = await readCsv(
    'y,pred\nadmit,admit\nadmit,admit\nadmit,reject\nadmit,reject\nreject,admit\nreject,reject\n',
  );
  const { overall } = await engine.audit(table, {
    groups: [],
    decision: createYesRule('pred', 'admit'),
    outcome: createYesRule('y', 'admit'),
  });
  expect([overall.precision.value, overall.truePositiveRate.value]).toEqual([2 / 3, 1 / 2]);
});

test('spellings of a label are one label', async () => {
  const table = await readCsv(
    'group,outcome\nA, high\nA, high.\nA, high.\nA, low\nB, high\nB, low.\nB, low\nB, low.\n',
  );
  const { groups } = await engine.audit(table, {
    groups: ['group'],
    decision: createYesRule('outcome', 'high'),
  });
  expect(groups.map((group) => group.selectionRate.value)).toEqual([0.75, 0.25]);
  expect(groups[0].accuracy.reason).toBe('the true outcomes are not known');
});

test('with no true negatives, their rate and balanced accuracy are undefined at every threshold', async () => {
  const table = await readCsv('group,y,score\nA,1,0.9\nA,1,0.3\nB,1,0.7\nB,1,0.6\n');
  const scope = { groups: ['group'], outcome: createYesRule('y', 1) };
  const { overall, groups } = await engine.audit(table, {
    ...scope,
    decision: { column: 'score', threshold: 0.5 },
  });
  expect([overall.accuracy.value, ...groups.map((group) => group.truePositiveRate.value)]).toEqual([
    0.75, 0.5, 1,
  ]);
  expect([overall.trueNegativeRate.value, overall.balancedAccuracy.value]).toEqual([null, null]);

  const [a] = (await engine.auditScores(table, { ...scope, score: 'score' })).groups;
  expect(a.sweep.falsePositiveRate).toEqual([null, null, null]);
  expect(a.auc).toMatchObject({ value: null, reason: expect.stringContaining('both true outcomes') });
  expect((await engine.mapThresholds(table, { ...scope, score: 'score' })).separation).toEqual({
    gaps: [[null]],
    best: null,
  });
});

test('a threshold never cuts inside a tie, whatever the order of the rows', async () => {
  const lines = ['A,1,0.9', 'A,1,0.8', 'A,0,0.3', 'A,0,0.2', 'B,1,0.6', 'B,1,0.6', 'B,0,0.6', 'B,0,0.6'];
  for (const order of [lines, lines.toReversed()]) {
    const { groups } = await engine.auditScores(await readCsv(`group,y,score\n${order.join('\n')}\n`), {
      groups: ['group'],
      score: 'score',
      outcome: createYesRule('y', 1),
    });
    expect(groups.map(({ sweep }) => sweep.selectionRate)).toEqual([
      [1, 0.75, 0.5, 0.25, 0],
      [1, 0],
    ]);
    expect(groups.map(({ auc }) => auc.value)).toEqual([1, 0.5]);
  }
});

test('with decisions but no outcomes, it says what cannot be known', async () => {
  const table = await readCsv('group,hired\nA,yes\nA,no\nB,no\nB,no\n');
  const { criteria, notices } = await engine.audit(table, {
    groups: ['group'],
    decision: createYesRule('hired', 'yes'),
  });
  expect(criteria.independence).toMatchObject({ gap: 0.5, finding: 'tooFew' });
  expect(criteria.separation).toMatchObject({
    gap: null,
    finding: 'undefined',
    reason: 'the true outcomes are not known',
  });
  expect(notices).toEqual([
    expect.stringContaining('good for the person'),
    expect.stringContaining('Without true outcomes'),
  ]);
});

test('no audit of a random table holds a NaN or an interval that misses its value, or depends on row order', async () => {
  const row = fc.record({
    group: fc.constantFrom('a', 'b', 'c', null),
    score: fc.option(fc.integer({ min: 0, max: 4 })),
    y: fc.constantFrom(0, 1, null),
    w: fc.constantFrom(0, 0.1, 1, 3),
  });
  const checkValue = (value) => {
    expect(value).not.toBeNaN();
    if (typeof value !== 'object' || value === null) return;
    if ('low' in value && value.value === null) expect(value.reason).toEqual(expect.any(String));
    if (typeof value.low === 'number')
      expect(value.low <= value.value + 1e-12 && value.value <= value.high + 1e-12).toBe(true);
    if ('p' in value) expect(value.p >= 0 && value.p <= 1 && value.p !== null).toBe(true);
    Object.values(value).forEach(checkValue);
  };
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { maxLength: 40 }),
      fc.constantFrom('w', undefined),
      async (sample, weight) => {
        const scope = {
          groups: ['group'],
          outcome: { ...createYesRule('y', 1), missing: 'exclude' },
          weight,
        };
        const runAudit = async (rows) => {
          const table = await engine.createTable(rows);
          return [
            await engine.audit(table, {
              ...scope,
              decision: { column: 'score', threshold: 2, missing: 'exclude' },
            }),
            await engine.auditScores(table, { ...scope, score: 'score' }),
          ];
        };
        const rows = [{ group: 'a', score: 1, y: 1, w: 1 }, ...sample];
        const results = await runAudit(rows);
        checkValue(results);
        const serializeRounded = (value) =>
          JSON.stringify(value, (_, item) => (typeof item === 'number' ? Number(item.toFixed(9)) : item));
        expect(serializeRounded(await runAudit(rows.toReversed()))).toBe(serializeRounded(results));
      },
    ),
    { seed: 4, numRuns: 60 },
  );
});
