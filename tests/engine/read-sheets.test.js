import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { matchError, previewFile, readCells, readNotices } from './read-helpers.js';
import { createFormattedCell, createFormulaCell, createWorkbook } from './workbook.js';

const readCase = (name) => readFileSync(`tests/cases/${name}.xlsx`);
const getColumn = async (file, index, options) => Object.values(await readCells(file, options))[index];
const getRowCount = async (file, options) => (await previewFile(file, options)).table.rows;
/** A workbook whose column x holds `values`. */
const createColumn = (values, settings) =>
  createWorkbook({ Data: [['who', 'x'], ...values.map((value, index) => [`P${index}`, value])] }, settings);

describe('merged cells', () => {
  test('a vertical range gives its value to every row', async () => {
    expect(await getColumn(readCase('merged-cells'), 0)).toEqual([
      ...Array(20).fill('woman'),
      ...Array(20).fill('man'),
    ]);
  });

  test.each([
    [
      'a title and a note are not copied across the table',
      [['Our staff'], ['who', 'hired'], ['Ann', 'yes'], ['Bo', 'no'], [], ['Checked by the office']],
      ['A1:B1', 'A6:B7'],
      { who: ['Ann', 'Bo'], hired: ['yes', 'no'] },
    ],
    [
      'the last tier of a header names the columns',
      [
        ['who', 'Result'],
        [null, 'test', 'hired'],
        ['Ann', 'pass', 'yes'],
        ['Bo', 'fail', 'no'],
      ],
      ['A1:A2', 'B1:C1'],
      { who: ['Ann', 'Bo'], test: ['pass', 'fail'], hired: ['yes', 'no'] },
    ],
    [
      'a record that is merged over two rows counts once',
      [['who', 'hired'], ['Ann', 'yes'], [], ['Bo', 'no']],
      ['A2:A3', 'B2:B3'],
      { who: ['Ann', 'Bo'], hired: ['yes', 'no'] },
    ],
    [
      'a row whose only value is merged is a record',
      [['gender', 'funded'], ['woman'], [], [null, 'yes'], ['man', 'yes'], []],
      ['A2:A4', 'A5:A6'],
      { gender: ['woman', 'woman', 'woman', 'man', 'man'], funded: [null, null, 'yes', 'yes', null] },
    ],
    [
      'a horizontal range fills only columns that have values of their own',
      [
        ['who', null, 'test', 'hired'],
        ['Ann', null, 'withdrew'],
        ['Bo', null, 'pass', 'no'],
      ],
      ['A1:B1', 'A2:B2', 'A3:B3', 'C2:D2'],
      { who: ['Ann', 'Bo'], test: ['withdrew', 'pass'], hired: ['withdrew', 'no'] },
    ],
  ])('%s', async (_, rows, merges, expected) => {
    expect(await readCells(createWorkbook({ Data: rows }, { merges }))).toEqual(expected);
  });
});

describe('number formats', () => {
  test('the 1904 date system', async () => {
    expect(await getColumn(readCase('dates-1904'), 1)).toEqual(['2024-02-01', '2024-02-02']);
  });

  test.each(['Pacific/Kiritimati', 'America/St_Johns'])('ISO dates do not shift in %s', (timeZone) => {
    const script = `import { readFileSync } from 'node:fs'; import { createEngine } from 'biaslab';
      const { firstRows } = await (await createEngine()).previewTable(readFileSync('tests/cases/iso-dates.xlsx'));
      console.log(JSON.stringify(firstRows));`;
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
      env: { ...process.env, TZ: timeZone },
    });
    expect(JSON.parse(output)).toEqual([
      ['a', '2024-02-01', '09:30:00'],
      ['b', '2024-02-02 09:30:00', '10:00:00'],
    ]);
  });

  test('durations are hours', async () => {
    expect(await getColumn(readCase('durations'), 1)).toEqual([20, 37.5]);
    expect(await readNotices(readCase('durations'))).toEqual([expect.stringContaining('column B as hours')]);
    const mixedFormatFile = createColumn([createFormattedCell(0.25, 0), createFormattedCell(1.5625, 1)], {
      formats: ['h:mm', '[h]:mm:ss'],
    });
    expect(await getColumn(mixedFormatFile, 1)).toEqual([6, 37.5]);
  });

  test('numbers have 15 significant digits', async () => {
    expect(await getColumn(readCase('formula-rounding'), 1)).toEqual(Array(200).fill(0.8));
  });

  test.each([
    ['0%', [0.07, 0.01234], [0.07, 0.01234]],
    ['0"%"', [40, 60], [0.4, 0.6]],
    ['[$€-407]#,##0.00', [1.234, -5], [1.234, -5]],
    ['[$-409]0.0', [1.25, 2], [1.25, 2]],
    ['00000', [2134, 90210], ['02134', '90210']],
    ['"Yes";;"No"', [1, 0], ['Yes', 'No']],
    ['mmmm', [45292, 45323], ['January', 'February']],
    [';;;', [1, 5], [1, 5]],
  ])('the format %s', async (format, values, expected) => {
    const file = createColumn(
      values.map((value) => createFormattedCell(value)),
      { formats: [format] },
    );
    expect(await getColumn(file, 1)).toEqual(expected);
    expect(await getColumn(file, 1, { decimal: ',' })).toEqual(expected);
  });

  test('mixed units are refused, as in a CSV', async () => {
    await expect(readCells(readCase('mixed-percent'))).rejects.toThrow(matchError('file', 'same unit'));
    const currencies = createColumn([createFormattedCell(5, 0), createFormattedCell(6, 1)], {
      formats: ['"$"0', '0\\ [$€-1]'],
    });
    await expect(readCells(currencies)).rejects.toThrow(matchError('file', 'same unit'));
  });

  test('an error cell is missing, with the notice of a CSV', async () => {
    expect((await getColumn(readCase('error-cells'), 1)).slice(0, 3)).toEqual([null, 1, 2]);
    expect(await readNotices(readCase('error-cells'))).toEqual([expect.stringContaining('"#N/A"')]);
  });
});

describe('formulas', () => {
  const zeros = [createFormulaCell('1-1', 0), createFormulaCell('2-2', 0)];

  test.each([
    ['placeholder zeros', readCase('uncalculated-formulas')],
    ['no stored results', createColumn([createFormulaCell('1+1'), createFormulaCell('2+2')])],
    [
      'zeros that await a full calculation',
      createColumn(zeros, { calculation: '<calcPr fullCalcOnLoad="1"/>' }),
    ],
  ])('%s are refused', (_, file) =>
    expect(readCells(file)).rejects.toThrow(matchError('file', 'B2 has not been calculated')),
  );

  test.each([
    [
      'Excel',
      { calculation: '<calcPr calcId="191029"/>', extraParts: { 'xl/calcChain.xml': '<calcChain/>' } },
    ],
    ['LibreOffice', { calculation: '<calcPr iterateCount="100"/>' }],
  ])('zeros that %s calculated are read', async (_, settings) => {
    expect(await getColumn(createColumn(zeros, settings), 1)).toEqual([0, 0]);
  });

  test('an uncalculated formula outside the records does not matter', async () => {
    const rows = [
      ['Printed', createFormulaCell('TODAY()')],
      [],
      ['who', 'x'],
      ['Ann', 1],
      ['Bo', 5],
      ['Total', createFormulaCell('SUM(B4:B5)', 0)],
    ];
    expect(await readCells(createWorkbook({ Data: rows }))).toEqual({ who: ['Ann', 'Bo'], x: [1, 5] });
  });
});

describe('hidden sheets, rows and columns', () => {
  test('a hidden sheet is read only on request', async () => {
    expect(await previewFile(readCase('hidden-sheet'))).toMatchObject({
      sheet: 'Applicants',
      table: { rows: 40 },
    });
    expect(await getRowCount(readCase('hidden-sheet'), { sheet: 'Old' })).toBe(100);
  });

  test('hidden rows need the hiddenRows option', async () => {
    const file = readCase('filtered-rows');
    expect((await previewFile(file)).problem).toMatchObject({
      option: 'hiddenRows',
      message: expect.stringContaining('20 hidden'),
    });
    expect(await getRowCount(file, { hiddenRows: 'include' })).toBe(40);
    expect(await getRowCount(file, { hiddenRows: 'exclude' })).toBe(20);
    expect(await readNotices(file, { hiddenRows: 'exclude' })).toEqual([
      expect.stringContaining('Skipped 20 hidden rows'),
    ]);
    expect(await readCells('a,b\nx,1\n', { hiddenRows: 'exclude' })).toEqual({ a: ['x'], b: [1] });
  });

  test('hidden rows that are not records raise no question', async () => {
    const rows = [['Draft'], ['who', 'x'], ['Ann', 1], [], ['Bo', 5]];
    expect(await getRowCount(createWorkbook({ Data: rows }, { hiddenRows: [1, 4] }))).toBe(2);
  });

  test('a hidden column is reported, and can be excluded', async () => {
    const file = createColumn([1, 5], { hiddenColumn: 1 });
    expect(await readNotices(file)).toEqual(['Read the hidden column A.']);
    expect(await readCells(file, { hiddenColumns: 'exclude' })).toEqual({ x: [1, 5] });
  });
});

describe('unusual files', () => {
  test('cells without addresses', async () => {
    expect(await readCells(readCase('no-cell-addresses'))).toEqual({ a: [1, 1, 1], b: [2, 2, 2] });
  });

  test('a far cell on another sheet', async () => {
    expect(await getRowCount(readCase('stray-cell'))).toBe(40);
  });

  test('a far cell on the same sheet', async () => {
    const rows =
      '<row><c t="str"><v>a</v></c><c t="str"><v>b</v></c></row><row><c><v>1</v></c><c><v>2</v></c></row>'
        .concat('<row><c><v>3</v></c><c><v>9</v></c></row>'.repeat(5))
        .concat('<row r="1048576"><c r="XFD1048576" t="str"><v>x</v></c></row>');
    expect(await getRowCount(createWorkbook({ Data: rows }))).toBe(6);
  });

  test('a cell longer than a spreadsheet allows', () =>
    expect(readCells(readCase('long-cell'))).rejects.toThrow(
      matchError('limit', 'Cell A4 holds more than 32,767'),
    ));

  test('rich text, phonetic hints, escapes and namespace prefixes', async () => {
    const strings = [
      '<x:t>name</x:t>',
      '<x:r><x:t>R&amp;</x:t></x:r><x:r><x:t>D &#128512;</x:t></x:r>',
      '<x:t>東京</x:t><x:rPh><x:t>トウキョウ</x:t></x:rPh>',
      '<x:t>a_x005F_x0041_</x:t>',
    ];
    const rows = strings.map((_, index) => `<x:row><x:c t="s"><x:v>${index}</x:v></x:c></x:row>`).join('');
    const extraParts = {
      'xl/sharedStrings.xml': `<x:sst>${strings.map((xml) => `<x:si>${xml}</x:si>`).join('')}</x:sst>`,
    };
    expect(await readCells(createWorkbook({ Data: rows }, { extraParts }))).toEqual({
      name: ['R&D 😀', '東京', 'a_x0041_'],
    });
  });
});
