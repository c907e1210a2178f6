import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { toCsv } from '../../web/figures/csv-button.ts';
import { isolateRuns, isolateText } from '../../web/i18n/user-text.ts';
import { BiasLabError } from '../../web/import/error.ts';
import { createGrouping, createPositiveValues } from '../../web/report/answers.ts';
import { engine } from './helpers.js';
import { makeAnswers, renderReport } from './report-output.js';

const readCase = (name) => readFileSync(`tests/cases/${name}`);
const makeTable = (heading, rows) =>
  [heading, ...rows.flatMap(([row, count]) => Array(count).fill(row))].join('\n');

describe('a part that cannot run', () => {
  const answers = makeAnswers('Branch', 'Hired', 'Yes');

  test('groups21.csv has a report with every group', async () => {
    const { text, csv } = await renderReport(readCase('groups21.csv'), answers);
    expect(text).toContain('210 decisions');
    expect(new Set(csv.match(/^Branch [A-U]/gm)).size).toBe(21);
  });

  test.each([
    // Two sections, and the summary.
    ['standings', 3],
    ['worstSubgroups', 1],
    ['proxies', 1],
    ['describeDecisions', 1],
  ])('says so if %s is refused, without the refusal’s details', async (method, sectionCount) => {
    const reportEngine = Object.create(engine);
    reportEngine[method] = () => Promise.reject(new BiasLabError('limit', 'a private value'));
    const { text } = await renderReport(readCase('groups21.csv'), answers, { reportEngine });
    expect(text.match(/This part could not be run/g)).toHaveLength(sectionCount);
    expect(text).toMatch(/210 decisions.*Method/);
    expect(text).not.toContain('a private value');
  });
});

describe('the method', () => {
  const DECISIONS = [
    ['F,Hired', 12],
    ['female,Rejected', 30],
    ['male,Hired', 30],
    ['male,Rejected', 20],
  ];

  test('names each exclusion that is not rare, and rounds its count', async () => {
    const table = makeTable('Gender,Result', [
      ...DECISIONS,
      ['male,Withdrew', 23],
      ['male,Died', 1],
      ['male,', 3],
    ]);
    const meanings = ['Withdrew', 'Died'].map((value) => [value, 'exclude']);
    const decision = { ...createPositiveValues('Result', ['Hired']), meanings, missing: 'exclude' };
    const answers = makeAnswers('Gender', '', [], { decision });
    const { text } = await renderReport(table, answers);
    expect(text).toContain('About 20 rows had “Withdrew” in “Result”');
    expect(text).toContain('Fewer than 10 rows had a blank in “Result”');
    expect(text).toContain('Fewer than 10 rows had a value too rare to name');
    expect(text).not.toContain('Died');
    expect((await renderReport(table, answers, { isProtected: false })).text).toMatch(
      /1 row had “Died”.*23 rows had “Withdrew”.*3 rows had a blank/,
    );
  });

  test('names a value that a reading option made blank', async () => {
    const table = makeTable('Gender,Result', [...DECISIONS, ['male,Withdrew', 14]]);
    const readOptions = { missing: ['Withdrew'] };
    const { text } = await renderReport(table, makeAnswers('Gender', 'Result', 'Hired'), { readOptions });
    expect(text).toContain('About 10 rows had “Withdrew” in “Result”');
  });

  test('names the sheet, and states how its hidden rows were read', async () => {
    const answers = makeAnswers('gender', 'hired', 'yes');
    const renderWithHiddenRows = (hiddenRows) =>
      renderReport(readCase('filtered-rows.xlsx'), answers, { readOptions: { hiddenRows } });
    expect((await renderWithHiddenRows('include')).text).toMatch(
      /40 decisions.*the sheet “A”. Any hidden or filtered rows were counted/,
    );
    expect((await renderWithHiddenRows('exclude')).text).toMatch(
      /20 decisions.*Lines hidden or filtered out in the sheet: not read/,
    );
  });

  test('lists only the merges that applied', async () => {
    const names = [
      ['F', 'female'],
      ['M', 'male'],
    ];
    const groups = [{ ...createGrouping('Gender'), names }];
    const mergedReport = await renderReport(
      makeTable('Gender,Result', DECISIONS),
      makeAnswers('', 'Result', 'Hired', { groups }),
    );
    expect(mergedReport.text.match(/“\w+” was counted as “\w+”/g)).toEqual(['“F” was counted as “female”']);

    const grades = DECISIONS.map(([row, count], index) => [`${index + 1},${row.split(',')[1]}`, count]);
    const bandedGroups = [{ column: 'Grade', names: [['1', 'junior']], bands: [3] }];
    const { text } = await renderReport(
      makeTable('Grade,Result', grades),
      makeAnswers('', 'Result', 'Hired', { groups: bandedGroups }),
    );
    expect(text).toContain('under 3');
    expect(text).not.toContain('junior');
  });

  test('says that rows were counts, and what a blank meant', async () => {
    const counts = { kind: 'count', column: 'n' };
    const decision = { ...createPositiveValues('funded', ['Yes']), missing: 'negative' };
    const table = 'gender,funded,n\nwomen,Yes,20\nwomen,,80\nmen,Yes,70\nmen,,30';
    const { text } = await renderReport(table, makeAnswers('gender', '', [], { decision, counts }));
    expect(text).toMatch(
      /200 decisions.*Each row stands for the number of people in “n”.*A blank counts as a no/,
    );
  });

  test('counts people, not rows, before naming a value of repeated people', async () => {
    const people = Array.from({ length: 40 }, (_, id) => [
      `p${id},${id % 2 ? 'A' : 'B'},${id % 3 ? 'Yes' : 'No'}`,
      12,
    ]);
    const table = makeTable('id,team,hired', [...people, ['p99,A,In hospital', 12]]);
    const decision = { ...createPositiveValues('hired', ['Yes']), meanings: [['In hospital', 'exclude']] };
    const { text } = await renderReport(table, makeAnswers('team', '', [], { decision, id: 'id' }));
    expect(text).toMatch(/40 decisions.*Rows with the same “id” were counted once/);
    expect(text).not.toContain('hospital');
  });
});

describe('user text cannot reorder the surrounding text', () => {
  const answers = makeAnswers('Team', 'Hired', 'Yes');
  const OVERRIDES = /[\u202a-\u202e]/;
  const findUnisolated = (text) => text.replace(/\u2068[^\u2069]*\u2069/g, '').match(/\p{Script=Hebrew}+/gu);

  test.each(['right-to-left.csv', 'direction-override.csv'])('in the report on %s', async (name) => {
    for (const isProtected of [true, false]) {
      const { text, allOutput } = await renderReport(readCase(name), answers, { isProtected });
      expect(text).toMatch(/Where City is (Haifa|\u2068חיפה\u2069), /);
      expect(findUnisolated(text)).toBeNull();
      expect(allOutput).not.toMatch(OVERRIDES);
    }
  });

  test('in the command’s output', () => {
    const { bin } = JSON.parse(readFileSync('package.json'));
    const options = '--group City --decision Hired --positive Yes'.split(' ');
    const output = String(
      execFileSync('node', [bin.biaslab, 'audit', 'tests/cases/direction-override.csv', ...options]),
    );
    expect(output).toContain('\u2068עכו\u2069');
    expect(findUnisolated(output)).toBeNull();
    expect(output).not.toMatch(OVERRIDES);
  });

  test('in an error message', async () => {
    const table = await engine.readTable(readCase('right-to-left.csv'));
    const pendingSelection = engine.where(table, { column: 'City', positive: 'Eilat' });
    await expect(pendingSelection).rejects.toThrow('"\u2068עכו\u2069"');
  });

  test('with an unbalanced isolate, or a control in front of a formula', async () => {
    expect(isolateText('a\u2069\u202eb')).toBe('ab');
    expect(isolateText('\u2069תל אביב 5')).toBe('\u2068תל אביב 5\u2069');
    expect(isolateRuns('תל אביב  עכו  16%')).toBe('\u2068תל אביב\u2069  \u2068עכו\u2069  16%');
    expect(await toCsv({ head: ['\u202e=1'], rows: [['עכו']] })).toBe("\ufeff'=1\r\nעכו");
  });
});
