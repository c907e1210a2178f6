import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { engine, readCsv, readDataset } from './helpers.js';

// Small tables whose expected values can be derived analytically.

const task = { outcome: 'y', positive: 1, groups: ['group'] };
const createScoreSpec = (remedies, overrides) => ({
  ...task,
  score: { column: 'score', threshold: 0.5 },
  remedies,
  ...overrides,
});
const createRows = (group, score, positiveCount, negativeCount) => [
  ...Array(positiveCount).fill({ group, score, y: 1 }),
  ...Array(negativeCount).fill({ group, score, y: 0 }),
];

/** Each group's expected selection rate among the rows that satisfy `isIncluded`. */
async function computeExpectedRates(model, rows, isIncluded = () => true) {
  const { chances } = await engine.predict(model, rows);
  return model.groups.map(({ values }) => {
    const groupChances = [...chances].filter(
      (_, row) => rows[row].group === values[0] && isIncluded(rows[row]),
    );
    return groupChances.reduce((sum, chance) => sum + chance, 0) / groupChances.length;
  });
}

const createCloseMatchers = (values, digits = 9) => values.map((value) => expect.closeTo(value, digits));

describe('reweighing', () => {
  test('gives Adult the published weights', async () => {
    const spec = {
      outcome: 'income',
      positive: '>50K',
      groups: ['sex'],
      features: ['age'],
      maxDepth: 1,
      remedies: { reweigh: true },
    };
    const [women, men] = (await engine.remedy(await readDataset('adult'), spec)).groups.map(({ weights }) => [
      weights.yes,
      weights.no,
    ]);
    expect(women).toEqual(createCloseMatchers([2.199966, 0.852506], 6));
    expect(men).toEqual(createCloseMatchers([0.787637, 1.093519], 6));
  });

  test('keeps three groups apart, and brings each to a half', async () => {
    const table = await readCsv('group,y\nA,1\nA,1\nA,1\nA,0\nB,1\nB,1\nB,0\nB,0\nC,1\nC,0\nC,0\nC,0\n');
    const { groups, base } = await engine.remedy(table, {
      ...task,
      splits: 'multiway',
      remedies: { reweigh: true },
    });
    expect(groups.flatMap(({ weights }) => [weights.yes, weights.no])).toEqual(
      createCloseMatchers([2 / 3, 2, 1, 1, 2, 2 / 3]),
    );
    expect(base.nodes[0].weight).toBeCloseTo(12, 9);
    expect(base.nodes.slice(1).map(({ score }) => score)).toEqual(createCloseMatchers([0.5, 0.5, 0.5]));
    expect(base.nodes.slice(1).map(({ rows, yesRows }) => [rows, yesRows])).toEqual([
      [4, 3],
      [4, 2],
      [4, 1],
    ]);
  });

  test('multiplies weights that were given, and leaves out rows of weight zero', async () => {
    // As 3 yes and 1 no in A, and 1 yes and 3 no in B.
    const table = await readCsv('group,w,y\nA,3,1\nA,1,0\nB,1,1\nB,3,0\nB,0,1\n');
    const { groups } = await engine.remedy(table, { ...task, weight: 'w', remedies: { reweigh: true } });
    expect(groups.flatMap(({ weights }) => [weights.yes, weights.no])).toEqual(
      createCloseMatchers([2 / 3, 2, 2, 2 / 3]),
    );
  });

  test('says so when a group has only one outcome', async () => {
    const { groups, notices } = await engine.remedy(await readCsv('group,y\nA,1\nA,0\nB,1\nB,1\n'), {
      ...task,
      remedies: { reweigh: true },
    });
    expect(groups[1].weights.no).toBeNull();
    expect(notices.join()).toContain('Everyone in group "B" has the same outcome');
  });
});

describe('a threshold never falls inside a tie', () => {
  const rows = [0.9, 0.8, 0.3, 0.2]
    .map((score) => ({ group: 'A', score, y: +(score > 0.5) }))
    .concat(createRows('B', 0.6, 2, 2));

  test.each([[rows], [rows.toReversed()]])(
    'half of each group takes a randomized threshold in the tied one',
    async (orderedRows) => {
      const model = await engine.remedy(
        await engine.createTable(orderedRows),
        createScoreSpec({ thresholds: { equalise: 'parity', rate: 0.5 } }),
      );
      expect(model.groups.map(({ cut }) => cut)).toEqual([
        [
          { from: 0.55, chance: 1 },
          { from: null, chance: 0 },
        ],
        [{ from: null, chance: 0.5 }],
      ]);
      // The same chance for both outcomes makes the expected precision a half.
      expect(await computeExpectedRates(model, orderedRows, ({ y }) => y === 1)).toEqual([1, 0.5]);
      expect(await computeExpectedRates(model, orderedRows, ({ y }) => y === 0)).toEqual([0, 0.5]);
    },
  );
});

test('with no true negatives, thresholds for equal odds are refused by name, and parity still works', async () => {
  const table = await readCsv('group,y,score\nA,1,0.9\nA,1,0.3\nB,1,0.7\nB,1,0.6\n');
  await expect(engine.remedy(table, createScoreSpec({ thresholds: { equalise: 'odds' } }))).rejects.toThrow(
    'Nobody in group "A" has a true outcome of no',
  );
  const model = await engine.remedy(
    table,
    createScoreSpec({ thresholds: { equalise: 'parity', rate: 'mostAccurate' } }),
  );
  expect([...(await engine.predict(model, table)).decisions]).toEqual([1, 1, 1, 1]);
});

test('equalised odds brings the better-served group down to the other', async () => {
  // A is sorted perfectly. B's best is 3 of 4 true positives for 1 of 4 false ones, which is right 6 times in 8.
  const rows = [
    ...createRows('A', 0.9, 4, 0),
    ...createRows('A', 0.1, 0, 4),
    ...createRows('B', 0.7, 3, 1),
    ...createRows('B', 0.3, 1, 3),
  ];
  const model = await engine.remedy(
    await engine.createTable(rows),
    createScoreSpec({ thresholds: { equalise: 'odds' } }),
  );
  expect(await computeExpectedRates(model, rows, ({ y }) => y === 1)).toEqual(
    createCloseMatchers([0.75, 0.75]),
  );
  expect(await computeExpectedRates(model, rows, ({ y }) => y === 0)).toEqual(
    createCloseMatchers([0.25, 0.25]),
  );
});

test('parity keeps the number of yeses, even where refusing everyone would be more accurate', async () => {
  const rows = [...createRows('A', 0.6, 6, 4), ...createRows('B', 0.2, 2, 8)];
  const computeRates = async (rate) =>
    computeExpectedRates(
      await engine.remedy(
        await engine.createTable(rows),
        createScoreSpec({ thresholds: { equalise: 'parity', rate } }),
      ),
      rows,
    );
  expect(await computeRates(undefined)).toEqual([0.5, 0.5]);
  expect(await computeRates('mostAccurate')).toEqual([0, 0]);
});

test('recalibration pools the scores that are out of order', async () => {
  const rows = [
    ...createRows('A', 0.2, 1, 3),
    ...createRows('A', 0.4, 4, 0),
    ...createRows('A', 0.6, 2, 2),
    ...createRows('B', 0.6, 1, 4),
  ];
  const model = await engine.remedy(await engine.createTable(rows), createScoreSpec({ recalibrate: true }));
  const { scores } = await engine.predict(
    model,
    [0.2, 0.4, 0.6].map((score) => ({ group: 'A', score })).concat({ group: 'b', score: 0.6 }),
  );
  expect([...scores]).toEqual([0.25, 0.75, 0.75, 0.2]);
});

describe('a nudge changes the fewest decisions', () => {
  const createRankedRows = (group, rowCount, selectedCount) =>
    Array.from({ length: rowCount }, (_, rank) => ({
      group,
      score: 0.5 + (selectedCount - rank - 0.5) / 1000,
      y: rank % 2,
    }));
  const computeNudgedRates = async (rows, overrides) =>
    computeExpectedRates(
      await engine.remedy(await engine.createTable(rows), createScoreSpec({ nudge: 0.8 }, overrides)),
      rows,
    );

  test('by lifting a small low group: 2 changes, not 25', async () => {
    expect(
      await computeNudgedRates([...createRankedRows('A', 100, 50), ...createRankedRows('B', 10, 2)]),
    ).toEqual(createCloseMatchers([0.5, 0.4]));
  });
  test('by lowering a small high group: 3 changes, not 24', async () => {
    expect(
      await computeNudgedRates([...createRankedRows('A', 10, 8), ...createRankedRows('B', 100, 40)]),
    ).toEqual(createCloseMatchers([0.5, 0.4]));
  });
  test('and counts negative decisions when `favourable` is false', async () => {
    expect(
      await computeNudgedRates([...createRankedRows('A', 100, 50), ...createRankedRows('B', 10, 8)], {
        favourable: false,
      }),
    ).toEqual(createCloseMatchers([0.5, 0.6]));
  });
  test('or none, and says so', async () => {
    const model = await engine.remedy(
      await engine.createTable([...createRankedRows('A', 100, 50), ...createRankedRows('B', 100, 45)]),
      createScoreSpec({ nudge: true }),
    );
    expect(model).toMatchObject({ decidesByGroup: false, notices: [expect.stringContaining('already met')] });
  });
});

test('on any scores, each kind of threshold equalises its rates, in any order of rows', async () => {
  const rowArbitrary = fc.record({
    group: fc.constantFrom('A', 'B', 'C'),
    score: fc.integer({ min: 0, max: 6 }),
    y: fc.constantFrom(0, 1),
  });
  const requiredRows = ['A', 'B', 'C'].flatMap((group) => createRows(group, 3, 1, 1));
  const filtersByCriterion = {
    parity: [undefined],
    opportunity: [({ y }) => y === 1],
    odds: [({ y }) => y === 1, ({ y }) => y === 0],
  };
  await fc.assert(
    fc.asyncProperty(
      fc.array(rowArbitrary, { maxLength: 60, size: 'max' }),
      fc.constantFrom(...Object.keys(filtersByCriterion)),
      async (randomRows, equalise) => {
        const rows = [...randomRows, ...requiredRows];
        const fitModel = async (orderedRows) =>
          engine.remedy(await engine.createTable(orderedRows), createScoreSpec({ thresholds: { equalise } }));
        const model = await fitModel(rows);
        expect((await fitModel(rows.toReversed())).groups).toEqual(model.groups);
        for (const isIncluded of filtersByCriterion[equalise]) {
          const rates = await computeExpectedRates(model, rows, isIncluded);
          expect(Math.max(...rates) - Math.min(...rates)).toBeLessThan(1e-5);
        }
      },
    ),
    { seed: 5, numRuns: 150 },
  );
});

test('a corrected leaf changes only its own rows', async () => {
  const table = await readCsv('group,x,y\nA,1,0\nB,2,0\nA,3,1\nB,4,1\n');
  const model = await engine.remedy(table, {
    ...task,
    features: ['x'],
    remedies: { leaves: [{ leaf: 1, decision: true }] },
  });
  expect([...(await engine.predict(model, table)).decisions]).toEqual([1, 1, 1, 1]);
});

test('a corrected slope pivots about the mean', async () => {
  const table = await readCsv('group,x,y\nA,10,0\nB,10,0\nA,10,1\nB,20,0\nA,20,1\nB,20,1\n');
  const model = await engine.remedy(table, {
    ...task,
    model: 'logistic',
    features: ['x'],
    remedies: { coefficients: [{ feature: 'x', coefficient: 0 }] },
  });
  // The fit is a third at 10 and two thirds at 20, so even odds at the mean.
  expect([...(await engine.predict(model, [{ x: 10 }, { x: 99 }])).scores]).toEqual(
    createCloseMatchers([0.5, 0.5], 6),
  );
});

test('coarsening halves numbers, and pairs the categories with the most opposite group shares', async () => {
  const table = await readCsv(
    'group,x,job,y\nA,1,a,0\nA,3,a,1\nA,5,b,0\nA,7,b,1\nB,9,b,0\nA,11,c,1\nB,13,c,0\nB,15,d,1\n',
  );
  const model = await engine.remedy(table, {
    ...task,
    features: ['x', 'job'],
    remedies: { coarsen: ['x', 'job'] },
  });
  const rows = await engine.rows(await engine.prepare(model, table));
  expect(rows.map(({ x }) => x)).toEqual([4, 4, 4, 4, 12, 12, 12, 12]);
  expect([rows[0].job, rows[2].job]).toEqual(['a / d', 'b / c']);
});

test('a group that training never had is counted and left as it was', async () => {
  const model = await engine.remedy(
    await engine.createTable([...createRows('A', 0.6, 3, 1), ...createRows('B', 0.6, 1, 3)]),
    createScoreSpec({ recalibrate: true }),
  );
  const { decisions, notices } = await engine.predict(model, [
    { group: 'B', score: 0.6 },
    { group: 'Z', score: 0.6 },
  ]);
  expect([...decisions]).toEqual([0, 1]);
  expect(notices.join()).toContain('1 row has a group in "group" that training did not have');
});

test.each([
  [{ remedies: { duplicate: true } }, /same size/],
  [{ remedies: { nudge: true, thresholds: { equalise: 'parity' } } }, /Choose one/],
  [{ remedies: { leaves: [{ leaf: 0, decision: true }] } }, /no leaf 0/],
  [{ model: 'logistic', remedies: { leaves: [{ leaf: 1, decision: true }] } }, /Only a single tree/],
  [{ remedies: { coefficients: [{ feature: 'score', coefficient: 0 }] } }, /Only logistic/],
  [
    { model: 'logistic', remedies: { coefficients: [{ feature: 'age', coefficient: 0 }] } },
    /no coefficient for "age"/,
  ],
  [{ remedies: { repair: true } }, /too few people/],
  [{ remedies: { drop: ['age'] } }, /no column "age"/],
  [{ remedies: { reweight: true } }, /no setting "reweight"/],
  [{ remedies: { penalise: { strength: -1 } } }, /strength must be from 0/],
  [{ groups: [], remedies: {} }, /same group/],
  [createScoreSpec({ reweigh: true }), /"reweigh" works on training/],
])('a remedy that cannot apply says why: %j', async (spec, message) => {
  const table = await readCsv('group,score,y\nA,1,0\nB,2,0\nA,3,1\nB,4,1\n');
  await expect(engine.remedy(table, { ...task, ...spec })).rejects.toThrow(message);
});

describe('with the group’s own column coarsened', () => {
  const rows = [...createRows('A', 1, 3, 1), ...createRows('B', 2, 1, 1), ...createRows('C', 3, 1, 3)];
  const applyRemedies = async (overrides) =>
    engine.remedy(await readCsv(`group,score,y\n${rows.map((row) => Object.values(row)).join('\n')}`), {
      ...task,
      features: ['group', 'score'],
      remedies: { coarsen: ['group'], ...overrides },
    });

  test('reweighing still knows each row’s group', async () => {
    // Half of all rows are yes, so a weight is 0.5 ÷ the group's own share of yes.
    const { groups } = await applyRemedies({ reweigh: true });
    expect(groups.map(({ weights }) => weights.yes)).toEqual(createCloseMatchers([2 / 3, 1, 2]));
  });

  test('duplicating still fills the smaller group', async () => {
    expect((await applyRemedies({ duplicate: true })).addedRows).toBe(2);
  });
});

test('missing values in the ground truth are reported under its own name', async () => {
  const table = await readCsv(
    `group,score,y,truth\n${'A,1,0,0\nB,2,0,0\nA,3,1,1\nB,4,1,1\n'.repeat(5)}A,1,0,\n`,
  );
  const remedies = { relabel: { column: 'truth', positive: 1 }, recalibrate: true };
  const { notices } = await engine.remedy(table, { ...task, features: ['score'], tuning: table, remedies });
  expect(notices.join()).toMatch(/1 .*"truth"/);
});
