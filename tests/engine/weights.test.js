import { describe, expect, test } from 'vitest';
import { engine } from './helpers.js';
import { createRandom, generateRows, readCase } from './seeded-tables.js';

const SEEDS = [1, 2, 3];
const task = { outcome: 'y', positive: 'yes', features: ['x', 'job'] };

function generatePeople(seed, rowCount = 150) {
  const random = createRandom(seed);
  return generateRows(rowCount, (index) => {
    const isB = index % 3 === 0;
    const x = random.integer(30) + (isB ? 0 : 8);
    const truth = random.chance(x / 40) ? 'yes' : 'no';
    const job = `j${random.integer(4) + (isB ? 0 : 1)}`;
    // The weights follow the group and x, so that ignoring them changes every rate.
    const w = x > 18 === isB ? 2 + random.integer(4) : random.integer(8) > 0 ? 1 : 0;
    return { g: isB ? 'B' : 'A', x, job, truth, y: isB && random.chance(0.3) ? 'no' : truth, w };
  });
}

const scaleWeights = (rows, factor) => rows.map((row) => ({ ...row, w: row.w * factor }));
const repeatRows = (rows) => rows.flatMap((row) => Array(row.w).fill(row));

async function expectSamePredictions(actualModel, expectedModel, rows) {
  const actual = await engine.predict(actualModel, rows);
  const expected = await engine.predict(expectedModel, rows);
  for (const field of expected.chances ? ['scores', 'chances'] : ['scores']) {
    const differences = expected[field].map((value, index) => Math.abs(value - actual[field][index]));
    expect(Math.max(...differences), field).toBeLessThan(1e-4);
  }
}

describe('multiplying all weights by a constant', () => {
  test('small-weights.csv is fitted as with every weight 1', async () => {
    const spec = { model: 'logistic', outcome: 'y', positive: 'yes', features: ['x', 'k'], weight: 'w' };
    expect((await engine.train(await readCase('small-weights'), spec)).accuracy).toBeCloseTo(39 / 41, 9);
  });

  test.each([
    { model: 'tree' },
    { model: 'logistic' },
    { model: 'logistic', penalty: 20 },
    { model: 'forest', trees: 10 },
    { model: 'network', epochs: 10 },
  ])('changes no model: %o', async (learner) => {
    const trainModel = async (rows) =>
      engine.train(await engine.createTable(rows), { ...task, ...learner, weight: 'w' });
    const integerWeightRows = generatePeople(1);
    const continuousWeightRows = integerWeightRows.map((row, index) => ({
      ...row,
      w: row.w * Math.sqrt(index + 2),
    }));
    for (const rows of [integerWeightRows, continuousWeightRows]) {
      const expected = await trainModel(rows);
      for (const factor of [1e-20, 0.001, 1 / 3, 7, 1e12])
        await expectSamePredictions(await trainModel(scaleWeights(rows, factor)), expected, rows);
    }
  });

  test('breaks no tie in a long table', async () => {
    const rows = generatePeople(2, 20_000).map((row, index) => ({ ...row, x: (index * 7919) % 5003 }));
    const listSplits = async (factor) => {
      const table = await engine.createTable(scaleWeights(rows, factor));
      const { nodes } = await engine.train(table, { ...task, weight: 'w' });
      return nodes
        .map(({ threshold, fallback, decision }) => [threshold, fallback, decision].join())
        .join(';');
    };
    expect((await listSplits(0.001)) === (await listSplits(1))).toBe(true);
  });
});

describe('a remedy with weights equals the same on repeated rows', () => {
  async function trainWeightedAndRepeated(rows, spec, collectedRows = rows) {
    const trainModel = async (transform, weight) => {
      const table = await engine.createTable(transform(rows));
      const collect = spec.remedies.collect && (await engine.createTable(transform(collectedRows)));
      const remedies = { ...spec.remedies, collect };
      return engine.remedy(table, { ...task, groups: ['g'], tuning: table, ...spec, remedies, weight });
    };
    return [
      await trainModel((inputRows) => scaleWeights(inputRows, 0.001), 'w'),
      await trainModel(repeatRows),
    ];
  }

  const POSTPROCESSING_REMEDIES = [
    { thresholds: { equalise: 'parity' } },
    { nudge: 0.95 },
    { recalibrate: true },
  ];

  test.each(POSTPROCESSING_REMEDIES)('weighted-remedy.csv: %j', async (remedies) => {
    const rows = await engine.rows(await readCase('weighted-remedy'));
    await expectSamePredictions(
      ...(await trainWeightedAndRepeated(rows, { model: 'logistic', features: ['x'], remedies })),
      rows,
    );
  });

  test.each([
    ...POSTPROCESSING_REMEDIES,
    { thresholds: { equalise: 'opportunity' } },
    { thresholds: { equalise: 'odds', rate: 'mostAccurate' } },
    { reweigh: true },
    { penalise: { strength: 1 } },
    { relabel: { column: 'truth', positive: 'yes' } },
    { coarsen: ['x', 'job'] },
    { dropProxies: 0.45 },
    { coarsenProxies: 0.45 },
    { collect: true },
    { collect: true, duplicate: true, reweigh: true, nudge: true },
  ])('%j', async (remedies) => {
    for (const seed of SEEDS) {
      const rows = generatePeople(seed);
      for (const learner of [
        { model: 'logistic', penalty: 2 },
        { model: 'tree', maxDepth: 3 },
      ]) {
        const models = await trainWeightedAndRepeated(
          rows,
          { ...learner, remedies },
          generatePeople(seed + 10, 900),
        );
        await expectSamePredictions(...models, rows);
      }
    }
  });

  test('duplicate, where one group weighs exactly three times the other', async () => {
    const rows = generatePeople(1, 60).flatMap((row) => [
      { ...row, g: 'A', w: 3 * row.w },
      { ...row, g: 'B', x: 40 - row.x },
    ]);
    await expectSamePredictions(
      ...(await trainWeightedAndRepeated(rows, { model: 'logistic', remedies: { duplicate: true } })),
      rows,
    );
  });

  test('duplicate evens the total weights', async () => {
    const rows = generatePeople(1);
    const [model] = await trainWeightedAndRepeated(rows, { features: ['g'], remedies: { duplicate: true } });
    const [, first, second] = model.base.nodes;
    expect(first.weight).toBeCloseTo(second.weight, 9);
  });

  test('repair evens the weighted means', async () => {
    const rows = generatePeople(1, 3000)
      .filter(({ w }) => w > 0)
      .map((row) => ({ ...row, x: row.x + row.w / 10 }));
    const table = await engine.createTable(rows);
    const spec = { ...task, features: ['x'], groups: ['g'], weight: 'w', remedies: { repair: 0.55 } };
    const model = await engine.remedy(table, spec);
    const repairedRows = await engine.rows(await engine.prepare(model, table));
    const getMean = (group) => {
      const members = repeatRows(repairedRows.filter(({ g }) => g === group));
      return members.reduce((sum, { x }) => sum + x, 0) / members.length;
    };
    expect(model.repair.changed).toEqual(['x']);
    expect(Math.abs(getMean('A') - getMean('B'))).toBeLessThan(0.3);
  });

  test('scores that already exist', async () => {
    const rows = generatePeople(1);
    const spec = {
      outcome: 'y',
      positive: 'yes',
      groups: ['g'],
      score: { column: 'x', threshold: 20 },
      remedies: { nudge: 0.95 },
    };
    await expectSamePredictions(
      await engine.remedy(await engine.createTable(rows), { ...spec, weight: 'w' }),
      await engine.remedy(await engine.createTable(repeatRows(rows)), spec),
      rows,
    );
  });
});

test('duplicate adds whatever collect left lacking', async () => {
  // 100 people in A and 50 in B.
  const table = await engine.createTable(generatePeople(1));
  const trainModel = async (offeredRowCount) => {
    const collect = await engine.createTable(generatePeople(2, offeredRowCount));
    return engine.remedy(table, { ...task, groups: ['g'], remedies: { collect, duplicate: true } });
  };
  expect(await trainModel(30)).toMatchObject({ addedRows: 50, notices: [] });
  expect(await trainModel(600)).toMatchObject({
    addedRows: 50,
    notices: [expect.stringContaining('no rows were duplicated')],
  });
});
