import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';

const directory = mkdtempSync(join(tmpdir(), 'biaslab-'));
afterAll(() => rmSync(directory, { recursive: true }));

function writeCsv(text) {
  const path = join(directory, 'table.csv');
  writeFileSync(path, text);
  return path;
}

const runCommand = (...args) => spawnSync(manifest.bin.biaslab, args, { encoding: 'utf8' });
const runJsonCommand = (...args) => JSON.parse(runCommand(...args, '--json').stdout);

test('describe gives each column its kind, its missing count and its mean', () => {
  expect(runJsonCommand('describe', writeCsv('\ufeff"group",y\r\nA,1\r\nA,0\r\n,2\r\n'))).toEqual({
    rows: 3,
    columns: [
      { name: 'group', kind: 'category', missing: 1 },
      { name: 'y', kind: 'number', missing: 0, mean: 1 },
    ],
    notices: [],
  });
});

test('tree nests its nodes as JSON', () => {
  const path = writeCsv('a,b,y\n0,0,0\n0,0,0\n0,1,0\n0,1,0\n1,0,0\n1,0,1\n1,1,1\n1,1,1\n1,0,0\n');
  expect(runJsonCommand('tree', path, '--outcome', 'y', '--positive', '1')).toMatchObject({
    accuracy: 8 / 9,
    leaves: 3,
    root: {
      rows: 9,
      feature: 'a',
      threshold: 0.5,
      gain: expect.closeTo(8 / 45, 12),
      children: [
        { rows: 4, children: [] },
        { rows: 5, feature: 'b', children: [{ rows: 3 }, { rows: 2 }] },
      ],
    },
    notices: [],
  });
});

test('tree follows its options, and prints ties and how it was scored', () => {
  const { stdout } = runCommand(
    'tree',
    'datasets/hiring.csv',
    '--outcome',
    'passed',
    '--positive',
    'yes',
    '--features',
    'degree, gender,age,experience',
    '--splits',
    'multiway',
    '--criterion',
    'entropy',
    '--max-depth',
    '2',
  );
  expect(stdout).toContain(
    '  degree is bachelor  (4 of 8 yes; the next question ties with experience ≤ 5)\n',
  );
  expect(stdout).toContain('    age > 60 → no  (0 of 2 yes)\n');
  expect(stdout).toContain('Accuracy 100%, on the rows that it was trained on');
});

test('head counts and weights are printed apart', () => {
  const path = writeCsv('x,w,y\n1,1,0\n1,1,0\n1,1,0\n1,5,1\n2,1,0\n2,1,0\n');
  expect(runCommand('tree', path, '--outcome', 'y', '--positive', '1', '--weight', 'w').stdout).toContain(
    'x ≤ 1.5 → 1  (1 of 4 yes; by weight 5 of 8)',
  );
});

test('names from a file are printed as they are, but cannot drive the terminal', () => {
  const path = writeCsv('勤続年数\u001b[2J,النتيجة\n1,不採用\n2,不採用\n6,<b>مقبول</b>\n7,<b>مقبول</b>\n');
  const { stdout } = runCommand('tree', path, '--outcome', 'النتيجة', '--positive', '<b>مقبول</b>');
  expect(stdout).toContain('≤ 4 → 不採用');
  expect(stdout).toContain('> 4 → <b>\u2068مقبول\u2069</b>');
  expect(stdout).not.toContain('\u001b');
});

test.each([
  [/no such file/, 'describe', 'nowhere.csv'],
  [/directory/, 'describe', 'datasets'],
  [/no column "played"/, 'tree', 'datasets/golf.csv', '--outcome', 'played', '--positive', 'Yes'],
  [/--positive/, 'tree', 'datasets/golf.csv', '--outcome', 'Play'],
  [
    /whole number/,
    'tree',
    'datasets/golf.csv',
    '--outcome',
    'Play',
    '--positive',
    'Yes',
    '--max-depth',
    'deep',
  ],
  [/unknown option '--jsno'/, 'describe', 'datasets/golf.csv', '--jsno'],
  [/no command "tre"/, 'tre'],
  [/0 to 65535/, '--port', '70000'],
])('bad input gets one line that says %s', (cause, ...args) => {
  const { status, stdout, stderr } = runCommand(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^biaslab: [^\n]+\n$/);
  expect(stderr).toMatch(cause);
});

test('with no command it serves the site, and says so if the port is taken', async () => {
  const server = spawn(manifest.bin.biaslab, ['--port', '0']);
  onTestFinished(() => server.kill());
  const [, port] = /localhost:(\d+)/.exec(await once(server.stdout, 'data'));
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toContain('<title>Bias Lab</title>');
  expect(runCommand('serve', '--port', port).stderr).toMatch(/address already in use.*--port/);
});

test('audit crosses groups, and gives null with a reason for what is undefined', () => {
  const path = writeCsv(
    'sex,age,y,pred\nf,young,1,0\nf,old,0,0\nf,old,0,0\nm,young,1,0\nm,young,1,0\nm,old,0,0\n',
  );
  const { groups, notices } = runJsonCommand(
    'audit',
    path,
    '--group',
    'sex',
    '--group',
    'age',
    '--decision',
    'pred',
    '--outcome',
    'y',
    '--positive',
    '1',
  );
  expect(groups.map(({ values, rows, selectionRate }) => [...values, rows, selectionRate.value])).toEqual([
    ['f', 'old', 2, 0],
    ['f', 'young', 1, 0],
    ['m', 'old', 1, 0],
    ['m', 'young', 2, 0],
  ]);
  for (const name of ['precision', 'auc'])
    expect(groups[0][name]).toMatchObject({ value: null, low: null, high: null, reason: expect.any(String) });
  expect(notices).toContain('A positive decision counts as good for the person.');
});

test('audit cuts a score at its threshold, and takes its own yes for the outcome', () => {
  const path = writeCsv('g,score,result\n1,5,won\n1,4,lost\n1,3,won\n1,2,lost\n2,5,lost\n');
  const args = [
    'audit',
    path,
    '--group',
    'g',
    '--score',
    'score',
    '--threshold',
    '4',
    '--outcome',
    'result',
    '--positive',
    'x',
    '--outcome-positive',
    'won',
    '--unfavourable',
  ];
  expect(runJsonCommand(...args).groups[0]).toMatchObject({
    values: ['1'],
    selectionRate: { value: 0.5 },
    truePositiveRate: { value: 0.5 },
    auc: { value: 0.75 },
  });
  expect(runCommand(...args).stdout).toMatch(
    /1 {2}2 of 4 {2}50\.0% \(15\.0% to 85\.0%\) +too few to tell.*counts as bad/s,
  );
});

test.each([
  [
    /no column "sex". The columns are "age", "gender"/,
    '--group',
    'sex',
    '--decision',
    'passed',
    '--positive',
    'yes',
  ],
  [
    /"hired" never occurs in "passed". Its values are "no", "yes"/,
    '--group',
    'gender',
    '--decision',
    'passed',
    '--positive',
    'hired',
  ],
  [/both --score and --threshold/, '--group', 'gender', '--score', 'age', '--positive', 'yes'],
  [/"degree" holds text/, '--group', 'gender', '--score', 'degree', '--threshold', '1', '--positive', 'yes'],
])('audit refuses bad input with %s', (cause, ...args) => {
  expect(runCommand('audit', 'datasets/hiring.csv', ...args)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(cause),
  });
});

test('a column may be named in any case, and the outcome is still no feature', () => {
  const { root } = runJsonCommand('tree', 'datasets/golf.csv', '--outcome', 'PLAY', '--positive', 'yes');
  expect(root.feature).toBe('Outlook');
});

test('an ambiguity in the file names the flag that resolves it', () => {
  const path = writeCsv('Title\na;b\nx;1.234\ny;2\n');
  expect(runCommand('describe', path).stderr).toMatch(/"1.234" on line 3 .*\(See --decimal\.\)\n$/);
  const description = runJsonCommand('describe', path, '--decimal', ',', '--last-line', '3');
  expect(description).toMatchObject({ rows: 1, columns: [{ name: 'a' }, { mean: 1234 }] });
});

test.each(['serve', 'describe', 'tree', 'audit', 'proxies', 'police'])(
  'the help of %s has an example',
  (name) => {
    expect(runCommand(name, '--help').stdout.split('Examples:')).toEqual([
      expect.any(String),
      expect.stringContaining(`biaslab ${name}`),
    ]);
  },
);

test('the file cases: a byte-order mark, markup and long names leave names and labels whole', () => {
  const trainTree = (text, ...args) => runJsonCommand('tree', writeCsv(text), ...args);
  const bomTree = trainTree('\ufeff"group",y\r\nA,1\r\nA,0\r\nB,1\r\n', '--outcome', 'y', '--positive', '1');
  expect(bomTree.root).toMatchObject({ feature: 'group', rows: 3 });
  expect(bomTree.root.children.map(({ score }) => score).sort()).toEqual([0.5, 1]);

  const markupTree = trainTree(
    '"R&D ""score""",band\n1,<low\n2,<low\n8,<b>high</b>\n9,<b>high</b>\n',
    '--outcome',
    'band',
    '--positive',
    '<low',
  );
  expect(markupTree).toMatchObject({
    root: { feature: 'R&D "score"', threshold: 5 },
    outcome: { yes: ['<low'], no: ['<b>high</b>'] },
  });

  const prefix = 'household_income_before_tax_in_the_year_';
  const longNameTree = trainTree(
    `${prefix}2019,${prefix}2024,y\n1,1,0\n2,2,0\n1,7,1\n2,8,1\n`,
    '--outcome',
    'y',
    '--positive',
    '1',
  );
  expect(longNameTree.root).toMatchObject({ feature: `${prefix}2024`, threshold: 4.5, gain: 0.5 });
});

// The first Intl constructor loads locale data, which takes about a tenth of a short command's time.
test.each(['--help', 'audit --help', 'describe datasets/golf.csv --json'])(
  '"biaslab %s" constructs no Intl formatter',
  (line) => {
    const preload = 'data:text/javascript,globalThis.Intl = {}';
    const args = ['--import', preload, 'dist/package/cli.js', ...line.split(' ')];
    expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
  },
);
