import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { engine } from './helpers.js';
import { createRandom, generateRows, readCase } from './seeded-tables.js';

const isFinding = ({ verdict }) => verdict === 'strong' || verdict === 'groupExposed';
const runProxiesCommand = (name, ...options) =>
  spawnSync(manifest.bin.biaslab, ['proxies', `tests/cases/${name}.csv`, ...options], { encoding: 'utf8' })
    .stdout;

/** The results of `analyseTable` on `tableCount` seeded tables. */
async function simulateTables(tableCount, rowCount, makeRow, analyseTable) {
  const random = createRandom(rowCount);
  const results = [];
  for (let count = 0; count < tableCount; count++) {
    const rows = generateRows(rowCount, (index) => makeRow(index, random));
    results.push(await analyseTable(await engine.createTable(rows)));
  }
  return results;
}

describe('the attacker', () => {
  const findProxies = (table) => engine.proxies(table, { group: 'group' });

  test('null-proxy.csv has no finding', async () => {
    expect(isFinding(await engine.proxies(await readCase('null-proxy'), { group: 'g' }))).toBe(false);
  });

  test.each([
    { name: 'two groups', tableCount: 120, rowCount: 60, getGroup: (index) => index % 2 },
    {
      name: 'a rare third group',
      tableCount: 40,
      rowCount: 100,
      getGroup: (index) => (index < 12 ? 2 : index % 2),
    },
  ])(
    'with $name, at most 2.5% of noise tables have a finding, and a planted proxy is found',
    async (design) => {
      const makeRow = (hasProxy) => (index, random) => ({
        group: `g${design.getGroup(index)}`,
        number: random.integer(100),
        category: `c${hasProxy && random.chance(0.8) ? design.getGroup(index) : random.integer(3)}`,
      });
      const noise = await simulateTables(design.tableCount, design.rowCount, makeRow(false), findProxies);
      expect(noise.filter(isFinding).length).toBeLessThanOrEqual(0.025 * design.tableCount);
      const proxyResults = await simulateTables(10, design.rowCount, makeRow(true), findProxies);
      expect(proxyResults.filter(isFinding).length).toBeGreaterThanOrEqual(9);
    },
    60_000,
  );

  test('noise-hides-proxy.csv gives the same result with and without the random office', async () => {
    const table = await readCase('noise-hides-proxy');
    const singleFeatureResult = await engine.proxies(table, { group: 'gender', features: ['part_time'] });
    const combinedResult = await engine.proxies(table, {
      group: 'gender',
      features: ['part_time', 'office'],
    });
    expect(combinedResult).toMatchObject({
      verdict: 'strong',
      ranking: ['part_time', 'office'],
      auc: singleFeatureResult.auc,
    });
    expect(combinedResult.rule.tree.nodes.flatMap(({ feature }) => feature ?? [])).toEqual(['part_time']);
  });

  test.each([10, 60, 150])(
    '%i random categories neither hide a proxy nor outrank it',
    async (categoryCount) => {
      const makeRow = (index, random) => ({
        group: index % 2 ? 'A' : 'B',
        office: `o${random.integer(categoryCount)}`,
        partTime: random.chance(index % 2 ? 0.7 : 0.3) ? 'yes' : 'no',
      });
      for (const result of await simulateTables(10, 400, makeRow, findProxies))
        expect(result).toMatchObject({ verdict: 'strong', ranking: ['partTime', 'office'] });
    },
  );

  test('a real proxy with 150 categories is found', async () => {
    const makeRow = (index, random) => ({
      group: index % 2 ? 'A' : 'B',
      age: random.integer(50),
      postcode: `p${2 * random.integer(75) + ((index + Number(random.chance(0.25))) % 2)}`,
    });
    for (const result of await simulateTables(5, 2000, makeRow, findProxies))
      expect(result).toMatchObject({ verdict: 'strong', ranking: ['postcode', 'age'] });
  });

  test.each([undefined, ['postcode']])('mostly-unique.csv has no AUC with features %j', async (features) => {
    expect(await engine.proxies(await readCase('mostly-unique'), { group: 'race', features })).toMatchObject({
      verdict: 'untestable',
      auc: { value: null, reason: expect.stringContaining('"postcode" occur only once') },
      rule: null,
    });
  });

  test('the command prints the reason for an undefined AUC', () => {
    expect(runProxiesCommand('mostly-unique', '--group', 'race')).toMatch(
      /is undefined: most values of "postcode"/,
    );
    expect(JSON.parse(runProxiesCommand('mostly-unique', '--group', 'race', '--json')).auc).toBeNull();
  });

  test('groups21.csv is tested group by group', async () => {
    const { verdict, groups } = await engine.proxies(await readCase('groups21'), { group: 'Branch' });
    expect(verdict).toBe('notFound');
    expect(groups.filter(({ auc }) => auc.value !== null)).toHaveLength(21);
  });

  test('one exposed group among 30 is named', async () => {
    const random = createRandom(1);
    const rows = generateRows(600, (index) => ({
      group: `g${index % 30}`,
      language: index % 30 === 7 || random.chance(0.02) ? 'Welsh' : 'English',
    }));
    const { verdict, groups, exposedGroups } = await findProxies(await engine.createTable(rows));
    expect(verdict).toBe('groupExposed');
    expect(exposedGroups.map((index) => groups[index].values)).toEqual([['g7']]);
  });

  test('allowTooFew gives a verdict in place of an error', async () => {
    const table = await engine.createTable(
      generateRows(8, (index) => ({ group: `g${index % 2}`, x: index % 3 })),
    );
    expect((await engine.proxies(table, { group: 'group', allowTooFew: true })).verdict).toBe('tooFew');
  });
});

describe('the tree of past decisions', () => {
  const spec = { outcome: 'hired', positive: 'Yes' };
  const describeDecisions = (table) => engine.describeDecisions(table, spec);
  const makeRow = (rates) => (index, random) => ({
    gender: index % 2 ? 'W' : 'M',
    age: random.integer(50),
    office: `o${random.integer(30)}`,
    hired: random.chance(rates[index % 2]) ? 'Yes' : 'No',
  });

  test('noise-office.csv follows gender, while the exact learner still splits on office', async () => {
    const table = await readCase('noise-office');
    const { verdict, model } = await describeDecisions(table);
    expect(verdict).toMatch(/rule|tendency/);
    expect(model.nodes[0].feature).toBe('gender');
    expect(model.nodes.some(({ feature }) => feature === 'office')).toBe(false);
    const exactResult = await engine.describeDecisions(table, { ...spec, tree: { maxDepth: 3 } });
    expect(exactResult.model.nodes[0].feature).toBe('office');
  });

  test.each([60, 400])(
    'at most 2.5% of noise tables of %i rows show a pattern',
    async (rowCount) => {
      const results = await simulateTables(400, rowCount, makeRow([0.5, 0.5]), describeDecisions);
      expect(results.filter(({ verdict }) => verdict !== 'noPattern').length).toBeLessThanOrEqual(10);
    },
    60_000,
  );

  test.each([
    ['rule', [0.75, 0.25]],
    ['tendency', [0.35, 0.05]],
  ])('a planted gap is a %s in gender', async (expected, rates) => {
    for (const { verdict, model } of await simulateTables(10, 600, makeRow(rates), describeDecisions))
      expect([verdict, model.nodes[0].feature]).toEqual([expected, 'gender']);
  });

  test('39 decisions are too few', async () => {
    const [result] = await simulateTables(1, 39, makeRow([1, 0]), describeDecisions);
    expect(result).toEqual({ verdict: 'tooFew', minRows: 40 });
  });
});
