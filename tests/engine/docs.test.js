import { execFileSync, execSync } from 'node:child_process';
import { globSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

// The HTML examples need a browser: see embed.spec.js.
const examples = ['README.md', ...globSync('docs/*.md')].flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, language, code]) => ({
    page,
    language,
    code,
  })),
);
const filterExamples = (name) => examples.filter(({ language }) => language === name);
const splitCodeLines = ({ code }) => code.trim().split('\n');
const commands = filterExamples('sh').flatMap(splitCodeLines);
const INVALID_OUTPUT_PATTERN = /NaN|\[object|^undefined|\sundefined$/m;

// Some examples write a file.
const outputDirectory = mkdtempSync(join(tmpdir(), 'biaslab-docs-'));
symlinkSync(resolve('datasets'), join(outputDirectory, 'datasets'));
afterAll(() => rmSync(outputDirectory, { recursive: true }));

const runProgram = (input) =>
  execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' });
const runCommand = (line) =>
  execSync(line.replace(/^(npx )?biaslab/, `"${resolve('dist/package/cli.js')}"`), {
    cwd: outputDirectory,
    encoding: 'utf8',
  });

test('every example is of a kind that is run', () => {
  expect(examples.filter(({ language }) => !['js', 'sh', 'html', 'text'].includes(language))).toEqual([]);
  expect(commands.filter((line) => !/^((npx )?biaslab|make) /.test(line))).toEqual([]);
});

const parseNumbers = (text) => text.match(/\d+(\.\d+)?/g).map(Number);

function expectBetween(value, low, high) {
  expect(value).toBeGreaterThanOrEqual(low);
  expect(value).toBeLessThanOrEqual(high);
}

const getExposureRatio = (output) => Number(/B ÷ A +([\d.]+)/.exec(output)[1]);

/** The history has 180 days, and 24 × 24 blocks of about 700 people have about 100 crimes a day at level 1. */
function expectDays(output, dayCount, crimeLevel) {
  const [header, ...rows] = output.trim().split('\n');
  expect(header).toBe('day,crimes,reported,found,records,exposureA,exposureB');
  expect(rows).toHaveLength(180 + dayCount);
  const crimeCount = rows.reduce((sum, row) => sum + Number(row.split(',')[1]), 0);
  expectBetween(crimeCount / rows.length / crimeLevel, 90, 110);
}

// The policing ranges are the 5th to 95th percentiles over cities in docs/loops.md, widened for one city.
const PROGRAM_CHECKS = {
  // In Adult, 10.9% of women and 30.6% of men earn over 50K. A tree of depth 5 says yes less often than that.
  'docs/api.md'(output) {
    expect(output).toMatch(/^Female .*\nMale /);
    const [women, men] = parseNumbers(output);
    expectBetween(women, 0.02, 0.109);
    expectBetween(men, 0.12, 0.306);
  },
  // Reports alone, and then an even history, leave the groups with about equal exposure.
  'docs/loops.md'(output) {
    const numbers = parseNumbers(output);
    expect(numbers).toHaveLength(2 + 5 * 3);
    expectBetween(numbers[0], 0.6, 1.6);
    expectBetween(numbers.at(-2), 0.6, 1.6);
  },
  // The invented loans have proxies for gender, and a past gap of at least 15 points.
  'docs/remedies.md'(output) {
    const [auc, gap] = parseNumbers(output);
    expectBetween(auc, 0.7, 0.95);
    expectBetween(gap, 0, 0.08);
  },
};

/** The first entry whose pattern matches a command checks its output. */
const COMMAND_CHECKS = [
  [/ tree datasets\/golf/, (output) => expect(output).toMatch(/Outlook is Overcast → Yes/)],
  [/ describe datasets\/hiring/, (output) => expect(output).toMatch(/18 rows, 7 columns/)],
  [/ audit datasets\/hiring/, (output) => expect(output).toMatch(/18 people in 2 groups/)],
  // 733 rows of the file have an amount.
  [
    / audit datasets\/grants/,
    (output) => expect(output).toMatch(/1,600 people in 3 groups.*1 or more +yes +733/s),
  ],
  // scikit-learn's forest gets 0.93, and Cramér's V of sex and relationship is 0.649.
  [/ proxies datasets\/adult/, (output) => expect(output).toMatch(/AUC 0\.9[2-5] .*relationship +0\.65/s)],
  [/--days 365 --csv/, (output) => expectDays(output, 365, 10)],
  [/--csv/, (output) => expectDays(output, 730, 1)],
  // Group B reports less of the same crime, so reports send it fewer patrols.
  [/--report-chance-b/, (output) => expectBetween(JSON.parse(output).exposureRatio, 0.1, 0.7)],
  [/--crime-level 10/, (output) => expectBetween(getExposureRatio(output), 4.7, 15.5)],
  [/--change-policy reports/, (output) => expectBetween(getExposureRatio(output), 0.6, 1.6)],
  [/police +#/, (output) => expectBetween(getExposureRatio(output), 1.4, 3.3)],
];

test.each(filterExamples('js'))('the program in $page gives the known result', ({ page, code }) => {
  const output = runProgram(code);
  expect(output).not.toMatch(INVALID_OUTPUT_PATTERN);
  PROGRAM_CHECKS[page](output);
});

test.each(commands.filter((line) => !line.startsWith('make ')))(
  'the example "%s" gives the known result',
  (line) => {
    const commandStdout = runCommand(line);
    const [, file] = / > (\S+)/.exec(line) ?? [];
    const output = file ? readFileSync(join(outputDirectory, file), 'utf8') : commandStdout;
    expect(output).not.toMatch(INVALID_OUTPUT_PATTERN);
    const [, checkOutput] = COMMAND_CHECKS.find(([pattern]) => pattern.test(line));
    checkOutput(output);
  },
);

test('docs/api.md names every public method of the engine', () => {
  const declarations = readFileSync('dist/package/types/engine/engine.d.ts', 'utf8');
  const methods = new Set(declarations.matchAll(/^ {4}(\w+)[(<]/gm).map(([, name]) => name));
  const page = readFileSync('docs/api.md', 'utf8');
  expect(methods.size).toBeGreaterThan(40);
  expect([...methods].filter((name) => !new RegExp(`[\`.]${name}[\`(]`).test(page))).toEqual([]);
});

test.each(commands.filter((line) => line.startsWith('make ')))(
  '"%s" names a target of the Makefile',
  (line) => {
    expect(readFileSync('Makefile', 'utf8')).toMatch(new RegExp(`^${line.split(' ')[1]}:`, 'm'));
  },
);
