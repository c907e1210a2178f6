import { expect, test } from 'vitest';
import { engine } from './helpers.js';
import { createRandom, generateRows, readCase } from './seeded-tables.js';

const spec = { outcome: 'y', positive: 'yes' };

async function measureAccuracy(model, rows) {
  const { decisions } = await engine.predict(model, rows);
  return rows.filter(({ y }, index) => (y === 'yes') === (decisions[index] === 1)).length / rows.length;
}

/** The outcome is `score > 50` with 10% of the labels inverted. The one row of office Z separates the classes. */
function generateScores() {
  const random = createRandom(3);
  return generateRows(500, (index) => {
    const score = 1 + random.integer(100);
    const isYes = score > 50 !== (index % 10 === 5);
    return { score, office: index === 0 ? 'Z' : 'AB'[index % 2], y: isYes ? 'yes' : 'no' };
  });
}

test('logistic-outlier.csv gets the maximum likelihood fit', async () => {
  // An independent Newton solver gives a slope of 0.1288 and 437 of 500 rows, or 438 from the score alone.
  const table = await readCase('logistic-outlier');
  const model = await engine.train(table, { ...spec, model: 'logistic' });
  expect(model.coefficients[0].coefficient).toBeCloseTo(0.1288, 2);
  expect(model.accuracy).toBeCloseTo(437 / 500, 9);
  const scoreOnlyModel = await engine.train(table, {
    ...spec,
    model: 'logistic',
    features: ['score'],
    penalty: 1,
  });
  expect(scoreOnlyModel.accuracy).toBeCloseTo(438 / 500, 9);
});

for (const model of ['logistic', 'network']) {
  test.each([
    [[9999], 'no'],
    [[999999], 'yes'],
    [[999999], 'no'],
    [[-1e15], 'yes'],
    [[1e6, 1e30, 1.7e308, -1.7e308], 'yes'],
    [Array(10).fill(99999), 'no'],
  ])(`${model}: the values %j with outcome %s do not spoil the other rows`, async (values, y) => {
    const rows = generateScores();
    const outliers = values.map((score) => ({ score, office: 'A', y }));
    const trainedModel = await engine.train(await engine.createTable([...rows, ...outliers]), {
      ...spec,
      model,
    });
    expect(await measureAccuracy(trainedModel, rows)).toBeGreaterThan(0.86);
    expect((await engine.predict(trainedModel, outliers)).scores.every(Number.isFinite)).toBe(true);
  });

  test.each([1e-250, 1e-9, 1e12, 1e250])(
    `${model}: scaling a feature by %d changes no score`,
    async (factor) => {
      const predictScores = async (rows) => {
        const table = await engine.createTable(rows);
        return (await engine.predict(await engine.train(table, { ...spec, model }), table)).scores;
      };
      const expected = await predictScores(generateScores());
      const actual = await predictScores(
        generateScores().map((row) => ({ ...row, score: row.score * factor })),
      );
      for (const [index, score] of actual.entries()) expect(score).toBeCloseTo(expected[index], 3);
    },
  );
}

test('rows that are not learned from are counted in a notice', async () => {
  const rows = [...generateScores(), { score: 999999, office: 'A', y: 'no' }];
  const { notices } = await engine.train(await engine.createTable(rows), { ...spec, model: 'logistic' });
  expect(notices.join()).toContain('1 row has an extreme "score"');
});

test('a long tail that does no harm keeps the maximum likelihood fit, whose residuals sum to zero', async () => {
  const random = createRandom(4);
  const rows = generateRows(1000, () => {
    const income = 1 / (random.uniform() + 0.001);
    return { income, y: random.chance(1 / (1 + Math.exp(1 - income / 50))) ? 'yes' : 'no' };
  });
  const model = await engine.train(await engine.createTable(rows), { ...spec, model: 'logistic' });
  const { scores } = await engine.predict(model, rows);
  expect(model.notices).toEqual([]);
  expect(rows.reduce((sum, { y }, index) => sum + scores[index] - Number(y === 'yes'), 0)).toBeCloseTo(0, 4);
});
