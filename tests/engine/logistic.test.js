import { expect, test } from 'vitest';
import { engine, readCsv, readDataset } from './helpers.js';

test('on Adult, the coefficients are scikit-learn’s', async () => {
  const features = ['age', 'education-num', 'sex', 'capital-gain', 'hours-per-week'];
  const model = await engine.train(await readDataset('adult'), {
    model: 'logistic',
    outcome: 'income',
    positive: '>50K',
    features,
  });
  expect(model.intercept).toBeCloseTo(-7.835356, 5);
  expect(model.coefficients).toMatchObject([
    { feature: 'age', kind: 'number', coefficient: expect.closeTo(0.04264656, 7) },
    { feature: 'education-num', coefficient: expect.closeTo(0.3405881, 6) },
    {
      feature: 'sex',
      value: 'Female',
      versus: 'Male',
      coefficient: expect.closeTo(-1.1856925, 6),
      oddsRatio: expect.closeTo(0.30553, 4),
    },
    { feature: 'capital-gain', coefficient: expect.closeTo(0.00030370849, 9) },
    { feature: 'hours-per-week', coefficient: expect.closeTo(0.03440355, 7) },
  ]);
  expect(model).toMatchObject({ accuracy: 26678 / 32561, penalty: 0, notices: [] });
});

test('separable data says which penalty kept it finite', async () => {
  const model = await engine.train(await readCsv('x,y\n-2,0\n-1,0\n1,1\n2,1\n'), {
    model: 'logistic',
    outcome: 'y',
    positive: 1,
  });
  expect(model.coefficients[0].coefficient).toBeCloseTo(1.0066, 4);
  expect(model.notices).toEqual([expect.stringMatching(/predicted perfectly.*penalty of 1/)]);
});

test('a published formula explains a row, and can be audited like any model', async () => {
  const model = await engine.createLogistic({ intercept: 0.55, coefficients: { age: -0.04, male: 0.21 } });
  expect(await engine.explain(model, { age: 15, male: 1 })).toMatchObject({
    decision: true,
    logOdds: expect.closeTo(0.16, 12),
    score: expect.closeTo(0.53991, 5),
    contributions: [
      { feature: 'age', amount: expect.closeTo(-0.6, 12) },
      { feature: 'male', amount: 0.21 },
    ],
  });
  const table = await readCsv('age,male\n15,1\n15,0\n');
  expect(
    (await engine.audit(table, { groups: ['male'], decision: model })).groups.map(
      (group) => group.selectionRate.value,
    ),
  ).toEqual([0, 1]);
  expect(
    (await engine.auditScores(table, { groups: ['male'], score: model })).groups[1].versusReference.auc.value,
  ).toBe(1);
});

test('a long table whose first rows mislead still gives the log of its odds ratio', async () => {
  const repeatLine = (line, repeatCount) => `${line}\n`.repeat(repeatCount);
  const leadingLines =
    repeatLine('0,1', 63) + repeatLine('0,0', 1) + repeatLine('1,0', 63) + repeatLine('1,1', 1);
  const remainingLines =
    repeatLine('0,1', 160) + repeatLine('0,0', 800) + repeatLine('1,0', 160) + repeatLine('1,1', 800);
  const table = await readCsv(`x,y\n${(leadingLines + remainingLines).repeat(4)}`);
  const model = await engine.train(table, { model: 'logistic', outcome: 'y', positive: 1 });
  expect(model.intercept).toBeCloseTo(Math.log(223 / 801), 7);
  expect(model.coefficients[0].coefficient).toBeCloseTo(2 * Math.log(801 / 223), 7);
});
