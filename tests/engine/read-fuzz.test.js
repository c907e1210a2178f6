import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDate } from '../../web/import/dates.ts';
import { parseNumber } from '../../web/import/numbers.ts';
import { parsePlainNumber } from '../../web/import/plain-number.ts';
import { hasMoreRowsThan } from '../../web/import/text-rows.ts';
import { previewFile, readCells } from './read-helpers.js';
import { createWorkbook } from './workbook.js';

const scale = Number(process.env.BIASLAB_FUZZ ?? 1);
const assertProperty = (property, runCount) => fc.assert(property, { seed: 7, numRuns: runCount * scale });
const arbitraryText = (fragments, maxLength) =>
  fc.array(fc.constantFrom(...fragments), { maxLength, size: 'max' }).map((parts) => parts.join(''));

/** Any file gives a table that agrees with its preview, or a refusal in one line. It never crashes the reader. */
async function expectTableOrRefusal(file, options) {
  const { table, problem, columns, remarks } = await previewFile(file, options);
  for (const { message } of problem ? [problem] : remarks)
    expect(message).toMatch(/^(?!.*(?:undefined|\bNaN\b|line 0)).+\.$/);
  if (table) expect(table.columns.map(({ name }) => name)).toEqual(columns.map(({ name }) => name));
}

const FRAGMENTS = [
  ...',,,;;\t\t| ""\n\n\n\r.-%$€()#?\0\ufeffé',
  ...[
    'a',
    'b',
    'Total',
    'NA',
    'date',
    'sep=',
    '1',
    '23',
    '007',
    '1.234',
    '1,5',
    '1e999',
    '45323',
    '01/02/2024',
    '13 Feb 24',
    '9:30',
    '__proto__',
  ],
];
const line = fc.integer({ min: 1, max: 6 });
const options = fc.record(
  {
    header: fc.boolean(),
    delimiter: fc.constantFrom(...',;\t |^]\\-'),
    decimal: fc.constantFrom('.', ','),
    dateOrder: fc.constantFrom('dmy', 'mdy'),
    firstLine: line,
    lastLine: line,
    numbers: fc.constant(['a']),
    dates: fc.constant(['b']),
    missing: fc.constant(['1']),
  },
  { requiredKeys: [] },
);
const arbitraryOptions = fc.oneof(fc.constant({}), options);

test('fuzz: CSV fragments', () =>
  assertProperty(
    fc.asyncProperty(arbitraryText(FRAGMENTS, 40), arbitraryOptions, expectTableOrRefusal),
    500,
  ));

test('fuzz: equal-length rows of malformed cells', () => {
  const cell = arbitraryText(
    FRAGMENTS.filter((fragment) => !/[;"\r\n]/.test(fragment)),
    2,
  );
  const file = fc
    .array(fc.tuple(cell, cell, cell), { maxLength: 8 })
    .map((rows) => ['a;b;date', ...rows.map((row) => row.join(';'))].join('\n'));
  return assertProperty(fc.asyncProperty(file, arbitraryOptions, expectTableOrRefusal), 500);
});

test('fuzz: random bytes', () =>
  assertProperty(
    fc.asyncProperty(fc.uint8Array({ maxLength: 200 }), (file) => expectTableOrRefusal(file)),
    200,
  ));

test('fuzz: a workbook with a changed byte, or cut short', () => {
  const file = createWorkbook({
    One: [
      ['a', 'b'],
      ['x', 1],
      ['y', 2],
    ],
  });
  const index = fc.nat(file.length - 1);
  const corruptedFiles = fc.oneof(
    fc.tuple(index, fc.nat(255)).map(([byteIndex, byte]) => file.with(byteIndex, byte)),
    index.map((end) => file.slice(0, end)),
  );
  return assertProperty(
    fc.asyncProperty(corruptedFiles, (bytes) => expectTableOrRefusal(bytes)),
    200,
  );
});

test('parsePlainNumber equals Number unless it returns NaN', () => {
  const property = fc.property(arbitraryText('00112345678999.- ', 22), (text) => {
    const value = parsePlainNumber(text, '.'.charCodeAt(0));
    return Number.isNaN(value) || value === Number(text);
  });
  assertProperty(property, 5000);
});

test('numbers are read as Intl writes them', () => {
  const locales = fc.constantFrom(
    ['en-US', '.'],
    ['en-IN', '.'],
    ['de-CH', '.'],
    ['de-DE', ','],
    ['fr-FR', ','],
    ['sv-SE', ','],
  );
  const style = fc.constantFrom(
    {},
    { style: 'currency', currency: 'EUR' },
    { style: 'percent', minimumFractionDigits: 1 },
  );
  const property = fc.property(fc.integer(), locales, style, (cents, [locale, mark], format) => {
    const formattedText = (cents / 100).toLocaleString(locale, format).replace(/\s/g, ' ');
    expect(parseNumber(formattedText)?.[mark], formattedText).toBe(cents / 100);
  });
  assertProperty(property, 500);
});

test('dates are read as Intl writes them', () => {
  const locales = fc.constantFrom(['en-US', 'mdy'], ['en-GB', 'dmy'], ['en-CA', 'mdy']);
  const day = fc.date({ min: new Date('1930-01-01'), max: new Date('2029-12-31'), noInvalidDate: true });
  const property = fc.property(
    day,
    locales,
    fc.constantFrom('short', 'medium', 'long', 'full'),
    (date, [locale, order], dateStyle) => {
      const formattedText = date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });
      expect(parseDate(formattedText)?.[order], formattedText).toBe(date.toISOString().slice(0, 10));
    },
  );
  assertProperty(property, 500);
});

const person = fc.tuple(
  fc.constantFrom('Zoë', 'Ann Lee', 'Bo; Jr', 'up\ndown'),
  fc.integer({ min: 100, max: 999 }),
  fc.constantFrom('yes', 'no'),
);
const people = fc.array(person, { minLength: 6, maxLength: 40 });
const formatCsv = (rows, delimiter) =>
  rows.map((row) => row.map((cell) => (/[;\n]/.test(cell) ? `"${cell}"` : cell)).join(delimiter)).join('\n');

test('any mix of the ways that people save a table gives the same table', () => {
  const arbitraryFormat = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    encoding: fc.constantFrom('utf8', 'utf16le', 'latin1'),
    lineEnd: fc.constantFrom('\n', '\r\n'),
    title: fc.constantFrom(
      [],
      [['Our staff']],
      [
        ['Our staff', '', ''],
        ['', '', ''],
      ],
    ),
    total: fc.constantFrom(undefined, 'Total', ''),
    isWorkbook: fc.boolean(),
  });
  const property = fc.asyncProperty(
    people,
    arbitraryFormat,
    async (rows, { delimiter, encoding, lineEnd, title, total, isWorkbook }) => {
      const getColumn = (index) => rows.map((row) => row[index]);
      const totals = total === undefined ? [] : [[total, getColumn(1).reduce((a, b) => a + b), '']];
      const allRows = [...title, ['name', 'pay', 'hired'], ...rows, ...totals];
      const text =
        (encoding === 'utf16le' ? '\ufeff' : '') + formatCsv(allRows, delimiter).replaceAll('\n', lineEnd);
      const file = isWorkbook ? createWorkbook({ Staff: allRows }) : Buffer.from(text, encoding);
      expect(await readCells(file)).toEqual({ name: getColumn(0), pay: getColumn(1), hired: getColumn(2) });
    },
  );
  return assertProperty(property, 200);
});

test('hasMoreRowsThan is exact, whatever the quoted line breaks and empty rows', () => {
  const property = fc.property(people, fc.nat(5), (rows, emptyRowCount) => {
    const text = formatCsv(
      [['a', 'b', 'c'], ...Array(emptyRowCount).fill(['', '', '']), ...rows, [], []],
      ';',
    );
    return hasMoreRowsThan(text, ';', rows.length - 1) && !hasMoreRowsThan(text, ';', rows.length);
  });
  assertProperty(property, 200);
});
