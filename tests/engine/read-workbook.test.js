import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { matchError, previewFile, readCells, readNotices } from './read-helpers.js';
import { createDateCell, createWorkbook } from './workbook.js';

const staff = [
  ['name', 'pay', 'start', 'kept'],
  ['Ann', 1.234, createDateCell(45292), true],
  ['Bo', null, createDateCell(36526.75), false],
  ['Cy', '7', null, true],
];
// Day 45292 is 1 January 2024, and day 36526 is 1 January 2000.
const table = {
  name: ['Ann', 'Bo', 'Cy'],
  pay: [1.234, null, 7],
  start: ['2024-01-01', '2000-01-01 18:00:00', null],
  kept: ['TRUE', 'FALSE', 'TRUE'],
};

test('numbers, dates, truth values and blanks keep their meaning, whatever the decimal mark', async () => {
  const file = createWorkbook({ Staff: staff });
  expect(await readCells(file)).toEqual(table);
  expect(await readCells(file, { decimal: ',' })).toEqual(table);
  expect(await readNotices(file)).toEqual([]);
});

test('a table is found below a title, away from the corner and above its totals', async () => {
  const rows = [['Staff list'], [], ...staff, ['Total', 8.234]].map((row) => [null, ...row]);
  const file = createWorkbook({ Staff: rows });
  expect(await readCells(file)).toEqual(table);
  expect(await readNotices(file)).toEqual([
    expect.stringContaining('row 1 above'),
    expect.stringContaining('on row 7'),
  ]);
});

test('a cover is passed over, and any sheet can be chosen by name or position', async () => {
  const file = createWorkbook({ Cover: [['About'], ['Our staff']], Staff: staff, Spare: [] });
  expect(await previewFile(file)).toMatchObject({
    sheets: ['Cover', 'Staff', 'Spare'],
    sheet: 'Staff',
    remarks: [{ message: 'Read the sheet "Staff", and not "Cover".', option: 'sheet' }],
  });
  for (const sheet of ['cover', 1, '1'])
    expect(await readCells(file, { sheet })).toEqual({ About: ['Our staff'] });
  await expect(readCells(file, { sheet: 'Pay' })).rejects.toThrow(
    matchError('file', '"Cover", "Staff", "Spare"'),
  );
  expect(await previewFile(file, { sheet: 3 })).toMatchObject({
    sheets: ['Cover', 'Staff', 'Spare'],
    problem: { message: 'The sheet "Spare" is empty.', option: 'sheet' },
  });
});

/** Overwrites each part's uncompressed size in the zip's central directory with `size`. */
function setDeclaredSize(size, file) {
  const bytes = Buffer.from(file);
  const entry = 'PK\x01\x02';
  for (let offset = bytes.indexOf(entry); offset >= 0; offset = bytes.indexOf(entry, offset + 1)) {
    if (bytes.toString('latin1', offset + 46, offset + 59) === 'xl/worksheets')
      bytes.writeUInt32LE(size, offset + 24);
  }
  return bytes;
}

const largeWorkbook = createWorkbook({ Long: Array.from({ length: 40_000 }, (_, row) => [Math.sin(row)]) });

test.each([
  ['cut short', createWorkbook({ Staff: staff }).subarray(0, 400), 'file', 'cut short'],
  ['with broken XML', createWorkbook({ Staff: '<row r="1"><c r="A1"><v>1</row>' }), 'file', 'damaged'],
  ['that is another zip', zipSync({ 'word/document.xml': new Uint8Array(1) }), 'file', 'no xlsx workbook'],
  ['that is OpenDocument', zipSync({ 'content.xml': new Uint8Array(1) }), 'file', 'OpenDocument'],
  ['that unzips too large', setDeclaredSize(151e6, largeWorkbook), 'limit', 'the limit is 150 MB'],
  ['that understates its size', setDeclaredSize(5000, largeWorkbook), 'file', 'damaged'],
  [
    'with a huge merged range',
    createWorkbook({ Staff: staff }, { merges: ['B2:XFD1048576'] }),
    'limit',
    '40,000,000 cells',
  ],
  [
    'with a missing shared string',
    createWorkbook({ Staff: '<row><c t="s"><v>3</v></c></row>' }),
    'file',
    'damaged',
  ],
])('a workbook %s is refused', (_, file, kind, expectedText) =>
  expect(readCells(file)).rejects.toThrow(matchError(kind, expectedText)),
);
