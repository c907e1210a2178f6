import { expect, test } from 'vitest';
import { previewFile, readCells } from './read-helpers.js';

const createColumnCsv = (name, texts) => `id;${name}\n${texts.map((text, id) => `${id};${text}\n`).join('')}`;

test.each([
  ['2024-02-01', '2023-12-25'],
  ['2024/2/1', '2023/12/25'],
  ['01/02/2024', '25/12/2023'],
  ['2/1/24', '12/25/23'],
  ['01.02.2024', '25.12.2023'],
  ['1 Feb 2024', '25-Dec-23'],
  ['Thursday, February 1, 2024', 'Dec. 25th 2023'],
  ['2024-02-01T00:00:00', '12/25/2023 12:00 AM'],
  ['45323', '45285'],
  ['45323', '2023-12-25'],
  ['20240201', '20231225'],
])('%s and %s are two known days', async (...texts) => {
  const { columns, firstRows } = await previewFile(createColumnCsv('start_date', texts));
  expect(columns[1].kind).toBe('date');
  expect(firstRows.map((row) => row[1])).toEqual(['2024-02-01', '2023-12-25']);
});

test('dates that could go either way stay as written until the order is chosen or shown', async () => {
  const file = createColumnCsv('on', ['01/02/2024', '03/04/2024 1:05 pm']);
  expect((await readCells(file)).on).toEqual(['01/02/2024', '03/04/2024 1:05 pm']);
  expect((await previewFile(file)).remarks).toEqual([
    { message: expect.stringContaining('"on", "01/02/2024" on line 2'), option: 'dateOrder' },
  ]);
  expect((await readCells(file, { dateOrder: 'dmy' })).on).toEqual(['2024-02-01', '2024-04-03 13:05:00']);
  expect((await readCells(file, { dateOrder: 'mdy' })).on).toEqual(['2024-01-02', '2024-03-04 13:05:00']);
  expect((await readCells('n,a,b\n1,01/02/2024,12/25/2024\n')).a).toEqual(['2024-01-02']);
});

test.each(['applied', 'created_at', 'Decided on'])('recent day numbers under %s are dates', async (name) => {
  expect((await readCells(createColumnCsv(name, [45323, 45285])))[name]).toEqual([
    '2024-02-01',
    '2023-12-25',
  ]);
});

test('day numbers under another name stay numbers, with a notice, and either guess can be overruled', async () => {
  const file = createColumnCsv('hired', [45323, 45285]);
  expect((await readCells(file)).hired).toEqual([45323, 45285]);
  expect((await previewFile(file)).remarks).toEqual([
    { message: expect.stringContaining('2024-02-01'), option: 'dates' },
  ]);
  expect((await readCells(file, { dates: ['hired'] })).hired).toEqual(['2024-02-01', '2023-12-25']);
  expect((await readCells(createColumnCsv('date', [45323]), { numbers: ['date'] })).date).toEqual([45323]);
  expect((await readCells(createColumnCsv('on', ['1 Feb 2024']), { categories: ['on'] })).on).toEqual([
    '1 Feb 2024',
  ]);
});

test.each([
  ['salary', [42000, 45500]],
  ['paid to date', [12345, 23456]],
  ['candidate', [12345, 23456]],
  ['applied', [12345, 45323]],
  ['spent on', [42000, 45500]],
  ['born', [1980, 1991]],
  ['version', ['1.2.10', '2.11.12']],
  ['on', ['31/02/2024', '30/02/2024']],
])('%s of %j holds no dates', async (name, values) => {
  expect((await readCells(createColumnCsv(name, values)))[name]).toEqual(values);
  expect((await previewFile(createColumnCsv(name, values))).remarks).toEqual([]);
});

test('a cell that is no date is missing and reported', async () => {
  const { firstRows, remarks } = await previewFile(
    createColumnCsv('on', ['2024-02-01', 'soon', '2024-02-03']),
  );
  expect(firstRows[1][1]).toBeNull();
  expect(remarks).toEqual([{ message: expect.stringContaining('"soon" on line 3'), option: 'categories' }]);
});
