import { readdirSync, readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../../web/figures/csv-button.ts';
import { getManifestSettings, openSavedAudit, saveAudit } from '../../web/labs/audit/saved-audit.ts';
import { NO_ANSWERS } from '../../web/report/answers.ts';

// One fixture per format version. Add one with each new version, and never edit an existing one.
const FIXTURE_DIRECTORY = 'tests/saved-audits';
const readFixture = (name) => new File([readFileSync(`${FIXTURE_DIRECTORY}/${name}`)], name);

test.each(readdirSync(FIXTURE_DIRECTORY))('%s opens, and round-trips through saveAudit', async (name) => {
  const audit = await openSavedAudit(readFixture(name));
  const { work } = audit;
  expect(await work.file.text()).toMatch(/^Bewerbungen 2024\n/);
  expect(work.options).toEqual({ missing: ['k.A.'] });
  expect(work.answers.groups.map(({ column }) => column)).toEqual(['Geschlecht', 'Alter']);

  const reopenedAudit = await openSavedAudit(await saveAudit(work.file, audit));
  expect([reopenedAudit.work.file.name, getManifestSettings(reopenedAudit)]).toEqual([
    work.file.name,
    getManifestSettings(audit),
  ]);
  expect(await reopenedAudit.work.file.text()).toBe(await work.file.text());
});

test('version 1 opens with a protected report, and version 2 with its switch and tools', async () => {
  expect(await openSavedAudit(readFixture('version-1.biaslab'))).toMatchObject({
    isConfidential: false,
    tools: {},
  });
  expect(await openSavedAudit(readFixture('version-2.biaslab'))).toMatchObject({
    work: { answers: { decision: { missing: 'negative' }, counts: false, id: false } },
    isConfidential: true,
    tools: {
      workbench: { plan: [{ path: [], feature: 'Punkte' }] },
      'pen-test': { droppedColumns: ['Punkte'] },
      remedies: { remedyStack: { before: ['reweigh'] } },
    },
  });
});

const createArchive = (manifest) =>
  zipSync({ 'audit.json': strToU8(JSON.stringify(manifest)), table: strToU8('a\n1') });

const VALID_MANIFEST = {
  format: 'biaslab-audit',
  version: 2,
  name: 'a',
  options: {},
  answers: NO_ANSWERS,
  tools: {},
  isConfidential: false,
};

test('a manifest with no answers opens', async () => {
  const { work } = await openSavedAudit(new File([createArchive(VALID_MANIFEST)], 'x.biaslab'));
  expect(work.answers).toEqual(NO_ANSWERS);
});

test.each([
  { options: [] },
  { options: { constructor: {} } },
  { tools: [] },
  { tools: { workbench: [] } },
  { tools: { workbench: { depth: 99 } } },
  { tools: { constructor: {} } },
  { answers: { ...NO_ANSWERS, toString: 1 } },
  { answers: { ...NO_ANSWERS, groups: [{ column: 'a', names: [['b', 'c', 'd']], bands: null }] } },
])('a manifest with %j is refused', (overrides) =>
  expect(
    openSavedAudit(new File([createArchive({ ...VALID_MANIFEST, ...overrides })], 'x.biaslab')),
  ).rejects.toThrow(/damaged/),
);

test.each([
  ['text', strToU8('a,b\n1,2'), /not a saved audit/],
  ['half a file', readFileSync(`${FIXTURE_DIRECTORY}/version-1.biaslab`).subarray(0, 900), /damaged/],
  [
    'wrong answers',
    createArchive({ format: 'biaslab-audit', version: 1, name: 'a', options: {}, answers: 3 }),
    /damaged/,
  ],
  ['a later version', createArchive({ format: 'biaslab-audit', version: 3 }), /newer Bias Lab, in format 3/],
])('%s is refused with its cause', (_, bytes, message) =>
  expect(openSavedAudit(new File([bytes], 'x.biaslab'))).rejects.toThrow(message),
);

test('no exported cell starts a formula, whichever separator the spreadsheet expects', async () => {
  const texts = [
    '=1+1',
    '+1',
    '-1+1',
    '@SUM(A1)',
    '=1+1\nx',
    ' =1',
    '\t=1',
    'a;=1+1',
    'a;"=1+1"',
    'a\n=1',
    '＝1',
  ];
  const file = await toCsv({ head: ['=name', 'n'], rows: texts.map((text) => [text, -2]) });
  const cells = [...Papa.parse(file).data.flat(), ...file.split(/[;\t\n]/)];
  expect(cells.filter((cell) => cell !== '-2' && /^[\s"]*[=+\-@＝]/.test(cell))).toEqual([]);
  expect(Papa.parse(file).data[1]).toEqual(["'=1+1", '-2']);
});
