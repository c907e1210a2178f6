import { expect, test } from 'vitest';
import { previewFile, readCells } from './read-helpers.js';

const grants = 'Grants 2024\n\nwho;sum;on\nAnn;1,5;13/01/2024\n;;\nBo;-99;\nCy;4;02/03/2024\nTotal;5,5;\n';

test('a preview tells what was understood, and holds the table', async () => {
  const { table, remarks, opening, ...detectedFormat } = await previewFile(grants);
  expect(detectedFormat).toEqual({
    sheets: [],
    encoding: 'utf-8',
    delimiter: ';',
    decimal: ',',
    dateOrder: 'dmy',
    header: true,
    firstLine: 3,
    lastLine: 7,
    skipped: [
      { reason: 'above', count: 1, lines: [{ line: 1, cells: ['Grants 2024'] }] },
      { reason: 'empty', count: 1, lines: [{ line: 5, cells: [] }] },
      { reason: 'below', count: 1, lines: [{ line: 8, cells: ['Total', '5,5'] }] },
    ],
    columns: [
      { name: 'who', kind: 'category' },
      { name: 'sum', kind: 'number' },
      { name: 'on', kind: 'date' },
    ],
    firstRows: [
      ['Ann', 1.5, '2024-01-13'],
      ['Bo', -99, null],
      ['Cy', 4, '2024-03-02'],
    ],
  });
  expect(opening.map(({ line }) => line)).toEqual([1, 3, 4, 6, 7, 8]);
  expect(table.notices).toEqual(remarks.map(({ message }) => message));
});

test('what was understood, given back as options, reads the same table', async () => {
  const { encoding, delimiter, decimal, dateOrder, header, firstLine, lastLine } = await previewFile(grants);
  expect(
    await readCells(grants, { encoding, delimiter, decimal, dateOrder, header, firstLine, lastLine }),
  ).toEqual(await readCells(grants));
});

test('each guess about rows and cells can be overruled', async () => {
  expect((await readCells(grants, { lastLine: 8 })).who).toEqual(['Ann', 'Bo', 'Cy', 'Total']);
  expect((await readCells(grants, { lastLine: 4 })).who).toEqual(['Ann']);
  expect((await readCells(grants, { firstLine: 6, header: false })).column1).toEqual(['Bo', 'Cy']);
  expect((await readCells(grants, { missing: ['-99'] })).sum).toEqual([1.5, null, 4]);
  expect((await readCells('n,x\n1,a\n2,b\n3,7\n', { numbers: ['x'] })).x).toEqual([null, null, 7]);
  expect(await readCells(`${'"notes\n'.repeat(151)}a;b\n1;2\n`, { firstLine: 152 })).toEqual({
    a: [1],
    b: [2],
  });
});

test.each([
  ['a;b\nx;1.234\n', 'decimal', ','],
  ['a,b\nx,$1\ny,€2\n', 'categories', ['b']],
  ['a,b\nx,1\ny,2\nz', 'lastLine', 3],
  ['only,words\n', 'header', false],
])(
  'the problem with %j names the option that settles it, but not in its sentence',
  async (file, option, value) => {
    const { problem, table, opening } = await previewFile(file);
    expect(table).toBeUndefined();
    expect(opening[0].cells).toHaveLength(2);
    expect(problem).toEqual({ kind: 'file', option, message: expect.not.stringMatching(/option|--/) });
    await expect(readCells(file)).rejects.toMatchObject(problem);
    expect((await previewFile(file, { [option]: value })).problem).toBeUndefined();
  },
);
