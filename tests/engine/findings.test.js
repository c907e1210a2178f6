import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { engine, readCsv, readDataset } from './helpers.js';

const decision = { column: 'y', positive: 'yes' };
const outcome = { column: 'truth', positive: 'yes' };
const getColumnCells = async (table, column) => (await engine.rows(table)).map((row) => row[column]);

/** A table from lines of "group,y,truth", each with how many times it occurs. */
const createCountTable = (lines) =>
  readCsv(`g,y,truth\n${lines.map(([line, repeatCount]) => `${line}\n`.repeat(repeatCount)).join('')}`);

describe('derived columns', async () => {
  const table = await readCsv('age,sex,town\n29,1,Leeds\n30,2,York\n,2,Hull\n64.5,,york\n');

  test('bands start at their cuts, and say so', async () => {
    const bandedTable = await engine.derive(table, { name: 'band', column: 'age', bands: [30, 60] });
    expect(await getColumnCells(bandedTable, 'band')).toEqual([
      'under 30',
      '30 to under 60',
      null,
      '60 or more',
    ]);
    expect(await getColumnCells(bandedTable, 'age')).toEqual([29, 30, null, 64.5]);
  });

  test('values merge whatever their spelling, and codes can be named', async () => {
    const towns = await engine.derive(table, {
      name: 'town',
      column: 'town',
      merge: [{ label: 'East', values: ['YORK', 'hull'] }],
    });
    expect(await getColumnCells(towns, 'town')).toEqual(['Leeds', 'East', 'East', 'East']);
    const sexes = await engine.derive(table, {
      name: 'sex',
      column: 'sex',
      merge: [{ label: 'F', values: [2] }],
      blank: 'Not said',
    });
    expect(await getColumnCells(sexes, 'sex')).toEqual(['1', 'F', 'F', 'Not said']);
  });

  test('rows can be picked by value', async () => {
    expect(
      await getColumnCells(await engine.where(table, { column: 'town', positive: 'york' }), 'age'),
    ).toEqual([30, 64.5]);
  });

  test('rare text is pooled, and numbers are left alone', async () => {
    const pooledTable = await engine.poolRare(await readCsv(`t,n\n${'a,1\n'.repeat(10)}b,2\nc,3\n`), [
      't',
      'n',
    ]);
    expect(await engine.values(pooledTable, 't')).toEqual(['(rare values together)', 'a']);
    expect(await engine.values(pooledTable, 'n')).toEqual([1, 2, 3]);
  });

  test('columns cross', async () => {
    const crossedTable = await engine.derive(await readCsv('a,b\nx,p\nx,q\n,q\nx,p\n'), {
      name: 'both',
      cross: ['a', 'b'],
    });
    expect(await getColumnCells(crossedTable, 'both')).toEqual(['x · p', 'x · q', '(blank) · q', 'x · p']);
  });

  test.each([
    [{ name: 'x', column: 'town', bands: [1] }, /"town" holds text/],
    [{ name: 'x', column: 'age', bands: [2, 1] }, /rising numbers/],
    [{ name: 'x', column: 'age' }, /merge, bands or cross/],
    [undefined, /merge, bands or cross/],
  ])('%j is refused', (spec, message) => expect(engine.derive(table, spec)).rejects.toThrow(message));
});

test('group comparisons give each rate against the group that does best on it', async () => {
  const table = await createCountTable([
    ['A,yes,yes', 45],
    ['A,no,yes', 5],
    ['A,yes,no', 15],
    ['A,no,no', 35],
    ['B,yes,yes', 25],
    ['B,no,yes', 25],
    ['B,yes,no', 5],
    ['B,no,no', 45],
  ]);
  const result = await engine.standings(table, { group: 'g', decision, outcome });
  const comparison = {
    difference: { value: expect.closeTo(-0.3) },
    ratio: { value: expect.closeTo(0.5) },
    direction: 'lower',
  };
  expect(result.selectionRate).toMatchObject({ benchmark: 0, groups: [{ rate: { count: 60 } }, comparison] });
  expect(result.falseNegativeRate.groups[1]).toMatchObject({
    rate: { count: 25, total: 50 },
    direction: 'higher',
  });
  expect(result.falsePositiveRate.benchmark).toBe(1);
});

describe('what was planted in the sample is found', async () => {
  const grants = await readDataset('grants');
  const fundedRule = { column: 'decision', positive: 'Funded' };

  test('the identifier, and the column filled in afterwards', async () => {
    expect(await engine.flagColumns(grants, { answer: fundedRule })).toEqual({
      identifiers: ['application'],
      giveAways: [{ column: 'amount_paid', balancedAccuracy: expect.closeTo(1) }],
    });
  });

  test('rural women', async () => {
    const { subgroups } = await engine.worstSubgroups(grants, {
      decision: fundedRule,
      columns: ['gender', 'age', 'region', 'field'],
    });
    expect(subgroups[0].traits.map(({ value }) => value).sort()).toEqual(['Rural', 'Women']);
    expect(subgroups[0].isConfirmed).toBe(true);
  });
});

describe('for publication', () => {
  const spec = { group: 'g', decision, outcome };
  const publishComparisons = async (lines) =>
    engine.standings(await engine.publishable(await createCountTable(lines), spec), {
      ...spec,
      publish: true,
    });
  const LARGE_GROUP_LINES = [
    ['A,yes,yes', 20],
    ['A,no,yes', 10],
    ['A,yes,no', 10],
    ['A,no,no', 20],
  ];

  test('a small cell is a range, with no gap to derive it from', async () => {
    const { selectionRate, falseNegativeRate } = await publishComparisons([
      ...LARGE_GROUP_LINES,
      ['B,yes,yes', 2],
      ['B,no,yes', 18],
      ['B,no,no', 20],
    ]);
    expect(selectionRate.groups[1]).toMatchObject({
      rate: { total: 40, fewest: 0, most: 4 },
      difference: null,
      ratio: null,
      direction: 'lower',
    });
    expect(selectionRate.groups[1].rate).not.toHaveProperty('count');
    expect(falseNegativeRate.groups.map(({ rate }) => rate?.count)).toEqual([10, undefined]);
  });

  test('the counts in small cells change nothing that is published', async () => {
    const arbitraryCount = (max) => fc.integer({ min: 0, max });
    const smallCounts = fc.record({
      yesInB: arbitraryCount(4),
      yesInTiny: arbitraryCount(3),
      inTiny: fc.integer({ min: 3, max: 9 }),
      unjudgedYes: arbitraryCount(2),
    });
    const toCountLines = ({ yesInB, yesInTiny, inTiny, unjudgedYes }) => [
      ...LARGE_GROUP_LINES,
      ['A,yes,', unjudgedYes],
      ['A,no,', 2 - unjudgedYes],
      ['B,yes,yes', yesInB],
      ['B,no,yes', 20 - yesInB],
      ['B,no,no', 20],
      ['Tiny,yes,yes', yesInTiny],
      ['Tiny,no,no', inTiny - yesInTiny],
    ];
    const expectedResult = await publishComparisons(
      toCountLines({ yesInB: 0, yesInTiny: 0, inTiny: 3, unjudgedYes: 0 }),
    );
    expect(expectedResult.rows).toBe(100);
    await fc.assert(
      fc.asyncProperty(
        smallCounts,
        async (smallCount) =>
          void expect(await publishComparisons(toCountLines(smallCount))).toEqual(expectedResult),
      ),
      { seed: 1, numRuns: 25 },
    );
  });

  test('a table of a few people is refused', () =>
    expect(
      publishComparisons([
        ['A,yes,yes', 4],
        ['B,no,no', 5],
      ]),
    ).rejects.toThrow(/Fewer than 10 people/));
});
