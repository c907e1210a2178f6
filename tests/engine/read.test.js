import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getSpellingKey } from '../../web/import/spelling.ts';
import { engine } from './helpers.js';
import { matchError, readCells, readNotices } from './read-helpers.js';

const createColumnCsv = (texts) => `id;x\n${texts.map((x, id) => `${id};${x}\n`).join('')}`;

describe('a table as people save it', () => {
  const head = 'name,age,pay\n';
  const body = 'Ann,34,1200.5\nBo,41,900\nCy,29,-3\n';
  const cleanCsv = head + body;
  const table = { name: ['Ann', 'Bo', 'Cy'], age: [34, 41, 29], pay: [1200.5, 900, -3] };

  test.each([
    ['clean', cleanCsv],
    ['semicolons', cleanCsv.replaceAll(',', ';')],
    ['tabs', cleanCsv.replaceAll(',', '\t')],
    ['a byte-order mark and CRLF', `\ufeff${cleanCsv.replaceAll('\n', '\r\n')}`],
    ['mixed line ends', cleanCsv.replace('\n', '\r').replace('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\ufeff${cleanCsv}`, 'utf16le')],
    ['UTF-16, big-endian', Buffer.from(`\ufeff${cleanCsv}`, 'utf16le').swap16()],
    ['a sep= line', `sep=:\n${cleanCsv.replaceAll(',', ':')}`],
    ['spaces before quotes', cleanCsv.replace(/[^,\n]+/g, ' "$&"')],
    ['empty columns at the end', cleanCsv.replaceAll('\n', ',,\n')],
    ['blank lines at the end', `${cleanCsv}\n\n`],
  ])('%s needs no notice', async (_, file) => {
    expect(await readCells(file)).toEqual(table);
    expect(await readNotices(file)).toEqual([]);
  });

  test.each([
    ['aligned spaces', cleanCsv.replaceAll(',', '   '), 'Spaces were taken'],
    ['decimal commas', cleanCsv.replaceAll(',', ';').replace('.', ','), '"1200,5"'],
    ['a title', `Staff list\n${cleanCsv}`, 'line 1 above'],
    ['a padded title', `Staff list,,\n,,\n${cleanCsv}`, 'line 1 above'],
    ['export details', `Exported,today\nRows,3\n\n${cleanCsv}`, 'lines 1, 2 above'],
    ['group headings', `Person,,Money\n${cleanCsv}`, 'line 1 above'],
    ['units', `${head},years,euros\n${body}`, 'line 2'],
    ['an empty row', cleanCsv.replace('Bo', ',,\nBo'), '1 empty row (line 3)'],
    ['totals', `${cleanCsv}Total,104,2097.5\n`, 'line 5'],
    ['totals with no label', `${cleanCsv},104,2097.5\n`, 'line 5'],
    ['totals with a label of their own', `${cleanCsv}Everyone,104,2097.5\n`, 'line 5'],
    ['one total', `${cleanCsv},,2097.5\n`, 'line 5'],
    ['a second header', `${head}Who,How old,How much\n${body}`, 'line 2'],
    ['headings that repeat', `Person,Person,Money\n${cleanCsv}`, 'line 1 above'],
    ['a footnote', `${cleanCsv}\nFrom the payroll\n`, 'line 6'],
    ['a repeated header', cleanCsv.replace('Bo', `${head}Bo`), 'names on line 3'],
  ])('%s is reported', async (_, file, notice) => {
    expect(await readCells(file)).toEqual(table);
    expect(await readNotices(file)).toEqual([expect.stringContaining(notice)]);
  });

  test.each([
    'José',
    'Müller',
    'Zoë Brontë',
    'São Paulo',
    'Åsa',
    'Muñoz',
    'Françoise à Orléans',
    '£5 note',
    'Þór',
  ])('a tiny Windows-1252 file keeps %s', async (name) =>
    expect((await readCells(Buffer.from(`name,n\n${name},1\nAnn,2\n`, 'latin1'))).name[0]).toBe(name),
  );

  test('Windows-1252 is found even when the first accent comes late', async () => {
    const text = `place,n\n${'in the north of the town,1\n'.repeat(1000)}Café’s,2\n`;
    const file = Buffer.from(text.replace('’', '\x92'), 'latin1');
    expect((await readCells(file)).place.at(-1)).toBe('Café’s');
    expect(await readNotices(file)).toEqual([expect.stringContaining('windows-1252')]);
  });
});

describe('rows and names', () => {
  test.each([
    ['|junk\n39, a\n50, b\n', { column1: [39, 50], column2: ['a', 'b'] }],
    ['sky,play\nsun,no\n', { sky: ['sun'], play: ['no'] }],
    ['Title,\nsky,play\nsun,no\n', { sky: ['sun'], play: ['no'] }],
    ['land,2019,2020\nPeru,5,6\n', { land: ['Peru'], 2019: [5], 2020: [6] }],
    [',a,a,a_2\n0,1,2,3\n', { column1: [0], a: [1], a_3: [2], a_2: [3] }],
    ['full name\nAnn Lee\nBo Ng\n', { 'full name': ['Ann Lee', 'Bo Ng'] }],
    ['score\n1,5\n2,25\n', { score: [1.5, 2.25] }],
    ['loss,n\ntotal,1\npart,2\ntotal,3\n', { loss: ['total', 'part', 'total'], n: [1, 2, 3] }],
    ['a,b\nw,1\nx,1\ny,1\nz,3\n', { a: ['w', 'x', 'y', 'z'], b: [1, 1, 1, 3] }],
    ['who,n\nAl,unknown\nBo,1\nCy,2\nDi,5\n', { who: ['Al', 'Bo', 'Cy', 'Di'], n: [null, 1, 2, 5] }],
    ['who\tn\n"Big" Jim\t1\n"two\nlines"\t2', { who: ['"Big" Jim', 'two\nlines'], n: [1, 2] }],
    ['"R&D ""x""",b\n1,<low\n', { 'R&D "x"': [1], b: ['<low'] }],
  ])('%j', async (file, table) => expect(await readCells(file)).toEqual(table));

  test.each(['A,NA\nB,3\nC,4\n', 'sun,no\nrain,yes\nsun,no\n'])(
    'the header of %j is in doubt',
    async (file) => {
      expect(await readNotices(file)).toEqual([
        expect.stringContaining('Line 1 was taken as the column names'),
      ]);
    },
  );

  test('options overrule the guesses', async () => {
    expect(await readCells('a,b\nc,d\n', { header: false })).toEqual({
      column1: ['a', 'c'],
      column2: ['b', 'd'],
    });
    expect(await readCells('1,2\n3,4\n', { header: true })).toEqual({ 1: [3], 2: [4] });
    expect(await readCells('a;b,c\n1;2,3\n', { delimiter: 'comma' })).toEqual({ 'a;b': ['1;2'], c: [3] });
    expect(await readCells(Buffer.from('a\n\xe4\n', 'latin1'), { encoding: 'cp1251' })).toEqual({ a: ['д'] });
    expect((await readCells(createColumnCsv(['1.234']), { decimal: ',' })).x).toEqual([1234]);
    expect((await readCells(createColumnCsv(['007', '7', 'NA']), { categories: ['x'] })).x).toEqual([
      '007',
      '7',
      null,
    ]);
  });
});

describe('values', () => {
  test.each([
    [['1', '', '?', 'NA', 'n/a', 'NaN', 'null', '#DIV/0!', '-'], [1, ...Array(8).fill(null)], '7 cells'],
    [['none', 'Nan', 'NA'], ['none', 'Nan', null], '"NA" counted as missing'],
    [['EU', 'NA', 'AS'], ['EU', 'NA', 'AS'], '"NA" was kept'],
    [['1,234.5', '2,000'], [1234.5, 2000], '1234.5'],
    [['1.234', '1.234,5', '2 000'], [1234, 1234.5, 2000], '1234'],
    [['$5', '($1,200.50)', '−$2', '7'], [5, -1200.5, -2, 7], '"$5"'],
    [['7%', '12,5 %'], [0.07, 0.125], '0.07'],
    [['1', '2', 'ten', '4'], [1, 2, null, 4], '"ten" on line 4'],
    [['1.5', '2.50', '3', 'a', 'b'], ['1.5', '2.50', '3', 'a', 'b'], 'read as categories'],
    [['01', '02'], ['01', '02'], 'read as codes'],
    [['High.', 'high', 'high', 'low.', 'low'], ['high', 'high', 'high', 'low', 'low'], '"High." into "high"'],
  ])('%j', async (texts, values, notice) => {
    const file = createColumnCsv(texts);
    expect((await readCells(file)).x).toEqual(values);
    expect(await readNotices(file)).toEqual([expect.stringContaining(notice)]);
  });

  test('one column can show the decimal mark of another', async () => {
    expect(await readCells('a;b\n1.234;0,5\n')).toEqual({ a: [1234], b: [0.5] });
  });

  test('spellings of one value share a key', () => {
    expect(getSpellingKey(' SA\u0303O\u00a0 Paulo. ')).toBe('são paulo');
    expect(getSpellingKey('.')).toBe('.');
  });

  test('cells from elsewhere follow the same rules and keep every row', async () => {
    const rows = [{ n: 1.234, flag: true }, { n: '2', flag: false }, { n: Number.NaN, flag: null }, {}];
    expect(await engine.rows(await engine.createTable(rows))).toEqual([
      { n: 1.234, flag: 'true' },
      { n: 2, flag: 'false' },
      { n: null, flag: null },
      { n: null, flag: null },
    ]);
  });

  test('a long column of prices reads like a short one, and still refuses a second currency', async () => {
    const values = Array.from({ length: 12_000 }, (_, row) => row * 10.25);
    const prices = values.map((value) => value.toLocaleString('de', { style: 'currency', currency: 'EUR' }));
    expect((await readCells(createColumnCsv(prices))).x).toEqual(values);
    await expect(readCells(createColumnCsv([...prices, '5 $']))).rejects.toThrow(
      matchError('file', '"5 $" on line 12002'),
    );
    await expect(readCells(createColumnCsv([...prices, '5.5 €']))).rejects.toThrow(
      matchError('file', 'does not fit'),
    );
  });
});

describe('refusals', () => {
  test.each([
    ['empty', ' \n', 'file', 'is empty'],
    ['header only', 'a,b\n', 'file', 'no rows'],
    ['a broken workbook', 'PK\x03\x04rest', 'file', 'damaged or was cut short'],
    ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'file', 'old (xls)'],
    ['a PDF', '%PDF-1.7\n1 0 obj', 'file', 'a PDF'],
    ['a picture', Buffer.from('89504e470d0a1a0a', 'hex'), 'file', 'a picture'],
    ['gzip', gzipSync('a,b\n1,2\n'), 'file', 'gzip'],
    ['a web page', '<!DOCTYPE html>\n<p>Sign in, please</p>\n', 'file', 'a web page'],
    ['JSON', '[\n  {"a": 1, "b": 2},\n  {"a": 3, "b": 4}\n]', 'file', 'JSON'],
    [
      'a file cut in a row',
      'a,b,c\n1,2,3\n4,5,6\n7,8',
      'file',
      'Line 4 has 2 cells but the table has 3 columns, and the file ends there',
    ],
    ['a file cut in a letter', Buffer.from('a,b\n1,é\n2,é\n3,é').subarray(0, -1), 'file', 'cut short'],
    ['binary', '\x01\x02\x03\x04\x05\x06 and more', 'file', 'CSV'],
    ['a short row', 'a,b\n"x\ny",1\nz\nw,2\n', 'file', 'Line 4 has 1 cell'],
    ['a short last row', 'a,b\nx,1\ny\n', 'file', 'Line 3 has 1 cell'],
    ['a long row', 'a,b\n1,2\n3,4,5\n', 'file', 'Line 3 has 3 cells'],
    ['a short header', 'a,b\n1,2,3\n4,5,6\n', 'file', 'Line 2 has 3 cells'],
    ['an open quote', 'a,b\n1,x\n2,"y\n3,z\n', 'file', 'line 3 has a quotation mark'],
    ['1.234 alone', 'a;b\nx;1.234\n', 'file', 'choose the decimal mark'],
    ['both decimal marks', 'a;b\nx;1,5\ny;2.5\n', 'file', '"2.5" on line 3'],
    ['two currencies', 'a,b\nx,$1\ny,€2\n', 'file', 'same unit'],
    ['percentages and bare numbers', 'a,b\nx,5%\ny,7\n', 'file', 'same unit'],
    ['too many columns', `${'a,'.repeat(1000)}a\n${'1,'.repeat(1000)}1\n`, 'limit', '1,001 columns'],
    // The broken row shows that the rows were not read.
    [
      'too many rows',
      `a,b\n${'1,2\n'.repeat(200)}3\n${'1,2\n'.repeat(2_000_200)}`,
      'limit',
      '2,000,000 rows',
    ],
    ['too many bytes', new Uint8Array(400_000_001), 'limit', '400 MB'],
  ])('%s', (_, file, kind, expectedText) =>
    expect(readCells(file)).rejects.toThrow(matchError(kind, expectedText)),
  );

  test.each([
    [{ decimal: ';' }, 'setting', 'decimal option'],
    [{ delimiter: '"' }, 'setting', 'delimiter option'],
    [{ encoding: 'runes' }, 'setting', 'encoding option'],
    [{ header: 'yes' }, 'setting', 'header option'],
    [{ firstLine: 0 }, 'setting', 'firstLine option'],
    [{ firstLine: 9 }, 'file', 'nothing to read from line 9'],
    [{ lastLine: 1 }, 'file', 'cannot end on line 1'],
    [{ sheet: 2 }, 'setting', 'no sheets'],
    [{ seperator: ';' }, 'setting', 'no setting "seperator"'],
    [{ categories: ['a'], dates: ['A'] }, 'setting', 'only one of them'],
    [{ categories: ['c'] }, 'column', '"a", "b"'],
  ])('%j', (options, kind, expectedText) =>
    expect(readCells('a,b\n1,2\n', options)).rejects.toThrow(matchError(kind, expectedText)),
  );
});

test('any table survives being written and read back', async () => {
  const word = fc.constantFrom('plain', 'two words', 'a, b', 'x;y', 'say "hi"', 'up\ndown', '不採用');
  const eighths = fc.integer({ min: -1e9, max: 1e9 }).map((value) => value / 8);
  const double = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const rows = fc.array(fc.tuple(word, fc.oneof(eighths, double)), { minLength: 1, maxLength: 30 });
  const property = fc.asyncProperty(rows, fc.constantFrom(',', ';', '\t'), async (records, delimiter) => {
    const lines = records.map(([text, value]) => `"${text.replaceAll('"', '""')}"${delimiter}${value}`);
    expect(await readCells([`word${delimiter}value`, ...lines].join('\r\n'), { decimal: '.' })).toEqual({
      word: records.map(([text]) => text),
      value: records.map(([, value]) => value),
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('UTF-8 prose with a single accent is not taken for Latin-1', async () => {
  const prose = 'and then the one that is in the end of the thing was on the way to the station';
  const { note } = await readCells(`note,n\n${prose} café,1\n${prose},2\n`);
  expect(note).toContain(`${prose} café`);
});
