import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { previewFile, readCells, readNotices } from './read-helpers.js';
import { createWorkbook } from './workbook.js';

/** CSV text from rows that are separated by " / ". */
const toCsv = (rows) => `${rows.replaceAll(' / ', '\n')}\n`;
const createRange = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const createColumnCsv = (name, texts, repeatCount = 1) =>
  `ok,${name}\n${texts.map((text) => `yes,"${text}"\n`.repeat(repeatCount)).join('')}`;
const readColumn = async (name, ...rest) => (await readCells(createColumnCsv(name, ...rest)))[name];

async function getAmbiguousLines(file) {
  const { problem, skipped } = await previewFile(file);
  if (!problem) return [];
  expect(problem.option).toBe('ambiguousRows');
  return skipped.find(({ reason }) => reason === 'ambiguous').lines.map(({ line }) => line);
}

describe('totals under any label', () => {
  test.each([
    ['g,d,n / A,yes,12 / A,no,8 / A,Razem,20 / B,yes,2 / B,no,6 / B,Razem,8', [4, 7]],
    [
      'g,d,n / A,Applied,200 / A,Hired,120 / A,Rejected,80 / B,Applied,80 / B,Hired,20 / B,Rejected,60',
      [2, 5],
    ],
    ['sex,d,n / F,yes,20 / F,no,60 / Persons,yes,140 / Persons,no,140 / M,yes,120 / M,no,80', [4, 5]],
    [
      'dept,sex,n,hired / A,M,100,60 / A,F,50,10 / B,M,80,40 / B,F,70,20 / Uni,M,180,100 / Uni,F,120,30',
      [6, 7],
    ],
    ['code,area,n,hired / K,UK,600,240 / E,England,300,150 / W,Wales,100,20 / S,Scotland,200,70', [2]],
    ['area,n / North,70 / Leeds,30 / York,40 / South,95 / Bath,50 / Kent,45', [2, 5]],
    ['g,hired,n / A,1,31 / A,0,42 / B,1,17 / B,0,25 / Yhteensä,1,48 / Yhteensä,0,67', [6, 7]],
    ['g,d,n / A,yes,1200 / A,no,800 / A,Razem,2005 / B,yes,205 / B,no,600 / B,Razem,800', [4, 7]],
  ])('%s is ambiguous on lines %j', async (rows, expectedLines) => {
    expect(await getAmbiguousLines(toCsv(rows))).toEqual(expectedLines);
  });

  test('ambiguousRows excludes or includes them', async () => {
    const file = toCsv('g,d,n / A,yes,12 / A,no,8 / A,Razem,20 / B,yes,2 / B,no,6 / B,Razem,8');
    expect((await readCells(file, { ambiguousRows: 'exclude' })).n).toEqual([12, 8, 2, 6]);
    expect((await readCells(file, { ambiguousRows: 'include' })).n).toEqual([12, 8, 20, 2, 6, 8]);
  });

  test.each([
    'name,age / Ann,20 / Bo,30 / Cy,50',
    'g,d,n / A,yes,50 / A,no,30 / A,wait,20 / B,yes,40 / B,no,35 / B,wait,25',
    'g,score / A,10 / A,20 / A,30 / B,10 / B,20 / B,30',
  ])('%s has none', async (rows) => {
    expect(await getAmbiguousLines(toCsv(rows))).toEqual([]);
  });

  test('seeded tables of independent counts have none', async () => {
    const counts = fc.noBias(fc.array(fc.integer({ min: 5, max: 400 }), { minLength: 9, maxLength: 9 }));
    const property = fc.asyncProperty(counts, async (sample) => {
      const rows = sample.map(
        (count, index) => `${'ABC'[index % 3]},${'xyz'[Math.floor(index / 3)]},${count}`,
      );
      expect(await getAmbiguousLines(['g,d,n', ...rows, ''].join('\n'))).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe('outline labels', () => {
  test('are repeated in a table of counts, with a notice', async () => {
    const file = toCsv('Sex,Result,n / F,yes,20 / ,no,80 / M,yes,70 / ,no,30');
    expect((await readCells(file)).Sex).toEqual(['F', 'F', 'M', 'M']);
    expect(await readNotices(file)).toEqual(['Repeated each label in "Sex" in the blank cells below it.']);
  });

  test('are repeated at two levels', async () => {
    const { year, sex } = await readCells(
      toCsv(
        'year,sex,d,n / 2023,F,y,21 / ,,n,83 / ,M,y,74 / ,,n,35 / 2024,F,y,26 / ,,n,87 / ,M,y,78 / ,,n,39',
      ),
    );
    expect(year).toEqual([2023, 2023, 2023, 2023, 2024, 2024, 2024, 2024]);
    expect(sex.join('')).toBe('FFMMFFMM');
  });

  test('are repeated in a list of people', async () => {
    const file = toCsv('sex,id,ok / F,a,y / ,b,n / ,c,y / ,d,y / M,e,n / ,f,n / ,g,y / ,h,n');
    expect((await readCells(file)).sex.join('')).toBe('FFFFMMMM');
  });

  test('a block labelled Total is excluded whole', async () => {
    const file = toCsv('Sex,Result,n / F,yes,20 / ,no,80 / M,yes,70 / ,no,30 / Total,yes,90 / ,no,110');
    expect(await getAmbiguousLines(file)).toEqual([6, 7]);
    expect((await readCells(file, { ambiguousRows: 'exclude' })).Sex).toEqual(['F', 'F', 'M', 'M']);
  });

  test('a group that is not stated stays blank', async () => {
    const file = toCsv('sex,d,n / F,yes,21 / F,no,83 / M,yes,74 / M,no,35 / ,yes,3 / ,no,4');
    expect((await readCells(file)).sex).toEqual(['F', 'F', 'M', 'M', null, null]);
  });
});

describe('codes under the name of a quantity', () => {
  test.each([
    ['Pay band', ['2.1', '2.10', '2.2']],
    ['Salary step', ['1', '01', '2']],
    ['Cost centre', ['4100', '4200', '7000']],
  ])('%s of %j stays as written', async (name, texts) => {
    expect(new Set(await readColumn(name, texts, 5))).toEqual(new Set(texts));
  });

  test.each([
    ['Pay', ['12.5', '12.50', '13', '13.0'], 5],
    ['Pay', ['2.1', '2.10', '2.2'], 1],
    ['Cost per centre', ['4100', '4200', '7000'], 5],
  ])('%s of %j is numeric', async (name, texts, repeatCount) => {
    expect(new Set(await readColumn(name, texts, repeatCount))).toEqual(new Set(texts.map(Number)));
  });
});

describe('a text with a number, among ages 18 to 64', () => {
  const getSummary = async (text) =>
    (await previewFile(createColumnCsv('age', [...createRange(18, 64), text], 2))).table.columns[1];

  test.each([
    ['65-99', 'atLeast', 65],
    ['Over 65s', 'atLeast', 65],
    ['65 i więcej', 'atLeast', 65],
    ['65 år eller äldre', 'atLeast', 65],
    ['0-17', 'atMost', 17],
  ])('%s is %s %d', async (text, kind, bound) => {
    expect(await getSummary(text)).toMatchObject({
      kind: 'number',
      missing: 0,
      texts: [{ text, kind, bound }],
    });
  });

  test.each(['30-39', 'about 40', '999 refused'])('%s makes the column categories', async (text) => {
    expect(await getSummary(text)).toMatchObject({ kind: 'category', missing: 0 });
  });
});

describe('headings and footers', () => {
  const HEADER = ['Name', 'Sex', 'Age', 'Hired'];
  const people = createRange(0, 19).map((index) => [
    `${'ABCDEFGHIJKLMNOPQRST'[index]}ni`,
    index % 2 ? 'F' : 'M',
    20 + index,
    index % 3 ? 'yes' : 'no',
  ]);
  const joinRows = (rows) => `${rows.join('\n')}\n`;

  test('a merged footer is skipped', async () => {
    const file = createWorkbook({ Staff: [HEADER, ...people, ['Confidential']] }, { merges: ['A22:D22'] });
    expect((await readCells(file)).Name).toHaveLength(20);
  });

  test('merged section headings are ambiguous', async () => {
    const rows = [HEADER, ['Sales'], ...people.slice(0, 10), ['Support'], ...people.slice(10)];
    expect(
      await getAmbiguousLines(createWorkbook({ Staff: rows }, { merges: ['A2:D2', 'A13:D13'] })),
    ).toEqual([2, 13]);
  });

  test('a word alone below numbered identifiers is ambiguous', async () => {
    const rows = people.map(([, ...rest], index) => [`P${index}`, ...rest]);
    expect(await getAmbiguousLines(joinRows([HEADER, ...rows, ['Confidential', '', '', '']]))).toEqual([22]);
  });

  test.each(['Sexe,Embauché', 'Geschlecht,Eingestellt'])(
    'the second header %s is ambiguous',
    async (names) => {
      const rows = people.map(([, sex, , hired]) => [sex, hired]);
      expect(await getAmbiguousLines(joinRows(['Sex,Hired', names, ...rows]))).toEqual([2]);
    },
  );

  test('the header of an appended table is ambiguous, and a rare person is not', async () => {
    const insertRow = (row) => joinRows([HEADER, ...people.slice(0, 10), row, ...people.slice(10)]);
    expect(await getAmbiguousLines(insertRow('Full name,Gender,Age,Hired?'))).toEqual([12]);
    expect(await getAmbiguousLines(insertRow('Uni,X,unknown,waitlisted'))).toEqual([]);
  });
});

test.each([
  ['2024/01/10 3:04:05 PM GMT+1', '2024-01-10 14:04:05Z'],
  ['2024/01/10 3:04:05 PM GMT+5:30', '2024-01-10 09:34:05Z'],
  ['2024/01/10 3:04:05 p.m. GMT-8', '2024-01-10 23:04:05Z'],
  ['2024/01/10 3:04:05 PM EST', '2024-01-10 15:04:05'],
  ['13. März 2024', '2024-03-13'],
  ['8. Dez 2024', '2024-12-08'],
  ['1er août 2024', '2024-08-01'],
  ['5 de enero de 2024', '2024-01-05'],
  ['2 października 2024', '2024-10-02'],
])('%s is the date %s', async (text, expectedDate) => {
  expect(await readColumn('applied', [text], 2)).toEqual([expectedDate, expectedDate]);
});

test('two orders of a pair merge when one option also occurs alone', async () => {
  const texts = ['Black or African American, White', 'White, Black or African American', 'White', 'Asian'];
  expect(new Set(await readColumn('race', texts, 3)).size).toBe(3);
});

describe('messages', () => {
  test('Mac Roman text is refused until encoding is set', async () => {
    const file = Buffer.from(
      `Sexe;D\x8ecision\n${'Femme;Accept\x8e\nHomme;Refus\x8e\n'.repeat(20)}`,
      'latin1',
    );
    expect((await previewFile(file)).problem).toMatchObject({ option: 'encoding' });
    expect(Object.keys(await readCells(file, { encoding: 'macintosh' }))).toEqual(['Sexe', 'Décision']);
  });

  test('a word among amounts is not reported as an error', async () => {
    expect(await readNotices(readFileSync('tests/cases/amount-or-word.csv'))).toEqual([
      'In column "Award", 148 cells without a number counted as missing, such as "Declined" on line 4.',
    ]);
  });

  test('the refusal of a count such as 1.200 names --decimal, which settles it', () => {
    const directory = mkdtempSync(join(tmpdir(), 'biaslab-'));
    const path = join(directory, 'counts.csv');
    writeFileSync(path, toCsv('g,d,n / A,yes,1.200 / A,no,800 / B,yes,300 / B,no,1.700'));
    const flags = '--group g --decision d --positive yes --count n'.split(' ');
    const runAudit = (...extraFlags) =>
      spawnSync(process.execPath, ['dist/package/cli.js', 'audit', path, ...flags, ...extraFlags], {
        encoding: 'utf8',
      });
    const [rejectedRun, successfulRun] = [runAudit(), runAudit('--decimal', ',')];
    rmSync(directory, { recursive: true });
    expect(rejectedRun.stderr).toContain('--decimal');
    expect(successfulRun.stdout).toContain('4,000 people');
  });
});
