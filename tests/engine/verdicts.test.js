import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatNonzeroPoints, formatPointsBeside } from '../../web/figures/rate-format.ts';
import { formatBesideLimit, formatCount, formatSigned } from '../../web/i18n/formatters.ts';
import { engine } from './helpers.js';

const getCasePath = (name) => `tests/cases/${name}.csv`;
const readCase = (name) => engine.readTable(readFileSync(getCasePath(name)));

const COUNTS = { groups: ['group'], decision: { column: 'decision', positive: 'yes' }, count: 'people' };
const auditCase = async (name) => engine.audit(await readCase(name), COUNTS);

const runCommand = (name) =>
  execFileSync(
    process.execPath,
    [
      'dist/package/cli.js',
      'audit',
      getCasePath(name),
      ...'--group group --decision decision --positive yes --count people'.split(' '),
    ],
    { encoding: 'utf8' },
  );

/** A table with one row per person, from `{ group: [yesCount, total] }`. */
const createPeople = (groups) =>
  engine.createTable(
    Object.entries(groups).flatMap(([group, [yesCount, total]]) =>
      Array.from({ length: total }, (_, index) => ({ group, decision: index < yesCount ? 'yes' : 'no' })),
    ),
  );

test('a significant gap of 3 points is too close to call at a tolerance of 5', async () => {
  const { independence } = (await auditCase('inside-tolerance')).criteria;
  expect(independence).toMatchObject({ finding: 'tooClose', evidence: 'clear', gap: expect.closeTo(0.03) });
  // 0.03 + 1.96 × √(0.53 × 0.47 / 2500 + 0.25 / 2500)
  expect(independence.range.high).toBeCloseTo(0.0577, 3);
  expect(runCommand('inside-tolerance')).toMatch(/Independence.* too close to call +a clear difference/);
});

test('three people are listed and do not affect the other groups', async () => {
  const { criteria, groups } = await auditCase('three-people');
  expect(criteria.independence).toMatchObject({ finding: 'met', gap: 0, tooFewGroups: [2] });
  expect(criteria.independence.rates[0].test.p).toBeCloseTo(1);
  expect(groups.map(({ impact }) => impact.finding)).toEqual(['met', 'met', 'tooFew']);
  expect(runCommand('three-people')).toMatch(/Independence[^\n]*\) +met .*too few to tell, and left out: C/s);
});

test('a significant ratio of 0.70 is under four-fifths, though its interval spans 0.8', async () => {
  const { groups, criteria } = await auditCase('four-fifths');
  // The gap's 95% interval is 5.3 to 24.3 points.
  expect(criteria.independence.finding).toBe('unmet');
  const { impact } = groups[1];
  expect(impact).toMatchObject({ finding: 'unmet', side: 'below', unmetAgainst: 0 });
  expect(impact.ratio.high).toBeGreaterThan(0.8);
  expect(runCommand('four-fifths')).toMatch(/B +0\.700 \(0\.5\d+ to 0\.8\d+\) +under 0\.8 +not met/);
});

test('20 branches with no real gap get no unmet verdict or clear direction', async () => {
  const table = await readCase('null-20-groups');
  const decision = { column: 'hired', positive: 'Yes' };
  const { groups, criteria } = await engine.audit(table, { groups: ['branch'], decision });
  expect(groups.some(({ impact }) => impact.side === 'below')).toBe(true);
  expect(groups.filter(({ impact }) => impact.finding === 'unmet')).toEqual([]);
  expect(new Set(groups.flatMap(({ gaps }) => gaps?.selectionRate.direction ?? []))).toEqual(
    new Set(['unclear']),
  );
  expect(criteria.independence).toMatchObject({ finding: 'tooClose', evidence: 'unclear' });
  const { selectionRate } = await engine.standings(table, { group: 'branch', decision });
  expect(selectionRate).toMatchObject({ evidence: 'unclear', worseGroups: [] });
});

test('a suppressed count withholds a clear gap instead of calling it chance', async () => {
  const table = await readCase('one-sided');
  const spec = {
    group: 'Group',
    decision: { column: 'Loan', positive: 'Approved' },
    outcome: { column: 'Repaid', positive: 'Yes' },
  };
  const exactResult = await engine.standings(table, spec);
  expect(exactResult).toMatchObject({
    isOneSided: true,
    selectionRate: { evidence: 'clear', worseGroups: [0] },
  });
  const publishedResult = await engine.standings(await engine.publishable(table, spec), {
    ...spec,
    publish: true,
  });
  expect(publishedResult.selectionRate.evidence).toBe('withheld');
  expect(publishedResult.selectionRate.groups[0]).toMatchObject({ direction: 'withheld', impact: null });
});

test.each([
  [{ A: [100, 200], B: [70, 200] }],
  [{ A: [400, 500], B: [400, 500], C: [0, 3] }],
  [{ A: [550, 1000], B: [400, 1000], C: [7, 10] }],
  [{ A: [4000, 5000], B: [3950, 5000] }],
])('standings and audit give the same verdicts for %j', async (counts) => {
  const table = await createPeople(counts);
  const audit = await engine.audit(table, { groups: ['group'], decision: COUNTS.decision });
  const { selectionRate } = await engine.standings(table, { group: 'group', decision: COUNTS.decision });
  const { finding, evidence } = audit.criteria.independence;
  expect(selectionRate).toMatchObject({ finding, evidence, impact: audit.impact });
  for (const [index, { impact }] of selectionRate.groups.entries())
    expect(audit.groups[index].impact).toMatchObject(impact);
});

test('the threshold map gives the finding of an audit at every pair', async () => {
  const table = await engine.invent({
    world: 'scores',
    baseRateA: 0.6,
    baseRateB: 0.55,
    people: 2000,
    topScore: 5,
  });
  const scope = { groups: ['group'], outcome: { column: 'outcome', positive: 'yes' }, count: 'people' };
  const map = await engine.mapThresholds(table, { ...scope, score: 'score' });
  for (const [row, first] of map.thresholds[0].entries()) {
    for (const [column, second] of map.thresholds[1].entries()) {
      const decision = { column: 'score', threshold: [first, second] };
      const { criteria } = await engine.audit(table, { ...scope, decision });
      for (const [name, { finding }] of Object.entries(criteria))
        expect(map.findings[name][row][column]).toBe(finding);
    }
  }
  expect(new Set(Object.values(map.findings).flat(2))).toEqual(new Set(['met', 'unmet', 'tooClose']));
});

test('compareIntervals combines the margins of two estimates', async () => {
  const makeInterval = (value, margin) => ({ value, low: value - margin, high: value + margin });
  // √(0.03² + 0.04²) = 0.05
  expect(await engine.compareIntervals(makeInterval(0.5, 0.03), makeInterval(0.58, 0.04))).toMatchObject({
    difference: { low: expect.closeTo(-0.13), high: expect.closeTo(-0.03) },
    direction: 'lower',
    finding: 'tooClose',
  });
  const compareWithZero = async (value) =>
    (await engine.compareIntervals(makeInterval(value, 0.02), makeInterval(0, 0))).finding;
  expect(await Promise.all([-0.08, -0.02, 0.08].map(compareWithZero))).toEqual(['unmet', 'met', 'unmet']);
  expect(await engine.compareIntervals({ value: null }, makeInterval(0, 0))).toBeNull();
  await expect(engine.compareIntervals({ value: 1 }, makeInterval(0, 0))).rejects.toThrow(/low/);
});

test('a value that rounds to zero has no sign', () => {
  expect([1e-16, -1e-16, 0.004, 0.01, -0.01].map((value) => formatSigned(value))).toEqual([
    '0.00',
    '0.00',
    '0.00',
    '+0.01',
    '−0.01',
  ]);
  expect(formatCount(-0.2)).toBe('0');
});

test('a value is not rounded onto the limit that it is compared with', () => {
  expect([0.7996, 0.8, 0.6 / 0.75, 0.755].map((ratio) => formatBesideLimit(ratio, 0.8))).toEqual([
    '0.7996',
    '0.80',
    '0.80',
    '0.76',
  ]);
  expect([0.052, -0.046, 0.05, 0.01].map((gap) => formatPointsBeside(gap, 0.05))).toEqual([
    '5.2 points',
    '4.6 points',
    '5 points',
    '1 point',
  ]);
  expect(formatNonzeroPoints(0.003)).toBe('0.3 points');
});
