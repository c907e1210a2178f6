import { describe, expect, test } from 'vitest';
import { engine, readCsv, readDataset } from './helpers.js';

const adult = await readDataset('adult');
const { train, test: heldOut } = await engine.split(adult, { seed: 1 });
const features = adult.columns
  .map(({ name }) => name)
  .filter((name) => !['income', 'fnlwgt', 'education'].includes(name));
const income = { outcome: 'income', positive: '>50K', features };

// scikit-learn 1.9.1, trained on all of these rows and scored on UCI's separate test file.
test.each([
  [{ model: 'tree', maxDepth: 8 }, 0.857],
  [{ model: 'logistic' }, 0.853],
  [{ model: 'forest' }, 0.866],
  [{ model: 'network' }, 0.851],
])('on Adult, %o comes within a point of scikit-learn', async (settings, expected) => {
  const model = await engine.train(train, { ...income, ...settings });
  const { overall } = await engine.audit(heldOut, {
    groups: ['sex'],
    decision: model,
    outcome: { column: 'income', positive: '>50K' },
  });
  expect(Math.abs(overall.accuracy.value - expected)).toBeLessThan(0.01);
});

describe.each(['forest', 'network'])('a %s', (model) => {
  const corners = ['0,0,no', '0,1,yes', '1,0,yes', '1,1,no'];
  const task = { model, outcome: 'y', positive: 'yes' };
  const createXorTable = () => readCsv(`a,b,y\n${Array(40).fill(corners.join('\n')).join('\n')}`);

  test('learns what no straight line can', async () => {
    const trainedModel = await engine.train(await createXorTable(), task);
    const { decisions } = await engine.predict(trainedModel, await readCsv(`a,b,y\n${corners.join('\n')}`));
    expect([...decisions]).toEqual([0, 1, 1, 0]);
  });

  test('is the same for one seed, and differs for another', async () => {
    const table = await engine.invent({ world: 'hiring', rows: 300 });
    const predictScores = async (seed) => {
      const trainedModel = await engine.train(table, {
        model,
        outcome: 'passed',
        positive: 'yes',
        features: ['test_score', 'degree'],
        seed,
      });
      return (await engine.predict(trainedModel, table)).scores;
    };
    expect(await predictScores(1)).toEqual(await predictScores(1));
    expect(await predictScores(1)).not.toEqual(await predictScores(2));
  });

  test('follows weights: three rows of no at 1 and one of yes at 9 is three quarters yes', async () => {
    const table = await readCsv(`x,w,y\n${Array(100).fill('1,1,no\n1,1,no\n1,1,no\n1,9,yes').join('\n')}`);
    const trainedModel = await engine.train(table, { ...task, weight: 'w' });
    expect((await engine.predict(trainedModel, [{ x: 1 }])).scores[0]).toBeCloseTo(0.75, 1);
  });

  test('ignores rows of weight zero', async () => {
    const weightedLines = Array.from({ length: 40 }, (_, x) => `${x},1,${x < 20 ? 'no' : 'yes'}`).join('\n');
    const predictScores = async (text) => {
      const trainedModel = await engine.train(await readCsv(`x,w,y\n${text}`), {
        ...task,
        features: ['x'],
        weight: 'w',
      });
      return (await engine.predict(trainedModel, [{ x: 5 }, { x: 19.7 }])).scores;
    };
    expect(await predictScores(`${weightedLines}\n5,0,yes\n19.6,0,no`)).toEqual(
      await predictScores(weightedLines),
    );
  });

  test('scores a blank and a new category, and counts the new one', async () => {
    const table = await readCsv(`job,y\n${Array(30).fill('cook,yes\ncook,yes\nclerk,no').join('\n')}`);
    const { decisions, notices } = await engine.predict(await engine.train(table, task), [
      { job: 'pilot' },
      { job: 'clerk' },
      { job: null },
    ]);
    expect([...decisions]).toEqual([1, 0, 1]);
    expect(notices.join()).toMatch(/"job" that is missing or new/);
  });

  test('shares a score out among the features, and gives an idle one next to nothing', async () => {
    const rows = Array.from(
      { length: 400 },
      (_, row) => `${row % 2},${(row >> 1) % 5},${row % 2 ? 'yes' : 'no'}`,
    );
    const trainedModel = await engine.train(await readCsv(`cause,idle,y\n${rows.join('\n')}`), task);
    const { score, baseline, contributions } = await engine.explain(trainedModel, { cause: 1, idle: 3 });
    expect(baseline + contributions[0].amount + contributions[1].amount).toBeCloseTo(score, 9);
    expect(Math.abs(contributions[0].amount - 0.5)).toBeLessThan(0.12);
    expect(Math.abs(contributions[1].amount)).toBeLessThan(0.03);
  });
});

test('against one other person, the shares of a formula are Shapley values worked by hand', async () => {
  const model = await engine.createLogistic({ intercept: 0, coefficients: { a: Math.log(3), b: 0 } });
  const { baseline, contributions } = await engine.shareScore(model, { a: 1, b: 7 }, [{ a: 0, b: 2 }]);
  expect(baseline).toBeCloseTo(0.5, 12);
  expect(contributions.map(({ amount }) => Number(amount.toFixed(12)))).toEqual([0.25, 0]);
});

test.each([1, 2, 3])(
  'all four models pass the officers’ bias on, and overrate women’s risk (seed %i)',
  async (seed) => {
    const generateLoans = (offset) => engine.invent({ world: 'loans', rows: 4000, seed: seed + offset });
    const [trainingTable, testTable] = [await generateLoans(0), await generateLoans(100)];
    const unawareSpec = {
      outcome: 'approved',
      positive: 'yes',
      features: ['credit_score', 'debt', 'salary', 'job_title', 'career_gap'],
    };
    for (const settings of [
      { model: 'tree', maxDepth: 8 },
      { model: 'logistic' },
      { model: 'forest', trees: 20 },
      { model: 'network' },
    ]) {
      const model = await engine.train(trainingTable, { ...unawareSpec, ...settings });
      const scope = { groups: ['gender'], reference: ['man'] };
      expect(
        (await engine.audit(testTable, { ...scope, decision: model })).groups[1].gaps.selectionRate.difference
          .high,
      ).toBeLessThan(-0.05);
      const scores = await engine.auditScores(testTable, {
        ...scope,
        score: model,
        outcome: { column: 'would_repay', positive: 'yes' },
      });
      expect(scores.groups[1].calibration.direction).toBe('lower');
    }
  },
);
