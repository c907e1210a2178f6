import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatConditionClause } from '../../web/engine/tree-text.ts';
import { formatDate } from '../../web/i18n/date-format.ts';
import { engine, readCsv } from './helpers.js';

// 40 dates, nine days apart and three rows each. Everyone up to 20 June 2024 is hired, and nobody from 29 June.
const PATH = 'tests/cases/dates.csv';
const table = await engine.readTable(readFileSync(PATH));
const task = { outcome: 'hired', positive: 'yes' };
const decision = { column: 'hired', positive: 'yes' };
const tree = await engine.train(table, task);

const createDates = (texts) =>
  engine.createTable(texts.map((on, row) => ({ on, hired: row < texts.length / 2 ? 'yes' : 'no' })));

describe('a tree', () => {
  test('cuts dates once, at the midpoint, and gives the cut as a date', async () => {
    expect(tree.leaves).toBe(2);
    expect(tree.nodes[0]).toMatchObject({ feature: 'applied', date: '2024-06-24' });
    expect(tree.nodes.slice(1).map(({ condition }) => formatConditionClause('applied', condition))).toEqual([
      'applied is 2024-06-24 or earlier',
      'applied is after 2024-06-24',
    ]);
    const [{ date, curve }] = await engine.candidates(tree);
    expect([date, curve[0].date]).toEqual(['2024-06-24', '2024-01-05']);
  });

  test('is printed with dates by the command', () => {
    const runCommand = (...args) =>
      execFileSync(process.execPath, ['dist/package/cli.js', ...args], { encoding: 'utf8', stdio: 'pipe' });
    const text = runCommand('tree', PATH, '--outcome', 'hired', '--positive', 'yes');
    expect(text).toContain('applied ≤ 2024-06-24 → yes');
    expect(text).toContain('applied > 2024-06-24 → no');
    expect(runCommand('describe', PATH)).toMatch(/applied +date/);
  });

  test.each([
    ['2024-06-24', true],
    ['2024-06-25', false],
    ['3 March 1999', true],
    ['25/12/2030', false],
  ])('explains %s, which it has not seen', async (applied, expected) => {
    expect(await engine.explain(tree, { applied })).toMatchObject({ decision: expected, notices: [] });
  });

  test.each(['soon', '01/02/2024', 3])('refuses %j in a date column', async (applied) => {
    await expect(engine.explain(tree, { applied })).rejects.toThrow('trained with dates in "applied"');
  });

  test('flips to the nearest day', async () => {
    expect((await engine.flip(tree, { applied: '2024-01-01' })).changes).toEqual([
      { feature: 'applied', to: '2024-06-25' },
    ]);
    expect((await engine.flip(tree, { applied: '2024-12-01' })).changes).toEqual([
      { feature: 'applied', to: '2024-06-24' },
    ]);
  });

  test.each([
    [['Nov 2023', 'Dec 2023', 'Jan 2024', 'Feb 2024'], '2023-12', '2023-12', '2024-01'],
    [
      ['2024-02-01 09:00', '2024-02-01 10:00', '2024-02-01 11:00', '2024-02-02'],
      '2024-02-01 10:30:00',
      '2024-02-01 10:00:00',
      '2024-02-01 11:00:00',
    ],
    [
      ['2024-02-01T23:00+02:00', '2024-02-01T22:00Z', '2024-02-01T18:00-0500', '2024-02-02T01:00Z'],
      '2024-02-01 22:30:00Z',
      '2024-02-01 22:00:00Z',
      '2024-02-01 23:00:00Z',
    ],
  ])('cuts %j at %s, although every date is distinct', async (texts, date, previousDate, nextDate) => {
    const model = await engine.train(await createDates(texts), task);
    expect(model.nodes[0].date).toBe(date);
    expect((await engine.flip(model, { on: texts[0] })).changes[0].to).toBe(nextDate);
    expect((await engine.flip(model, { on: texts[3] })).changes[0].to).toBe(previousDate);
  });
});

describe('a date is text in the API', () => {
  test('in summaries, values and rows', async () => {
    expect(table.columns[0]).toEqual({ name: 'applied', kind: 'category', isDate: true, missing: 0 });
    expect((await engine.values(table, 'applied')).slice(0, 2)).toEqual(['2024-01-01', '2024-01-10']);
    const rows = await engine.rows(table);
    expect(rows[0]).toEqual({ applied: '2024-01-01', hired: 'yes' });
    expect((await engine.predict(tree, rows)).leaves).toEqual((await engine.predict(tree, table)).leaves);
  });

  test('as a group, a reference and a positive value', async () => {
    const audit = await engine.audit(table, { groups: ['applied'], decision, reference: '2024-01-10' });
    expect(audit.groups).toHaveLength(40);
    expect(audit.groups[audit.reference].values).toEqual(['2024-01-10']);
    expect((await engine.where(table, { column: 'applied', positive: '2024-01-10' })).rows).toBe(3);
  });

  test('in a publishable table', async () => {
    const rows = Array.from({ length: 60 }, (_, row) => ({
      on: `2024-0${1 + (row % 2)}-15`,
      hired: row % 4 < 2 ? 'yes' : 'no',
    }));
    const publishedTable = await engine.publishable(await engine.createTable(rows), {
      group: 'on',
      decision,
    });
    expect(await engine.values(publishedTable, 'on')).toEqual(['2024-01-15', '2024-02-15']);
  });

  test('when rare values are pooled', async () => {
    expect(await engine.values(await engine.poolRare(table, ['applied']), 'applied')).toHaveLength(1);
  });

  test('in subgroups and proxies', async () => {
    const largeTable = await engine.select(
      table,
      Array.from({ length: 600 }, (_, row) => row % 120),
    );
    const { subgroups } = await engine.worstSubgroups(largeTable, { decision, columns: ['applied'] });
    expect(subgroups[0].traits).toEqual([
      { column: 'applied', kind: 'atLeast', value: expect.stringMatching(/^2024-\d\d-\d\d$/) },
    ]);
    expect((await engine.proxies(largeTable, { group: 'hired' })).rule.tree.nodes[0].date).toMatch(
      /^2024-06-2/,
    );
    const { groups } = await engine.proxies(largeTable, { group: 'applied' });
    expect(groups[0].values[0]).toBe('2024-01-01');
  });

  test('and is refused as a score or a weight', async () => {
    await expect(
      engine.audit(table, { groups: [], decision: { column: 'applied', threshold: 1 } }),
    ).rejects.toThrow('"applied"');
    await expect(engine.train(table, { ...task, weight: 'applied' })).rejects.toThrow('must be numbers');
  });
});

test.each(['logistic', 'forest', 'network'])(
  'a %s model extends to dates that it has not seen',
  async (model) => {
    const trainedModel = await engine.train(table, { ...task, model });
    const { decisions } = await engine.predict(trainedModel, [
      { applied: '2024-02-02' },
      { applied: '2024-11-11' },
    ]);
    expect([...decisions]).toEqual([1, 0]);
  },
);

test('many dates beside a status are dates, and the status keeps its text', async () => {
  const days = ['2024-01-05', '2024-02-06', '2024-03-07'];
  const { columns } = await readCsv(`started\n${days.join('\n')}\n${'Not hired\n'.repeat(9)}`);
  expect(columns[0]).toMatchObject({
    isDate: true,
    missing: 9,
    texts: [{ text: 'Not hired', kind: 'word', rows: 9, line: 5 }],
  });
});

test('the core and the tree reader format any instant as Date does', async () => {
  const instants = fc.array(fc.integer({ min: -4e12, max: 4e12 }), { minLength: 1, maxLength: 20 });
  const property = fc.asyncProperty(instants, async (times) => {
    const texts = times.map((time) => new Date(time).toISOString());
    const expected = texts.map((text) => text.replace('T', ' ').replace('.000', ''));
    expect((await engine.rows(await createDates(texts))).map(({ on }) => on)).toEqual(expected);
    expect(times.map((time) => formatDate(time / 86_400_000, 'dateTimeUtc'))).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
