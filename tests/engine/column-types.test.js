import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodeWordColumns } from '../../web/engine/word-columns';
import { typeColumns } from '../../web/import/cells.ts';
import { engine, formatTree, readCsv } from './helpers.js';

const readCase = (name, options) => engine.readTable(readFileSync(`tests/cases/${name}.csv`), options);

/** A table whose second column is `name`, with each of `texts` repeated `repeatCount` times. */
const readColumn = (name, texts, repeatCount = 4, options = {}) =>
  readCsv(`ok,${name}\n${texts.map((text) => `yes,"${text}"\n`.repeat(repeatCount)).join('')}`, {
    header: true,
    ...options,
  });

const listValues = async (name, ...rest) => engine.values(await readColumn(name, ...rest), name);
const getSummary = (table, name) => table.columns.find((column) => column.name === name);
const createRange = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

async function countRows(table, column) {
  return (await engine.countValues(table, [column])).map(({ values, rows }) => [values[0], rows]);
}

describe('words among numbers', () => {
  test.each([
    ['amount-or-word', { text: 'Declined', kind: 'word', rows: 148, line: 4 }],
    ['amount-or-dash', { text: '£ -', kind: 'marker', rows: 148, line: 4 }],
  ])('%s has 152 amounts and keeps its text', async (name, text) => {
    expect(getSummary(await readCase(name), 'Award')).toMatchObject({
      kind: 'number',
      missing: 148,
      texts: [text],
    });
  });

  test.each([
    [
      'amounts that are 4% of the rows',
      [...createRange(101, 112), ...Array(288).fill('Declined')],
      1,
      'number',
    ],
    ['three round amounts', [500, 1000, 2500, 'Declined'], 20, 'number'],
    ['three prices', ['$5', '$7', '$12', 'Free'], 20, 'number'],
    ['marks out of 10', [...createRange(0, 10), 'absent', 'exempt'], 4, 'number'],
    ['a scale of five', [...createRange(1, 5), "Don't know"], 4, 'category'],
    ['a flag', [0, 1, 'pending'], 40, 'category'],
    ['numbers and ranges', [...createRange(1, 12), '13-19', '20-29'], 4, 'category'],
  ])('%s', async (_, texts, repeatCount, kind) => {
    expect((await readColumn('x', texts, repeatCount)).columns[1].kind).toBe(kind);
  });

  test('gender-codes has three groups, and so has a file with a single X', async () => {
    expect(await countRows(await readCase('gender-codes'), 'gender')).toEqual([
      ['1', 240],
      ['2', 240],
      ['X', 20],
    ]);
    expect(await listValues('q1', [...Array(100).fill(1), ...Array(100).fill(2), 'X'], 1)).toEqual([
      '1',
      '2',
      'X',
    ]);
  });
});

describe('cell texts', () => {
  const file =
    'n,who\n12,a\nNA,?\n,\nabsent,refused\nAbsent,b\nabsent,a\n-99.0,a\n-99,a\n13,a\n14,a\n≤ 5,a\n';
  const options = { missing: ['-99', 'Refused'] };

  test('each has its kind, row count and first line, and a blank has none', async () => {
    const [numbers, categories] = (await readCsv(file.replace('\n,\n', '\n,a\n'), options)).columns;
    expect(numbers.texts).toEqual([
      { text: '-99', kind: 'declared', rows: 1, line: 9 },
      { text: '-99.0', kind: 'declared', rows: 1, line: 8 },
      { text: 'absent', kind: 'word', rows: 3, line: 5 },
      { text: 'NA', kind: 'marker', rows: 1, line: 3 },
      { text: '≤ 5', kind: 'atMost', bound: 5, rows: 1, line: 12 },
    ]);
    expect(numbers.missing).toBe(7);
    expect(categories.texts).toEqual([
      { text: '?', kind: 'marker', rows: 1, line: 3 },
      { text: 'refused', kind: 'declared', rows: 1, line: 5 },
    ]);
  });

  test('a selection keeps the texts of its rows, and the unit', async () => {
    const table = await readColumn('x', ['5%', '<1%', 'NA', '7%'], 1);
    expect((await engine.select(table, [1, 1, 3])).columns[1]).toMatchObject({
      unit: '%',
      texts: [{ text: '<1%', kind: 'below', bound: 0.01, rows: 2, line: 3 }],
    });
  });

  test('a column without them has no list', async () => {
    expect(getSummary(await readCase('percent-scores'), 'score')).toEqual({
      name: 'score',
      kind: 'number',
      missing: 0,
      mean: expect.any(Number),
      unit: '%',
    });
  });

  test('a suppressed count keeps its text and line in either kind of column', async () => {
    const texts = [{ text: '<5', kind: 'below', bound: 5, rows: 1, line: 4 }];
    expect(getSummary(await readCase('suppressed-counts'), 'people').texts).toEqual(texts);
    expect((await readColumn('n', [12, 30, '<5', 'x', 'y', 'z'], 1)).columns[1]).toMatchObject({
      kind: 'category',
      texts,
    });
  });
});

describe('bounds', () => {
  test.each([
    ['<30', 'below', 30, 29],
    ['under 18', 'below', 18, 17],
    ['Less than 18 years', 'below', 18, 17],
    ['< 0.05', 'below', 0.05, 0.04],
    ['moins de 25 ans', 'below', 25, 24],
    ['≤30', 'atMost', 30, 30],
    ['<=30', 'atMost', 30, 30],
    ['17 or younger', 'atMost', 17, 17],
    ['>100', 'above', 100, 101],
    ['over $1,500', 'above', 1500, 1501],
    ['65+', 'atLeast', 65, 65],
    ['65+ years', 'atLeast', 65, 65],
    ['65 and over', 'atLeast', 65, 65],
    ['65 und älter', 'atLeast', 65, 65],
    ['65歳以上', 'atLeast', 65, 65],
  ])('%s is %s %d, and counts as %d', async (text, kind, bound, value) => {
    const table = await readColumn('x', [40, text], 1);
    expect(table.columns[1]).toMatchObject({ kind: 'number', missing: 0, texts: [{ text, kind, bound }] });
    expect(table.columns[1].mean).toBeCloseTo((40 + value) / 2, 10);
    expect((await engine.rows(table)).map(({ x }) => x)).toEqual([40, text]);
  });

  test('age-65plus: the oldest band has 0 of 20 hired', async () => {
    const table = await readCase('age-65plus');
    const bandedTable = await engine.derive(table, { name: 'band', column: 'age', bands: [65] });
    const { groups } = await engine.audit(bandedTable, {
      groups: ['band'],
      decision: { column: 'hired', positive: 'yes' },
    });
    expect(groups.at(-1)).toMatchObject({
      rows: 20,
      selectionRate: { value: 0 },
    });
  });

  test('censored-scores: 16 of 30 in group B reach 50', async () => {
    const { groups } = await engine.audit(await readCase('censored-scores'), {
      groups: ['g'],
      decision: { column: 'score', threshold: 50 },
    });
    expect(groups[1]).toMatchObject({ values: ['B'], rows: 30, selectionRate: { value: 16 / 30 } });
  });

  test('a bound is a value of its own, in numeric order', async () => {
    const table = await readColumn('children', ['3+', 10, 3, '<1', 2]);
    expect(await engine.values(table, 'children')).toEqual(['<1', 2, 3, '3+', 10]);
    expect((await engine.where(table, { column: 'children', positive: '3+' })).rows).toBe(4);
  });

  test('a model takes a bound in a row', async () => {
    const table = await readCsv('age,ok\n20,yes\n40,yes\n64,yes\n65+,no\n65+,no\n');
    const model = await engine.train(table, { outcome: 'ok', positive: 'yes' });
    expect(formatTree(model)).toBe('age(≤64.5: yes, >64.5: no)');
    expect((await engine.explain(model, { age: '65+' })).decision).toBe(false);
    expect((await engine.explain(model, { age: 'under 65' })).decision).toBe(true);
    await expect(engine.explain(model, { age: 'old' })).rejects.toThrow('trained with numbers');
  });

  test('bounds without numbers are categories', async () => {
    const table = await readColumn('income', ['>50K', '<=50K', '65+']);
    expect(table.columns[1]).toEqual({ name: 'income', kind: 'category', missing: 0 });
  });
});

describe('codes', () => {
  test.each([
    [
      'several-ticks',
      'ethnicity',
      [
        ['1', 20],
        ['1,2', 12],
        ['2', 20],
        ['2,3', 12],
      ],
    ],
    [
      'version-codes',
      'grade',
      [
        ['1.1', 20],
        ['1.2', 20],
        ['1.10', 20],
      ],
    ],
    [
      'na-region',
      'region',
      [
        ['APAC', 30],
        ['EMEA', 30],
        ['NA', 30],
        [null, 30],
      ],
    ],
    [
      'multi-select',
      'ethnicity',
      [
        ['Asian', 40],
        ['Asian,White', 15],
        ['Black', 40],
        ['Black,White', 9],
        ['White', 60],
      ],
    ],
  ])('%s', async (name, column, expected) => {
    expect(await countRows(await readCase(name), column)).toEqual(expected);
  });

  test('postcodes: a tree lists them', async () => {
    const model = await engine.train(await readCase('postcodes'), { outcome: 'ok', positive: 'yes' });
    expect(formatTree(model)).toBe('zip(10451|10458|11212: no, 10021|10027|11375: yes)');
  });

  test.each([
    ...[
      'ZIP Code',
      'homeZip',
      'PLZ',
      'Código postal',
      'code_postal',
      'CAP',
      'CEP',
      '郵便番号',
      'pay_code',
      'Branch No.',
      'school_id',
      'user id',
      'district',
    ].map((name) => [name, ['10027', '10458', '11212']]),
    ['x', ['02134', '10027', '90210']],
    ['x', ['01', '02', '12']],
    ['x', ['4000123412341234', '4000123412341235']],
    ['x', ['2.8', '2.9', '2.10', '2.11']],
    ['x', ['1', '1,2,3', '1,3', '2']],
    ['x', ['1', '1;2', '2', '3']],
    ['region', ['1', '2', '3', '10']],
  ])('%s of %j stays as written', async (name, texts) => {
    expect(await listValues(name, texts)).toEqual(texts);
  });

  test.each([
    ['salary', [10027, 10458, 11212]],
    ['median income by zip', [10027, 10458, 11212]],
    ['lines of code', [120, 340, 990]],
    ['postal votes', [120, 340, 990]],
    ['cap', [10000, 25000, 50000]],
    ['paid', [10, 20, 35]],
    ['has_id', [0, 1]],
    ['sex', [1, 2]],
    ['children', [0, 1, 2, 3]],
    ['age', ['07', '12', '30'], [7, 12, 30]],
    ['x', ['5', '07', '12'], [5, 7, 12]],
    ['x', ['1.10', '1.20', '2.00'], [1.1, 1.2, 2]],
    ['x', ['2.5', '2.50', '3.75'], [2.5, 3.75]],
    ['x', ['1', '1,5', '2', '2,5', '5'], [1, 1.5, 2, 2.5, 5]],
    ['Note', ['1', '1,3', '1,7', '2', '3,3', '4'], [1, 1.3, 1.7, 2, 3.3, 4]],
  ])('%s of %j is numeric', async (name, texts, expected = texts) => {
    expect(await listValues(name, texts)).toEqual(expected);
  });

  test('the numbers option overrules a code', async () => {
    expect(await listValues('zip', ['02134', '10027'], 2, { numbers: ['zip'] })).toEqual([2134, 10027]);
  });

  test('leading zeros survive a long column', async () => {
    const texts = createRange(1, 10_500).map((value) => String(value).padStart(6, '0'));
    expect((await engine.rows(await readColumn('x', texts, 1))).map(({ x }) => x)).toEqual(texts);
  });

  test.each([
    ['region', ['Europe', 'Asia'], true],
    ['market', ['UKI', 'CEE'], true],
    ['region', ['Europe', 'North America'], false],
    ['region', ['NORTH', 'SOUTH'], false],
    ['hired', ['YES', 'NO'], false],
  ])('NA in %s beside %j is a value: %s', async (name, texts, isValue) => {
    expect((await listValues(name, [...texts, 'NA'])).includes('NA')).toBe(isValue);
  });
});

describe('multiple selections', () => {
  test.each([
    'White; Asian',
    'White|Asian',
    'white / asian',
    'White and Asian',
    'Asian, White',
    'White\nAsian',
  ])('%j is Asian,White', async (text) => {
    expect(await listValues('x', ['Asian', 'White', 'Asian,White', 'Asian,White', text])).toEqual([
      'Asian',
      'Asian,White',
      'White',
    ]);
  });

  test('an option may contain a separator', async () => {
    const [first, second] = ['Black, African or Caribbean', 'White'];
    const texts = [first, second, `${first};${second}`, `${second};${first}`];
    expect(await listValues('x', texts)).toHaveLength(3);
  });

  test.each([
    [['Lee, Kim', 'Kim, Lee', 'Smith, John', 'Lee']],
    [['12, High Street, Leeds', 'High Street, 12, Leeds', '3, Mill Lane, York']],
    [['London/Paris', 'Paris/London', 'Paris/Rome']],
  ])('%j are distinct', async (texts) => {
    expect(await listValues('x', texts)).toHaveLength(texts.length);
  });
});

describe('the order of categories', () => {
  const PAY_BANDS = ['$5,000-$9,999', '$10,000-$24,999', '$25,000-$99,999', '$100,000+'];

  test('ordered-bands: in values, groups and the branches of a tree', async () => {
    const table = await readCase('ordered-bands');
    expect(await engine.values(table, 'pay')).toEqual(PAY_BANDS);
    const { groups } = await engine.audit(table, {
      groups: ['pay'],
      decision: { column: 'ok', positive: 'yes' },
    });
    expect(groups.map(({ values }) => values[0])).toEqual(PAY_BANDS);
    const model = await engine.train(table, { outcome: 'ok', positive: 'yes', splits: 'multiway' });
    expect(model.nodes.slice(1).flatMap(({ condition }) => condition.values)).toEqual(PAY_BANDS);
    const { leaves } = await engine.predict(
      model,
      PAY_BANDS.map((pay) => ({ pay })),
    );
    expect([...leaves]).toEqual([1, 2, 3, 4]);
  });

  test('merging and crossing keep it', async () => {
    const table = await readCase('ordered-bands');
    const merge = [{ label: 'Middle', values: PAY_BANDS.slice(1, 3) }];
    const mergedTable = await engine.derive(table, { name: 'pay', column: 'pay', merge });
    expect(await engine.values(mergedTable, 'pay')).toEqual([PAY_BANDS[0], 'Middle', PAY_BANDS[3]]);
    const crossedLabels = await engine.values(
      await engine.derive(table, { name: 'both', cross: ['pay', 'ok'] }),
      'both',
    );
    expect([
      ...new Set(crossedLabels.map((label) => PAY_BANDS.find((band) => label.startsWith(band)))),
    ]).toEqual(PAY_BANDS);
  });

  test.each([
    [['under 18', '18-24', '25 to 64', '65+', 'Prefer not to say']],
    [['Less than 25', '25 - 45', 'Greater than 45']],
    [['17 or younger', '17-24 years', '100 and over']],
    [['<£5k', '£5-20k', '£20k-£100k', '£1m+']],
    [['bis 999 €', '1.000 - 4.999 €', '10.000 - 19.999 €']],
    [['0', '1-4', '5-9', '10-19']],
    [['0-0.25', '0.25-0.5', '0.5-1']],
    [['-20 to -11', '-10 to -1', '0 to 9']],
    [['0-3 months', '6 months - 1 year', '1-2 years', '10+ years']],
    [['(0, 5]', '(5, 10]', '(10, 20]']],
    [['Grade 2', 'Grade 9', 'Grade 10']],
    [['A1', 'A2', 'B1', 'B2']],
    [['2010-11', '2011-12', '2012-13']],
  ])('%j', async (labels) => {
    expect(await listValues('x', labels.toReversed())).toEqual(labels);
  });
});

describe('identifiers', () => {
  const listFeatures = async (name, values) => {
    const table = await engine.createTable(values.map((value, row) => ({ [name]: value, ok: row < 10 })));
    return (await engine.train(table, { outcome: 'ok', positive: true })).features;
  };

  test('years: one cut is perfect', async () => {
    const model = await engine.train(await readCase('years'), { outcome: 'hired', positive: 'yes' });
    expect(formatTree(model)).toBe('year(≤2005.5: no, >2005.5: yes)');
  });

  test.each([
    ['cohort', createRange(1990, 2020), true],
    ['age', createRange(18, 65), true],
    ['week', createRange(1, 52), true],
    ['n', createRange(1, 52), false],
    ['id', createRange(1990, 2020), false],
    ['applicantID', createRange(1, 30).map((value) => value ** 3), false],
  ])('%s is a feature or not by its name and values', async (name, values, isFeature) => {
    expect(await listFeatures(name, values)).toEqual(isFeature ? [name] : []);
  });
});

test('the order of the rows changes no kind, value or text', async () => {
  const pools = [
    ['1', '2', '3', 'X', ''],
    ['1.1', '1.10', '1.2', '2', '1.0'],
    ['1', '2', '1,2', '2,1', '3', '1,2,3'],
    ['12', '40.5', '<5', '65+', 'NA', 'absent', 'Absent', '7', '31'],
    ['a', 'b', 'a,b', 'b;a', 'B, A', 'NA'],
    ['2024-02-01', '25/12/2023', '01/02/2024', 'soon', '45323', '2024-02-01 10:30'],
    ['007', '7', '12', '-99', '0-4'],
  ];
  const columns = fc
    .constantFrom(...pools)
    .chain((pool) => fc.array(fc.constantFrom(...pool), { minLength: 1, maxLength: 25 }));
  const readCells = async (name, texts) => {
    const table = await engine.createTable(
      texts.map((text) => ({ [name]: text })),
      { missing: ['-99'] },
    );
    const { texts: cellTexts, ...summary } = table.columns[0];
    return {
      summary,
      texts: cellTexts?.map(({ line, ...text }) => text),
      values: await engine.values(table, name),
      rows: await engine.rows(table),
    };
  };
  const property = fc.asyncProperty(
    fc.constantFrom('x', 'region', 'id', 'score'),
    columns,
    async (name, texts) => {
      const [forwardResult, reversedResult] = await Promise.all(
        [texts, texts.toReversed()].map((item) => readCells(name, item).catch(({ kind }) => ({ kind }))),
      );
      reversedResult.rows?.reverse();
      expect(reversedResult).toEqual(forwardResult);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test('a table of plain words is encoded as the general path would', () => {
  const word = fc.constantFrom('Yes', 'No', 'Na', 'Nan', 'Null', 'May', 'yes', 'Under', 'Asia');
  let encodedCount = 0;
  const property = fc.property(fc.array(fc.tuple(word, word), { maxLength: 4 }), (rows) => {
    const encodedColumns = encodeWordColumns(['Date', 'Zip'], rows, { categories: ['Zip'] });
    if (!encodedColumns) return;
    encodedCount++;
    expect(encodedColumns).toEqual(typeColumns(['Date', 'Zip'], rows, { categories: ['Zip'] }));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(encodedCount).toBeGreaterThan(20);
});
