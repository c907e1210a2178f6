import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matchError, previewFile, readCells, readNotices } from './read-helpers.js';

const readCase = (name) => readFileSync(`tests/cases/${name}.csv`);
const joinLines = (...lines) => `${lines.flat().join('\n')}\n`;
/** The number of rows, or the option that the refusal names. */
async function getOutcome(file, options) {
  const { table, problem } = await previewFile(file, options);
  return table?.rows ?? problem.option;
}

const HEADER = 'name,gender,age,hired';
const PEOPLE = Array.from({ length: 20 }, (_, index) =>
  [`P${index}`, index % 2 ? 'woman' : 'man', 20 + ((index * 7) % 30), index % 3 ? 'no' : 'yes'].join(),
);

test.each([
  ['short-rows', 40],
  ['repeated-header', 120],
  ['rare-first-row', 61],
  ['survey-headers', 80],
  ['scattered-notes', 20],
  ['last-row-average', 31],
  ['subtotals', 4],
])('%s.csv has %i rows', async (name, rowCount) => expect(await getOutcome(readCase(name))).toBe(rowCount));

describe('rows below the header', () => {
  test.each([
    ['Name,What is your gender?,How old are you?,Were you hired?', 20],
    [',,years,', 20],
    ['---,---,---,---', 20],
    ['Zed,non-binary,unknown,withdrawn', 21],
    ['Zed,non-binary,65+,withdrawn', 21],
    ['Zed,woman,forty,withdrawn', 21],
    [',,(not stated),', 21],
    ['Zed,non-binary,forty,deferred', 'ambiguousRows'],
  ])('%s', async (line, expected) =>
    expect(await getOutcome(joinLines(HEADER, line, PEOPLE))).toBe(expected),
  );

  test('an ambiguous row can be included or excluded', async () => {
    const file = joinLines(HEADER, 'Nom,Genre,Années,Embauche', PEOPLE);
    expect((await previewFile(file)).problem.message).toContain('Line 2, starting "Nom"');
    expect(await getOutcome(file, { ambiguousRows: 'include' })).toBe(21);
    expect(await getOutcome(file, { ambiguousRows: 'exclude' })).toBe(20);
  });

  test('a record does not displace a header that has a blank name', async () => {
    expect(await getOutcome(joinLines(',gender,age,hired', 'Zed,man,unknown,no', PEOPLE))).toBe(21);
  });

  test('a first row that is like the others is not taken for a header', async () => {
    const file = joinLines(PEOPLE.map((line) => line.replace(/,\d+/, '')));
    expect(await getOutcome(file)).toBe('header');
    expect(await getOutcome(file, { header: false })).toBe(20);
  });

  test('labels below a header of variable codes are ambiguous', async () => {
    const lines = PEOPLE.map((line) => line.replace(/,\d+/, ''));
    expect(await getOutcome(joinLines('id,Q1,Q2', 'Name,Gender,Decision', lines))).toBe('ambiguousRows');
  });

  test('a section heading is ambiguous', async () => {
    expect(await getOutcome(joinLines(HEADER, PEOPLE, 'The south office,,,', PEOPLE))).toBe('ambiguousRows');
  });

  test('a header that is repeated in another order is refused', () =>
    expect(readCells(joinLines(HEADER, PEOPLE, 'name,hired,age,gender', 'Zed,yes,33,man'))).rejects.toThrow(
      matchError('file', 'Line 22 repeats the column names in another order'),
    ));

  test('a repeated header may differ in case and have a byte-order mark', async () => {
    expect(await getOutcome(joinLines(HEADER, PEOPLE, `\ufeff${HEADER.toUpperCase()}`, PEOPLE))).toBe(40);
  });
});

describe('rows at the end', () => {
  test.each([
    [['P20,,,'], 21],
    [['', ',woman,,'], 21],
    [['Zed,non-binary,,'], 21],
    [['Source: payroll,,,'], 20],
    [['', 'Printed by the office'], 20],
    [['Rows:,20,,'], 20],
    [[',non-binary,,'], 'ambiguousRows'],
    [['', ',prefer not to say,,'], 21],
    [['Checked by HR,,,'], 'ambiguousRows'],
    [['Total,,680,', 'Average,,34,'], 20],
    [['Total,,650,'], 20],
    [['Average,,33.5,'], 'ambiguousRows'],
    [['Total,,680,', 'Max,,49,'], 'ambiguousRows'],
    [['Max,,49,'], 21],
    [['Zed,non-binary,unknown,withdrawn'], 21],
    [['Checked,by the office,in March,'], 'ambiguousRows'],
    [['', 'man,10,,', 'woman,10,,'], 'ambiguousRows'],
    [['Total,20 people,,7 hired'], 'ambiguousRows'],
    [['Total,20,,'], 20],
  ])('%j', async (lines, expected) =>
    expect(await getOutcome(joinLines(HEADER, PEOPLE, lines))).toBe(expected),
  );
});

describe('totals', () => {
  const expected = {
    group: ['A', 'A', 'B', 'B'],
    decision: ['yes', 'no', 'yes', 'no'],
    people: [120, 80, 20, 60],
  };
  const createFile = (lines) => joinLines('group,decision,people', lines.split(' / '));

  test.each([
    'A,yes,120 / A,no,80 / A,Total,200 / B,yes,20 / B,no,60 / B,Total,80',
    'A,Total,200 / A,yes,120 / A,no,80 / B,Total,80 / B,yes,20 / B,no,60',
    'Total,,280 / A,yes,120 / A,no,80 / B,yes,20 / B,no,60',
    'A,yes,120 / A,no,80 / Subtotal,,200 / B,yes,20 / B,no,60 / Subtotal,,80 / Total,,280',
    'A,yes,120 / A,no,80 / B,yes,20 / B,no,60 / All,yes,140 / All,no,140',
    'A,yes,120 / A,no,80 / A,Total,200 / B,yes,20 / B,no,60 / B,Total,80 / Total,yes,140 / Total,no,140 / Total,Total,280',
    'A,yes,120 / ,no,80 / A Total,,200 / B,yes,20 / ,no,60 / B Total,,80 / Grand Total,,280',
    'A,yes,120 / ,no,80 / ,Total,200 / B,yes,20 / ,no,60 / ,Total,80',
    'A,yes,120 / A,no,80 / A,All applicants,200 / B,yes,20 / B,no,60 / B,All applicants,80',
    'A,yes,120 / A,no,80 / A Average,,100 / B,yes,20 / B,no,60 / B Average,,40',
  ])('%s', async (lines) => expect(await readCells(createFile(lines))).toEqual(expected));

  test('subtotals that have one non-zero addend are not counted silently', async () => {
    const file = createFile('A,yes,0 / A,no,80 / A,Total,80 / B,yes,20 / B,no,0 / B,Total,20');
    expect(await getOutcome(file)).toBe('ambiguousRows');
  });

  test('a subtotal that does not add up is refused with its line', async () => {
    const file = createFile('A,yes,120 / A,no,80 / A,Total,210 / B,yes,20 / B,no,60 / B,Total,80');
    await expect(readCells(file)).rejects.toThrow(matchError('file', 'Lines 4, 7'));
    expect(await readCells(file, { ambiguousRows: 'exclude' })).toEqual(expected);
  });

  test('a pivot table in compact form, whose subtotals have no label, is refused', async () => {
    const file = joinLines(
      'Row Labels,Sum of people',
      'A,200',
      'yes,120',
      'no,80',
      'B,80',
      'yes,20',
      'no,60',
      'Grand Total,280',
    );
    expect(await getOutcome(file)).toBe('ambiguousRows');
  });

  test('subtotals are skipped though lastLine is set, and beside a column of rates', async () => {
    const lines = ['year,result,n,share', '2023,yes,30,75%', '2023,no,10,25%', '2023,Total,40,100%'];
    const file = joinLines(lines, '2024,yes,5,20%', '2024,no,20,80%', '2024,Total,25,100%', 'end,,,');
    expect((await readCells(file, { lastLine: 7 })).n).toEqual([30, 10, 5, 20]);
  });

  test('a total is found below thousands of records rated Average', async () => {
    const records = Array.from({ length: 5000 }, (_, index) => (index % 2 ? 'Average,3' : 'Good,4'));
    expect(await getOutcome(joinLines('rating,points', records, 'Total,17500'))).toBe(5000);
  });

  test('a summary is told from records with the same label', async () => {
    const records = ['Good,10', 'Average,31', 'Poor,20', 'Average,12', 'Good,40', 'Average,15'];
    expect(await getOutcome(joinLines('rating,pay', records, 'Total,128', 'Average,21.33'))).toBe(6);
  });

  test('no record is dropped for its label or its position', () => {
    const createRecord = (...labels) =>
      fc.tuple(
        fc.constantFrom(...labels),
        fc.constantFrom('man', 'woman'),
        fc.integer({ min: 20, max: 60 }),
        fc.nat(1),
      );
    const property = fc.asyncProperty(
      fc.array(createRecord('Good', 'Poor'), { minLength: 12, maxLength: 30 }),
      fc.array(fc.tuple(createRecord('Total', 'Average', 'All', 'Below average', 'Sum'), fc.nat(4)), {
        minLength: 1,
        maxLength: 4,
      }),
      fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
      async (records, insertions, columnOrder) => {
        const rows = [...records];
        for (const [record, quarter] of insertions)
          rows.splice(Math.round((rows.length * quarter) / 4), 0, record);
        const lines = [['rating', 'gender', 'age', 'hired'], ...rows].map((row) =>
          columnOrder.map((index) => row[index]).join(),
        );
        expect(await getOutcome(joinLines(lines), { ambiguousRows: 'include' })).toBe(rows.length);
      },
    );
    return fc.assert(property, { seed: 3, numRuns: 150 * Number(process.env.BIASLAB_FUZZ ?? 1) });
  });
});

describe('short rows', () => {
  const linesWithNotes = PEOPLE.map((line, index) => (index % 4 ? line : `${line},late`));

  test('their last cells are blank, with a notice', async () => {
    const { note } = await readCells(readCase('short-rows'));
    expect(note.slice(0, 6)).toEqual(['late', null, null, null, null, 'late']);
    expect(await readNotices(readCase('short-rows'))).toEqual([expect.stringContaining('lines 3, 4, 5')]);
    expect(await getOutcome(readCase('short-rows').subarray(0, -1))).toBe(40);
    expect(await getOutcome(joinLines(HEADER, 'Zed,woman,33', PEOPLE))).toBe(21);
  });

  test('they do not hide the delimiter behind decimal commas', async () => {
    expect(
      (await readCells(joinLines('a;b;c', 'x;1,5', 'y;2,5;late', 'x;1,5', 'x;2,5', 'y;1,5;late'))).b,
    ).toHaveLength(5);
  });

  test.each([
    'Zed,33,yes',
    'Zed,woman,yes',
    'Zed,woman33,yes',
    'Zed,woman;33;yes',
    'Zed;woman;33;yes',
    'woman,33,yes',
  ])('the misaligned row %s is refused, also among other short rows', async (line) => {
    for (const [header, lines] of [
      [HEADER, PEOPLE],
      [`${HEADER},note`, linesWithNotes],
    ])
      await expect(readCells(joinLines(header, lines.toSpliced(5, 0, line)))).rejects.toThrow(
        matchError('file', 'Line 7 has'),
      );
  });

  test('a file that is cut inside its last row is refused', async () => {
    const lastLine = 'P20,woman,33,yes';
    for (const [header, lines] of [
      [HEADER, PEOPLE],
      [`${HEADER},note`, linesWithNotes],
    ])
      for (let length = 1; length < lastLine.length; length++) {
        const file = joinLines(header, lines) + lastLine.slice(0, length);
        // With all its delimiters, a row that ends in a blank cell is valid.
        if (header !== HEADER || !file.endsWith('33,'))
          expect(await getOutcome(file), file.slice(-length)).toBe('lastLine');
      }
  });
});

describe('encodings', () => {
  test('an undetected encoding is named as the cause, and can be chosen', async () => {
    const file = readCase('shift-jis');
    expect((await previewFile(file)).problem).toMatchObject({
      option: 'encoding',
      message: expect.stringContaining('text encoding'),
    });
    expect((await readCells(file, { encoding: 'shift_jis' })).性別.slice(0, 2)).toEqual(['男性', '女性']);
    expect(await getOutcome(file, { encoding: 'shift_jis' })).toBe(200);
  });

  test.each([1, 30])('UTF-8 followed by Windows-1252 is refused, with %i rows of UTF-8', async (rowCount) => {
    const file = Buffer.concat([
      Buffer.from(`sexe,décision\n${'femme,accepté\n'.repeat(rowCount)}`),
      Buffer.from('homme,accepté\n', 'latin1'),
    ]);
    expect(await getOutcome(file)).toBe('encoding');
  });

  test.each(['utf8', 'utf16le', 'latin1'])(
    'a short file in %s without a byte-order mark',
    async (encoding) => {
      for (const name of ['Müller', 'Sí', 'Ibáñez', 'Straße', 'Jyväskylä', 'Île'])
        expect((await readCells(Buffer.from(`name,n\n${name},1\nAnn,2\n`, encoding))).name[0]).toBe(name);
    },
  );
});
