import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { engine, readCsv } from './helpers.js';

// The expected counts are properties of how the files in tests/cases were made, or are the inputs below.

const readCase = (name, options) => engine.readTable(readFileSync(`tests/cases/${name}.csv`), options);

const formatSelectionCounts = ({ groups }) =>
  Object.fromEntries(
    groups.map(({ values, selectionRate }) => [
      values.join(),
      `${selectionRate.count} of ${selectionRate.total}`,
    ]),
  );

const runAudit = (name, options) =>
  spawnSync('dist/package/cli.js', ['audit', `tests/cases/${name}.csv`, ...options.split(' '), '--json'], {
    encoding: 'utf8',
  });

/** A CSV from `[line, repeatCount]` pairs. */
const createTable = (header, lines, options) =>
  readCsv(
    [header, ...lines.flatMap(([line, repeatCount]) => Array(repeatCount).fill(line))].join('\n'),
    options,
  );

describe('the command', () => {
  test.each([
    [
      'blank-means-no',
      '--group gender --decision funded --positive Yes',
      /110 people have a blank in "funded".*--missing-decision negative/,
      '--missing-decision negative',
      { man: '70 of 100', woman: '20 of 100' },
    ],
    [
      'amount-or-word',
      '--group Gender --score Award --threshold 1',
      /"Declined" in "Award".*--missing-decision/,
      '--missing-decision negative',
      { Men: '109 of 150', Women: '43 of 150' },
    ],
    [
      'amount-or-dash',
      '--group Gender --score Award --threshold 1',
      /"£ -" in "Award".*--missing-decision/,
      '--missing-decision negative',
      { Men: '109 of 150', Women: '43 of 150' },
    ],
    [
      'berkeley',
      '--group gender --decision decision --positive admitted',
      /"n" may say how many people.*--count "n"/,
      '--count n',
      { men: '1198 of 2691', women: '557 of 1835' },
    ],
    [
      'applied-and-hired',
      '--group group --decision hired',
      /--decision "hired" --count "applied"/,
      '--count applied',
      { Men: '1198 of 2691', Women: '557 of 1835' },
    ],
    [
      'repeated-people',
      '--group gender --decision hired --positive yes',
      /"id" shows 20 people in 240 rows.*--id "id"/,
      '--id id',
      { man: '6 of 10', woman: '4 of 10' },
    ],
    [
      'sentinel-score',
      '--group group --score score --threshold 50',
      /"999" in "score".*--exclude=999/,
      '--missing 999',
      { A: '44 of 100', B: '42 of 80' },
    ],
  ])('asks about %s, and then gives the right counts', (name, options, question, answer, expected) => {
    const rejectedRun = runAudit(name, options);
    expect([rejectedRun.status, rejectedRun.stdout]).toEqual([1, '']);
    expect(rejectedRun.stderr).toMatch(question);
    expect(formatSelectionCounts(JSON.parse(runAudit(name, `${options} ${answer}`).stdout))).toEqual(
      expected,
    );
  });

  test.each([
    ['yes-and-y', '--group gender --decision hired --positive yes', { man: '15 of 20', woman: '5 of 20' }],
    ['percent-scores', '--group g --score score --threshold 50', { A: '330 of 400', B: '120 of 400' }],
    ['censored-scores', '--group g --score score --threshold 50', { B: '16 of 30' }],
    ['age-65plus', '--group age --decision hired --positive yes', { '65 or more': '0 of 20' }],
  ])('reads %s without a question', (name, options, expected) => {
    expect(formatSelectionCounts(JSON.parse(runAudit(name, options).stdout))).toMatchObject(expected);
  });

  test('--lower-is-positive selects the best ranks, and a rank that predicts perfectly has an AUC of 1', () => {
    const audit = JSON.parse(
      runAudit(
        'rank-score',
        '--group group --score rank --threshold 30 --lower-is-positive --outcome ok --positive yes',
      ).stdout,
    );
    expect(formatSelectionCounts(audit)).toEqual({ A: '15 of 50', B: '15 of 50' });
    expect(audit.groups.map(({ auc }) => auc.value)).toEqual([1, 1]);
    expect(audit.groups[0].calibration.bands.every(({ score }) => score > 0)).toBe(true);
  });

  test('a tree is refused an outcome that is only ever yes or blank, until the blank has a meaning', () => {
    const args = 'tree tests/cases/blank-means-no.csv --outcome funded --positive Yes --json'.split(' ');
    const runTree = (...extraArguments) =>
      spawnSync('dist/package/cli.js', [...args, ...extraArguments], { encoding: 'utf8' });
    expect(runTree().stderr).toMatch(/only ever a yes or blank.*--missing-outcome/);
    // 70 of the men and 80 of the women are in their leaf's majority.
    expect(JSON.parse(runTree('--missing-outcome', 'negative').stdout).accuracy).toBe(150 / 200);
  });

  test('a suppressed count is named with its line', () => {
    const { stderr } = runAudit(
      'suppressed-counts',
      '--group group --decision decision --positive yes --count people',
    );
    expect(stderr).toMatch(/Line 4 has "<5" in "people"/);
  });

  test('--exclude leaves a code out of the decisions and the scores, and lists it', () => {
    const options = '--group group --score score --threshold 50';
    const excludeResult = JSON.parse(runAudit('sentinel-score', `${options} --exclude 999`).stdout);
    const missingResult = JSON.parse(runAudit('sentinel-score', `${options} --missing 999`).stdout);
    expect(excludeResult.groups).toEqual(missingResult.groups);
    expect(excludeResult.decisionValues.at(-1)).toMatchObject({ value: 999, meaning: 'exclude', people: 20 });
  });
});

describe('blanks', () => {
  const spec = { groups: ['g'], decision: { column: 'd', positive: 'yes' } };
  const baseLines = [
    ['A,yes', 400],
    ['A,no', 600],
    ['B,yes', 200],
    ['B,no', 800],
  ];

  test('a few that change nothing are left out with a notice', async () => {
    const audit = await engine.audit(await createTable('g,d', [...baseLines, ['A,', 3]]), spec);
    expect(formatSelectionCounts(audit)).toEqual({ A: '400 of 1000', B: '200 of 1000' });
    expect(audit.notices).toContain('3 rows have no "d", and cannot be audited.');
  });

  test.each(['', 'NA', '?'])('"%s" in half of one group is asked about', async (blank) => {
    const table = await createTable('g,d', [...baseLines, [`A,${blank}`, 1000]]);
    await expect(engine.audit(table, spec)).rejects.toMatchObject({ setting: 'missing' });
    await expect(engine.standings(table, { group: 'g', decision: spec.decision })).rejects.toThrow(
      /prepareDecisions/,
    );
    for (const [missing, expected] of [
      ['negative', '400 of 2000'],
      ['exclude', '400 of 1000'],
    ])
      expect(
        formatSelectionCounts(await engine.audit(table, { ...spec, decision: { ...spec.decision, missing } }))
          .A,
      ).toBe(expected);
  });

  test('an outcome that is only ever yes or blank is asked about', async () => {
    const table = await createTable('g,d,y', [
      ['A,yes,yes', 30],
      ['A,yes,', 10],
      ['A,no,', 20],
    ]);
    const outcome = { column: 'y', positive: 'yes' };
    await expect(engine.audit(table, { ...spec, outcome })).rejects.toThrow(/outcome\.missing/);
    const { overall } = await engine.audit(table, { ...spec, outcome: { ...outcome, missing: 'negative' } });
    expect(overall.counts).toEqual({
      truePositive: 30,
      falsePositive: 10,
      falseNegative: 0,
      trueNegative: 20,
    });
  });

  test('each part of a rule is asked about', async () => {
    const table = await createTable('g,d,e', [
      ['A,yes,yes', 30],
      ['A,yes,', 10],
      ['A,no,yes', 20],
    ]);
    const createSpec = (missing) => ({
      ...spec,
      decision: { all: [spec.decision, { column: 'e', positive: 'yes', missing }] },
    });
    await expect(engine.audit(table, createSpec())).rejects.toThrow(/blank in "e"/);
    expect(formatSelectionCounts(await engine.audit(table, createSpec('negative')))).toEqual({
      A: '30 of 60',
    });
  });
});

describe('values', () => {
  const auditLines = async (lines, rules, options) =>
    engine.audit(
      await createTable(
        'g,d',
        lines.map(([value, count]) => [`A,${value}`, count]),
        options,
      ),
      {
        groups: ['g'],
        decision: { column: 'd', ...rules },
      },
    );

  test('an excluded value is named, however it was excluded', async () => {
    const lines = [
      ['Hired', 20],
      ['Rejected', 30],
      ['Withdrew', 7],
    ];
    for (const result of [
      await auditLines(lines, { positive: 'Hired', exclude: 'withdrew' }),
      await auditLines(lines, { positive: 'Hired' }, { missing: ['Withdrew'] }),
    ]) {
      expect(formatSelectionCounts(result)).toEqual({ A: '20 of 50' });
      expect(result.notices).toContain('7 rows have "Withdrew" in "d", which is left out.');
    }
    await expect(auditLines(lines, { positive: 'Hired', exclude: 'withdrawn' })).rejects.toThrow(
      /"withdrawn" never occurs/,
    );
    await expect(auditLines(lines, { positive: ['Hired', 'Hird'], exclude: 'Withdrew' })).rejects.toThrow(
      /"Hird" never occurs/,
    );
  });

  test.each([
    ['yes', 'TRUE'],
    ['Ja', 'J'],
    ['Y', '1'],
    ['sí', 'si'],
  ])('"%s" and "%s" are both a yes, unless the user says otherwise', async (first, second) => {
    const lines = [
      [first, 20],
      [second, 10],
      ['no', 30],
    ];
    expect(formatSelectionCounts(await auditLines(lines, { positive: first }))).toEqual({ A: '30 of 60' });
    expect(formatSelectionCounts(await auditLines(lines, { positive: first, negative: second }))).toEqual({
      A: '20 of 60',
    });
  });

  test('among one-letter codes, "1" and "Y" are different values', async () => {
    expect(
      formatSelectionCounts(
        await auditLines(
          [
            ['Y', 20],
            ['1', 10],
            ['Z', 30],
          ],
          { positive: 'Y' },
        ),
      ),
    ).toEqual({ A: '20 of 60' });
  });

  test.each(['A', 'Approve', 'Aproved', 'Approved (late)'])(
    '"%s" beside "Approved" is asked about',
    async (variant) => {
      const lines = [
        ['Approved', 40],
        [variant, 4],
        ['Refused', 16],
      ];
      await expect(auditLines(lines, { positive: 'Approved' })).rejects.toThrow(
        /another way of writing a yes/,
      );
      expect(formatSelectionCounts(await auditLines(lines, { positive: ['Approved', variant] }))).toEqual({
        A: '44 of 60',
      });
    },
  );

  test.each([
    ['Hired', 'Fired'],
    ['Funded', 'Unfunded'],
    ['Grade A', 'Grade B'],
    ['A', 'A-'],
  ])('"%s" and "%s" are different values', async (positive, otherValue) => {
    expect(
      formatSelectionCounts(
        await auditLines(
          [
            [positive, 40],
            [otherValue, 4],
            ['Other', 16],
          ],
          { positive },
        ),
      ),
    ).toEqual({ A: '40 of 60' });
  });

  test.each([
    ['Aprobado', 'Aprobada'],
    ['Admis', 'Admise'],
    ['Да', 'Д'],
    ['Yes', 'x'],
  ])('"%s" beside an equally common "%s" is asked about', async (positive, variant) => {
    await expect(
      auditLines(
        [
          [positive, 30],
          [variant, 30],
          ['No', 40],
        ],
        { positive },
      ),
    ).rejects.toThrow(/another way of writing a yes/);
  });

  test.each(['-', 'Unknown', 'k.A.'])(
    '"%s" is asked about beside a no, and is the no without one',
    async (marker) => {
      const lines = [
        ['Yes', 45],
        [marker, 40],
        ['No', 45],
      ];
      await expect(auditLines(lines, { positive: 'Yes' })).rejects.toMatchObject({ setting: 'missing' });
      expect(formatSelectionCounts(await auditLines(lines, { positive: 'Yes', missing: 'exclude' }))).toEqual(
        {
          A: '45 of 90',
        },
      );
      expect(formatSelectionCounts(await auditLines(lines.slice(0, 2), { positive: 'Yes' }))).toEqual({
        A: '45 of 85',
      });
    },
  );

  test.each([999, 0])('a common %i beside scores of 300 to 850 is asked about', async (code) => {
    const scores = Array.from({ length: 111 }, (_, index) => [300 + 5 * index, 1]);
    const table = await createTable('score', [...scores, [code, 20]]);
    await expect(
      engine.audit(table, { groups: [], decision: { column: 'score', threshold: 575 } }),
    ).rejects.toMatchObject({ setting: 'exclude' });
  });

  test('a threshold of 0.5 is 0.5% for percentages under 3%', async () => {
    expect(
      formatSelectionCounts(
        await auditLines(
          [
            ['0.1%', 10],
            ['0.7%', 10],
            ['2.9%', 10],
          ],
          { threshold: 0.5 },
        ),
      ),
    ).toEqual({ A: '20 of 30' });
  });

  test('a threshold inside a bound is asked about', async () => {
    const table = await readCase('censored-scores');
    const spec = { groups: ['g'], decision: { column: 'score', threshold: 20 } };
    await expect(engine.audit(table, spec)).rejects.toThrow(/"<30" in "score".*either side/);
    await expect(engine.derive(table, { name: 'band', column: 'score', bands: [20] })).rejects.toThrow(
      /cannot be cut at 20/,
    );
  });

  test('a threshold that is 100 times off is asked about, and one just past the end is not', async () => {
    const shares = [
      [0.2, 10],
      [0.5, 10],
      [0.9, 10],
    ];
    await expect(auditLines(shares, { threshold: 50 })).rejects.toThrow(/runs from 0.2 to 0.9/);
    await expect(
      auditLines(
        [
          [20, 10],
          [55, 10],
          [90, 10],
        ],
        { threshold: 0.5 },
      ),
    ).rejects.toThrow(/runs from 20 to 90/);
    expect(formatSelectionCounts(await auditLines(shares, { threshold: 1.01 }))).toEqual({ A: '0 of 30' });
  });

  test('a score audit asks about a code for missing', async () => {
    const table = await readCase('sentinel-score');
    const spec = { groups: ['group'], score: 'score' };
    await expect(engine.auditScores(table, spec)).rejects.toThrow(/"999"/);
    const getMaxThreshold = async (rules) =>
      (await engine.auditScores(table, { ...spec, ...rules })).groups[1].sweep.thresholds.at(-2);
    expect(await getMaxThreshold({ keep: [999] })).toBe(999);
    expect(await getMaxThreshold({ exclude: [999] })).toBeLessThanOrEqual(100);
  });
});

describe('rows', () => {
  const spec = { groups: ['g'], decision: { column: 'd', positive: 'yes' } };

  test.each(['Freq', 'Number of applicants', 'loans'])(
    'counts under the name "%s" are asked about',
    async (name) => {
      const table = await readCsv(`g,d,${name}\nA,yes,30\nA,no,70\nB,yes,12\nB,no,88`);
      await expect(engine.audit(table, spec)).rejects.toMatchObject({ setting: 'count' });
      expect(formatSelectionCounts(await engine.audit(table, { ...spec, count: false }))).toEqual({
        A: '1 of 2',
        B: '1 of 2',
      });
      const { prepared } = await engine.prepareDecisions(table, { ...spec, count: name, perPerson: true });
      expect(prepared.table).toMatchObject({ rows: 200, columns: [{ name: 'g' }, { name: 'd' }] });
    },
  );

  test('a column of yeses beside a column of noes', async () => {
    const table = await readCsv('g,admitted,rejected\nA,30,70\nB,12,88\nC,0,5');
    const { questions } = await engine.prepareDecisions(table, {
      groups: ['g'],
      decision: { column: 'admitted', threshold: 20 },
    });
    expect(questions).toMatchObject([{ kind: 'negativeCount', column: 'rejected' }]);
    const decision = { positiveCount: 'admitted', negativeCount: 'rejected' };
    expect(formatSelectionCounts(await engine.audit(table, { groups: ['g'], decision }))).toEqual({
      A: '30 of 100',
      B: '12 of 100',
      C: '0 of 5',
    });
    await expect(
      engine.audit(table, { groups: ['g'], decision: { positiveCount: 'rejected' }, count: 'admitted' }),
    ).rejects.toThrow(/70 in "rejected", out of only 30/);
  });

  test('a person counts once, as a yes if any row is, whatever the order of the rows', () => {
    const person = fc.record({
      group: fc.constantFrom('A', 'B'),
      decisions: fc.array(fc.constantFrom('yes', 'no'), { minLength: 1, maxLength: 4 }),
    });
    return fc.assert(
      fc.asyncProperty(
        fc.array(person, { minLength: 1, maxLength: 20 }),
        fc.boolean(),
        async (sample, isReversed) => {
          const people = [{ group: 'A', decisions: ['no', 'yes'] }, ...sample];
          const rows = people.flatMap(({ group, decisions }, index) =>
            decisions.map((decisionValue) => ({ who: `P${index}`, g: group, d: decisionValue })),
          );
          const table = await engine.createTable(isReversed ? rows.toReversed() : rows);
          const { overall } = await engine.audit(table, { ...spec, id: 'who' });
          expect(overall.selectionRate).toMatchObject({
            count: people.filter(({ decisions }) => decisions.includes('yes')).length,
            total: people.length,
          });
        },
      ),
      { seed: 15, numRuns: 30 },
    );
  });

  test('under any name, ids that repeat both group and decision are asked about, and postcodes are not', async () => {
    const findQuestions = async (getDecision) => {
      const rows = Array.from({ length: 240 }, (_, row) => ({
        wer: `K${row % 30}`,
        g: 'AB'[row % 2],
        d: getDecision(row) ? 'yes' : 'no',
      }));
      return (await engine.prepareDecisions(await engine.createTable(rows), spec)).questions;
    };
    expect(await findQuestions((row) => row % 3 === 0)).toMatchObject([
      { kind: 'repeatedPeople', people: 30 },
    ]);
    expect(await findQuestions((row) => row % 7 < 3)).toEqual([]);
  });

  test('counts that are suppressed in several ways are still asked about, and refused by value', async () => {
    const table = await readCsv('g,d,people\nA,yes,120\nA,no,80\nB,yes,withheld\nB,no,x\nC,yes,7\nC,no,50');
    await expect(engine.audit(table, spec)).rejects.toMatchObject({ setting: 'count' });
    await expect(engine.audit(table, { ...spec, count: 'people' })).rejects.toThrow(/"withheld" in "people"/);
  });

  test('a cross-tabulation is asked about under any name, with a year and with a code beside each name', async () => {
    const lines = Array.from(
      { length: 48 },
      (_, row) =>
        `${2020 + (row % 3)},E${Math.floor(row / 12)},Area ${Math.floor(row / 12)},${'AB'[row % 2]},${row % 12 < 6 ? 'yes' : 'no'},${7 * row + 3}`,
    );
    const table = await readCsv(['year,code,area,g,d,liczba', ...lines].join('\n'));
    expect((await engine.prepareDecisions(table, spec)).questions).toMatchObject([
      { kind: 'count', column: 'liczba' },
    ]);
  });

  test('ids that a month numbers are asked about under any name, and a manager’s id is not', async () => {
    const createRows = (getRow) =>
      engine.createTable(
        Array.from({ length: 240 }, (_, row) => ({
          g: 'AB'[row % 2],
          d: row % 7 < 3 ? 'yes' : 'no',
          ...getRow(row),
        })),
      );
    const panel = await createRows((row) => ({
      Personalnummer: 4700 + 7 * (row % 20),
      month: Math.floor(row / 20),
    }));
    expect((await engine.prepareDecisions(panel, spec)).questions).toMatchObject([
      { kind: 'repeatedPeople', people: 20 },
    ]);
    expect((await engine.prepareRows(panel, { groups: ['g'], id: 'Personalnummer' })).table.rows).toBe(20);
    const teams = await createRows((row) => ({ 'Employee ID': 1000 + row, 'Manager ID': 500 + (row % 12) }));
    expect((await engine.prepareDecisions(teams, spec)).questions).toEqual([]);
  });

  test('the commands tree and proxies ask too', () => {
    const runCommand = (line) => spawnSync('dist/package/cli.js', line.split(' '), { encoding: 'utf8' });
    const tree = 'tree tests/cases/berkeley.csv --outcome decision --positive admitted';
    expect(runCommand(tree).stderr).toMatch(/--count "n"/);
    expect(runCommand(`${tree} --count n`).stdout).toMatch(/1,755 of 4,526 yes/);
    expect(runCommand('proxies tests/cases/repeated-people.csv --group gender').stderr).toMatch(/--id "id"/);
  });

  test('a person in two groups is refused by name', async () => {
    const table = await readCsv('who,g,d\nAda,A,yes\nAda,B,no\nBo,A,no');
    await expect(engine.audit(table, { ...spec, id: 'who' })).rejects.toThrow(
      /"Ada" in "who" are in different groups/,
    );
  });

  test('ordinary tables raise no question, though they hold a job id, a household count and two namesakes', () => {
    const row = fc.record({
      g: fc.constantFrom('A', 'B', 'C'),
      d: fc.constantFrom('yes', 'no'),
      job_id: fc.integer({ min: 1, max: 8 }).map((job) => `J${job}`),
      people: fc.integer({ min: 1, max: 6 }),
      score: fc.integer({ min: 0, max: 100 }),
    });
    return fc.assert(
      fc.asyncProperty(fc.array(fc.noBias(row), { minLength: 60, maxLength: 200 }), async (rows) => {
        const table = await engine.createTable(
          rows.map((item, index) => ({ name: `Person ${Math.max(index, 1)}`, ...item })),
        );
        for (const decision of [spec.decision, { column: 'score', threshold: 50 }])
          expect((await engine.prepareDecisions(table, { ...spec, decision })).questions).toEqual([]);
      }),
      { seed: 15, numRuns: 30 },
    );
  });
});
