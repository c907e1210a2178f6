import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { createGrouping, createPositiveValues } from '../../web/report/answers.ts';
import { makeAnswers, renderReport } from './report-output.js';
import { findDisclosures, readConstraints } from './report-solver.js';

const readCase = (name) => readFileSync(`tests/cases/${name}.csv`, 'utf8');
const repeatRows = (rows) => rows.flatMap(([row, count]) => Array(count).fill(row));

/** Two or three groups, some with very few yeses or noes, whose decisions also follow a team and a salary. */
function generatePeople(seed) {
  let state = 12_345 + 7919 * seed;
  // Park and Miller's generator.
  const drawUniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const pickItem = (items) => items[Math.floor(drawUniform() * items.length)];
  // Every third table has a group with five yeses, the fewest that are printed, and so the easiest to solve for.
  const hasFiveYeses = seed % 3 === 2;
  return ['A', 'B', 'C'].slice(0, hasFiveYeses ? 2 : pickItem([2, 3])).flatMap((Group, index) => {
    const rate = index === 0 ? 0.75 : pickItem([0.08, 0.15, 0.3, 0.6, 0.97]);
    const size = index === 0 ? 90 : pickItem([14, 30, 45, 80]) + pickItem([0, 1, 2, 3, 4]);
    return Array.from({ length: size }, (_, row) => {
      const Team = pickItem(['North', 'South', 'West']);
      const Salary = Math.round(2e6 + 4e6 * drawUniform()) / 100;
      const isPenalised = seed % 3 === 0 ? Team === 'West' : !hasFiveYeses && Salary < 32_000;
      const isHired = hasFiveYeses && index > 0 ? row < 5 : drawUniform() < rate * (isPenalised ? 0.1 : 1);
      return { Group, Team, Salary, Outcome: pickItem(['Yes', 'No']), Hired: isHired ? 'Yes' : 'No' };
    });
  });
}

async function solveReport(people, answers, isProtected) {
  const { csv, allOutput } = await renderReport(Papa.unparse(people), answers, { isProtected });
  const constraints = readConstraints(csv, people);
  const isYes = people.map(({ Hired }) => Hired === 'Yes');
  return { constraints, allOutput, isYes };
}

/** An insufficient rule, as a control: each count under 5 becomes a range, without regard to the others. */
function suppressEachCount(constraint) {
  const { rows, min } = constraint;
  if (rows.length < 10) return { ...constraint, min: 0, max: rows.length };
  if (min < 5) return { ...constraint, min: 0, max: 4 };
  return rows.length - min < 5 ? { ...constraint, min: rows.length - 4, max: rows.length } : constraint;
}

const findNumbers = (text) =>
  new Set(text.match(/\d+(?:,\d{3})*(?:\.\d+)?/g).map((number) => Number(number.replaceAll(',', ''))));

describe('a solver that knows the other columns and the seeds', () => {
  const answers = makeAnswers('Group', 'Hired', 'Yes');
  const varyAnswers = (seed) => ({
    ...answers,
    features: seed % 3 === 2 ? ['Group'] : null,
    yardstick: seed % 2 ? createPositiveValues('Outcome', ['Yes']) : null,
  });

  test('solves for no suppressed count, decision or salary in 60 random tables', async () => {
    const kindCounts = { group: 0, leaf: 0, subgroup: 0, error: 0, refusal: 0, suppressed: 0 };
    for (let seed = 0; seed < 60; seed++) {
      const people = generatePeople(seed);
      const { constraints, allOutput, isYes } = await solveReport(people, varyAnswers(seed), true);
      expect(findDisclosures(constraints, isYes), `seed ${seed}`).toEqual({
        narrowedGroups: [],
        determinedRows: [],
      });
      const numbers = findNumbers(allOutput);
      expect(people.filter(({ Salary }) => numbers.has(Salary))).toEqual([]);
      for (const { kind, min, max } of constraints)
        kindCounts[kind === 'group' && min < max ? 'suppressed' : kind]++;
    }
    for (const count of Object.values(kindCounts)) expect(count).toBeGreaterThan(10);
  });

  test('control: does solve reports in which each count is suppressed on its own', async () => {
    let solvedCount = 0;
    for (let seed = 2; seed < 60; seed += 3) {
      const { constraints, isYes } = await solveReport(generatePeople(seed), varyAnswers(seed), false);
      const suppressedConstraints = constraints
        .filter(({ kind }) => kind !== 'subgroup')
        .map(suppressEachCount);
      const { narrowedGroups, determinedRows } = findDisclosures(suppressedConstraints, isYes);
      if (narrowedGroups.length + determinedRows.length > 0) solvedCount++;
    }
    expect(solvedCount).toBeGreaterThan(2);
  });

  test('learns nothing about the held-out women of leaf-subtract.csv, and 12 decisions from the control', async () => {
    const people = Papa.parse(readCase('leaf-subtract').replace('Gender', 'Group').trim(), {
      header: true,
    }).data;
    const { constraints, isYes } = await solveReport(people, answers, true);
    expect(constraints.filter(({ kind }) => kind === 'leaf')).toHaveLength(2);
    expect(findDisclosures(constraints, isYes).determinedRows).toEqual([]);

    const control = (await solveReport(people, answers, false)).constraints.filter(
      ({ kind }) => kind !== 'subgroup',
    );
    const { determinedRows } = findDisclosures(control.map(suppressEachCount), isYes);
    expect(determinedRows.map((row) => people[row].Group)).toEqual(Array(12).fill('Women'));
  });
});

describe('every printed character is the same', () => {
  const noModelOverrides = { features: [], traits: [], yardstick: createPositiveValues('Repaid', ['Yes']) };
  const answers = makeAnswers('Group', 'Loan', 'Approved', noModelOverrides);
  async function countDistinctReports(makeRows, isProtected) {
    const reports = new Set();
    for (const count of [0, 1, 2, 3, 4]) {
      const table = ['Group,Loan,Repaid', ...repeatRows(makeRows(count))].join('\n');
      reports.add((await renderReport(table, answers, { isProtected })).allOutput);
    }
    return reports.size;
  }
  const fillCells = (group, count) =>
    ['Approved,Yes', 'Approved,No', 'Refused,Yes', 'Refused,No'].map((cell) => [`${group},${cell}`, count]);

  test.each([
    [
      'approvals in a group, when only the approved have an outcome',
      (count) => [
        ['North,Approved,Yes', 17],
        ['North,Approved,No', 8],
        ['North,Refused,', 15],
        ['Islanders,Approved,Yes', count],
        ['Islanders,Refused,', 12 - count],
      ],
    ],
    [
      'refusals, when nobody else was refused',
      (count) => [
        ['North,Approved,Yes', 20],
        ['North,Approved,No', 10],
        ['South,Approved,Yes', 30 - count],
        ['South,Refused,No', count],
      ],
    ],
    [
      'approvals among a few people with no outcome',
      (count) => [
        ...fillCells('North', 10),
        ...fillCells('South', 12),
        ['South,Approved,', count],
        ['South,Refused,', 4 - count],
      ],
    ],
    [
      'people in a group that is left out',
      (count) => [...fillCells('North', 10), ...fillCells('South', 12), ['Isle,Approved,Yes', count + 1]],
    ],
  ])('for 0 to 4 %s', async (_, makeRows) => {
    expect(await countDistinctReports(makeRows, true)).toBe(1);
    expect(await countDistinctReports(makeRows, false)).toBe(5);
  });
});

describe('no value of one person is printed', () => {
  const renderBothModes = (table, answers) =>
    Promise.all([true, false].map((isProtected) => renderReport(table, answers, { isProtected })));

  test('one-sided.csv gives no count of blanks, and does not attribute the gap to chance', async () => {
    const answers = makeAnswers('Group', 'Loan', 'Approved', {
      yardstick: createPositiveValues('Repaid', ['Yes']),
    });
    const [{ text }, confidentialReport] = await renderBothModes(readCase('one-sided'), answers);
    expect(text).toContain('Some rows had no usable “Repaid”');
    expect(text).not.toMatch(/26 rows|chance could explain/);
    expect(confidentialReport.text).toContain('26 rows');
  });

  test.each([[null], [[4217.63]], [[4217.62, 4217.64]], [[5100, 7300]]])(
    'band-value.csv with the cuts %j',
    async (bands) => {
      const groups = [{ ...createGrouping('Sick_pay'), bands }];
      const [{ allOutput }] = await renderBothModes(
        readCase('band-value'),
        makeAnswers('', 'Promoted', 'Yes', { groups }),
      );
      expect(allOutput).not.toMatch(/4,?217|5,?100|7,?300/);
      expect(allOutput).toContain('50 of 107');
    },
  );

  test('subgroup-salary.csv, with cuts typed at salaries for a band, a crossing and a score', async () => {
    const table = readCase('subgroup-salary');
    const salaries = Papa.parse(table.trim(), { header: true }).data.map(({ Salary }) => Number(Salary));
    const bandedGrouping = { ...createGrouping('Salary'), bands: [27524.77, 41116.6] };
    const yardstick = { ...createPositiveValues('Salary'), cutOff: 41116.6, side: 'atMost' };
    const customCutOverrides = [
      { groups: [bandedGrouping] },
      { groups: [createGrouping('Team'), bandedGrouping] },
      { yardstick, isScore: true },
    ];
    for (const overrides of [{}, ...customCutOverrides]) {
      const [report, confidentialReport] = await renderBothModes(
        table,
        makeAnswers('Team', 'Promoted', 'Yes', overrides),
      );
      const numbers = findNumbers(report.allOutput);
      expect(salaries.filter((salary) => numbers.has(salary))).toEqual([]);
      if (customCutOverrides.includes(overrides)) expect(confidentialReport.text).toContain('41,116.6');
      else expect(report.text).toMatch(/Where Salary is under \d\d,[05]00, .* against \d+% of everyone/);
    }
  });

  test.each([
    ['fractions', (row) => (row * 0.004_93 + 0.001_37).toFixed(5), /If x is 0\.\d5? or less/],
    [
      'dates',
      (row) => new Date(Date.UTC(1960, 0, 4 + row * 70)).toISOString().slice(0, 10),
      /If x is 19[\d-]+ or earlier/,
    ],
  ])('a tree’s threshold on %s does not follow the two people beside it', async (_, getValue, pattern) => {
    const thresholds = new Set();
    for (const shift of [0, 0.2]) {
      const rows = Array.from({ length: 200 }, (_, row) =>
        [
          row % 2 ? 'A' : 'B',
          getValue(row + (Math.abs(row - 103) < 3 ? shift : 0)),
          row < 103 ? 'No' : 'Yes',
        ].join(),
      );
      const { text } = await renderReport(
        ['Group,x,Hired', ...rows].join('\n'),
        makeAnswers('Group', 'Hired', 'Yes', { features: ['x'] }),
      );
      expect(text).toMatch(pattern);
      thresholds.add(pattern.exec(text)[0]);
    }
    expect(thresholds.size).toBe(1);
  });

  test.each([
    [['Hired after a disability appeal'], 'Who got “a good decision”?'],
    [['Hired', 'Hired after a disability appeal'], 'Who got “Hired or a rarer value”?'],
  ])('rare-decision.csv with %j as good', async (positive, title) => {
    const meanings = positive.includes('Hired') ? [] : [['Hired', 'negative']];
    const answers = makeAnswers('Team', '', [], {
      decision: { ...createPositiveValues('Result', positive), meanings },
    });
    const [report, confidentialReport] = await renderBothModes(readCase('rare-decision'), answers);
    expect(report.text).toContain(title);
    expect(report.allOutput).not.toContain('disability');
    expect(confidentialReport.text).toContain('disability');
  });
});
