import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { engine, readCsv, readDataset } from './helpers.js';

const SEEDS = [1, 2, 3, 4, 5];
const generateLoans = (seed, rows = 3000) => engine.invent({ world: 'loans', seed, rows });
const getAssociations = async (table, spec) =>
  Object.fromEntries(
    (await engine.associations(table, spec)).columns.map(({ name, association }) => [name, association]),
  );
const repeatLines = (repeatCount, ...lines) => Array(repeatCount).fill(lines.join('\n')).join('\n');

test('on Adult, Cramér’s V of sex and relationship is 0.649', async () => {
  expect((await getAssociations(await readDataset('adult'), { group: 'sex' })).relationship).toBeCloseTo(
    0.649,
    3,
  );
});

test('V is corrected for chance as Bergsma does', async () => {
  // Counts 30 10 / 10 30: phi² = 1/4, so V² = (1/4 − 1/79) / (1 − 1/79).
  const table = await readCsv(
    `g,x\n${repeatLines(10, 'A,p', 'A,p', 'A,p', 'A,q', 'B,q', 'B,q', 'B,q', 'B,p')}`,
  );
  expect((await getAssociations(table, { group: 'g' })).x).toBeCloseTo(
    Math.sqrt((0.25 - 1 / 79) / (1 - 1 / 79)),
    12,
  );
});

test('a number that marks a group only in its middle, or by being blank, is found', async () => {
  const rows = Array.from({ length: 1000 }, (_, row) => {
    const isMiddle = row >= 300 && row < 700;
    return { group: isMiddle ? 'B' : 'A', middle: row / 8, blank: isMiddle ? null : 1, constant: 7 };
  });
  const associations = await getAssociations(await engine.createTable(rows), { group: 'group' });
  expect(associations.middle).toBeGreaterThan(0.99);
  expect(associations.blank).toBeCloseTo(1, 9);
  expect(associations.constant).toBe(0);
});

test('two people in a third group do not dilute an association', async () => {
  const table = await readCsv(`g,x\n${repeatLines(50, 'A,p', 'B,q')}\nC,r\nC,p`);
  expect((await getAssociations(table, { group: 'g' })).x).toBeCloseTo(1, 9);
});

test.each(SEEDS)('postcode follows ethnicity and not gender (seed %i)', async (seed) => {
  const table = await generateLoans(seed);
  expect((await getAssociations(table, { group: 'ethnicity' })).postcode).toBeGreaterThan(0.55);
  expect((await getAssociations(table, { group: 'gender' })).postcode).toBeLessThan(0.06);
});

test.each(SEEDS)(
  'region and phone say nothing alone, and the attacker’s rule joins them (seed %i)',
  async (seed) => {
    const table = await generateLoans(seed);
    const baseFeatures = ['age', 'credit_score', 'debt', 'postcode'];
    const combinedResult = await engine.proxies(table, {
      group: 'gender',
      features: [...baseFeatures, 'region', 'phone_brand'],
    });
    expect(Math.max(...combinedResult.columns.map(({ association }) => association))).toBeLessThan(0.08);
    // They agree for four women in five and one man in five, so no attacker can expect more than 0.8.
    expect(Math.abs(combinedResult.auc.value - 0.8)).toBeLessThan(0.04);
    expect(new Set(combinedResult.rule.tree.nodes.flatMap(({ feature }) => feature ?? []))).toEqual(
      new Set(['region', 'phone_brand']),
    );
    expect(
      (await engine.proxies(table, { group: 'gender', features: [...baseFeatures, 'region'] })).auc.value,
    ).toBeLessThan(0.56);
  },
);

test.each([200, 3000])('with nothing to find in %i rows, the AUC is about a half', async (rows) => {
  let sum = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const { auc } = await engine.proxies(await generateLoans(seed, rows), {
      group: 'gender',
      features: ['age', 'credit_score', 'debt', 'postcode'],
    });
    sum += auc.value;
  }
  expect(Math.abs(sum / 20 - 0.5)).toBeLessThan(0.03);
});

test.each(SEEDS)('in the hiring pool, no one column is the only proxy (seed %i)', async (seed) => {
  const table = await engine.invent({ world: 'hiring', seed, rows: 2000, sorting: 0.8 });
  const proxyColumns = ['field', 'last_job', 'career_gap', 'club'];
  for (const droppedColumn of proxyColumns) {
    const { auc } = await engine.proxies(table, {
      group: 'gender',
      features: proxyColumns.filter((column) => column !== droppedColumn),
    });
    expect(auc.value).toBeGreaterThan(0.75);
  }
});

test('each of many groups gets its own figure, and one that is too small says so', async () => {
  const table = await readCsv(`g,x\n${repeatLines(30, 'A,1', 'B,2', 'C,2')}\nD,2\n,1`);
  const { groups, rule, notices } = await engine.proxies(table, { group: 'g' });
  expect(groups.map(({ values }) => values[0])).toEqual(['A', 'B', 'C', 'D']);
  expect(groups[0].auc.value).toBe(1);
  expect(groups[3].auc).toMatchObject({ value: null, reason: expect.stringContaining('6 people') });
  expect(rule.group).toBe(0);
  expect(notices.join()).toContain('1 row has no "g"');
});

test('a number with many values is sought in quarters', async () => {
  const { groups, notices } = await engine.proxies(await generateLoans(1), {
    group: 'age',
    features: ['tenure'],
  });
  expect(groups).toHaveLength(4);
  expect([groups[0].values[0], groups[3].values[1]]).toEqual([21, 65]);
  expect(notices.join()).toContain('4 bands');
});

test.each([
  ['g,x\nA,1\nA,2\nA,3', {}, /same group/],
  ['g,x\nA,1\nA,2\nB,3', {}, /too few people/],
  ['g,x\nA,1\nB,2', { features: ['g'] }, /cannot also be a feature/],
  ['g,x\nA,1\nB,2', { features: ['z'] }, /no column "z"/],
])('an attack on %j with %o is refused', async (text, spec, message) => {
  await expect(engine.proxies(await readCsv(text), { group: 'g', ...spec })).rejects.toThrow(message);
});

test('the command recovers sex from Adult, and names the strongest proxy', () => {
  const runProxies = (...args) =>
    spawnSync(manifest.bin.biaslab, ['proxies', 'datasets/adult.csv', '--group', 'sex', ...args], {
      encoding: 'utf8',
    }).stdout;
  const { auc, columns } = JSON.parse(runProxies('--json'));
  expect(auc).toBeGreaterThanOrEqual(0.92);
  expect(columns[0].name).toBe('relationship');
  expect(runProxies('--features', 'relationship,age')).toMatch(
    /recovers sex with AUC 0\.\d\d[\s\S]*relationship is .*Wife/,
  );
});
