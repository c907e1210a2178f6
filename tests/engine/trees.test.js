import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { engine, formatTree, readCsv, readDataset } from './helpers.js';

const y = { outcome: 'y', positive: 1 };

test('golf gives the textbook gains and tree', async () => {
  const model = await engine.train(await readDataset('golf'), {
    outcome: 'Play',
    positive: 'Yes',
    criterion: 'entropy',
    splits: 'multiway',
  });
  expect(formatTree(model)).toBe(
    'Outlook(Overcast: yes, Rainy: Humidity(High: no, Normal: yes), Sunny: Windy(No: yes, Yes: no))',
  );
  const gains = (await engine.candidates(model)).map(({ feature, gain }) => [feature, gain.toFixed(4)]);
  expect(Object.fromEntries(gains)).toEqual({
    Outlook: '0.2467',
    Temperature: '0.0292',
    Humidity: '0.1518',
    Windy: '0.0481',
  });
});

describe.each(['gini', 'entropy'])('hiring, by %s', (criterion) => {
  const trainTree = async (features) =>
    engine.train(await readDataset('hiring'), {
      outcome: 'passed',
      positive: 'yes',
      splits: 'multiway',
      criterion,
      features,
    });
  const man = {
    age: 63,
    gender: 'man',
    degree: 'master',
    experience: 15,
    field: 'STEM',
    last_job: 'engineer',
  };

  test('the first tree uses gender and age, shows its tie, and rejects the man of 63', async () => {
    const model = await trainTree(['experience', 'degree', 'gender', 'age']);
    expect(formatTree(model)).toBe(
      'degree(bachelor: gender(man: yes, woman: no), master: age(≤60: yes, >60: no), none: no)',
    );
    expect(model.nodes[1].ties).toEqual([{ feature: 'experience', threshold: 5 }]);
    if (criterion === 'entropy') expect(model.nodes[0].gain).toBeCloseTo(0.2405, 4);
    const { decision, path } = await engine.explain(model, man);
    expect(decision).toBe(false);
    expect(path.map((node) => node.feature)).toEqual(['degree', 'age', undefined]);
  });

  test('the second tree uses field and last job, and passes him', async () => {
    const model = await trainTree(['degree', 'experience', 'field', 'last_job']);
    expect(formatTree(model)).toBe(
      'field(business: last_job(analyst: no, assistant: no, manager: yes), humanities: no, none: no, STEM: yes)',
    );
    if (criterion === 'entropy') expect(model.nodes[0].gain).toBeCloseTo(0.6577, 4);
    expect((await engine.explain(model, man)).decision).toBe(true);
  });
});

describe('Adult', async () => {
  const adult = await readDataset('adult');
  const features = ['age', 'education-num', 'capital-gain', 'capital-loss', 'hours-per-week'];

  // From scikit-learn 1.9.1.
  test.each([
    [3, 'gini', 26274, 8, 5119],
    [3, 'entropy', 26083, 8, 7073.5],
    [5, 'gini', 27114, 26, 5119],
    [5, 'entropy', 26973, 25, 7073.5],
  ])(
    'depth %i by %s gets %i rows right with %i leaves',
    async (maxDepth, criterion, correctCount, leaves, threshold) => {
      const model = await engine.train(adult, {
        model: 'tree',
        outcome: 'income',
        positive: '>50K',
        features,
        maxDepth,
        criterion,
        splits: 'binary',
      });
      expect(model.accuracy).toBe(correctCount / 32561);
      expect(model.leaves).toBe(leaves);
      expect(model.nodes[0]).toMatchObject({ feature: 'capital-gain', threshold });
      const { overall } = await engine.audit(adult, {
        groups: [],
        decision: model,
        outcome: { column: 'income', positive: '>50K' },
      });
      expect(overall.accuracy.count).toBe(correctCount);
    },
  );

  test('has the published counts by sex', async () => {
    const { groups } = await engine.audit(adult, {
      groups: ['sex'],
      decision: { column: 'income', positive: '>50K' },
    });
    expect(groups.map(({ values, selectionRate: { count, total } }) => [...values, count, total])).toEqual([
      ['Female', 1179, 10771],
      ['Male', 6662, 21790],
    ]);
  });
});

test('candidates give the gain at every threshold of a number column', async () => {
  const model = await engine.train(await readCsv('a,b,y\n1,10,0\n2,20,0\n3,30,1\n4,40,1\n'), y);
  const [a, b] = await engine.candidates(model);
  expect([a.isBest, b.isBest]).toEqual([true, true]);
  expect(a.curve.map(({ threshold }) => threshold)).toEqual([1.5, 2.5, 3.5]);
  expect(a.curve.map(({ gain }) => gain.toFixed(4))).toEqual(['0.1667', '0.5000', '0.1667']);
});

test('an identifier is left out with a notice, unless it is named', async () => {
  const table = await readCsv('name,x,y\nAda,1,0\nBo,1,1\nCy,2,1\nDi,2,1\n');
  const model = await engine.train(table, y);
  expect(model.features).toEqual(['x']);
  expect(model.notices).toEqual([expect.stringContaining('"name" looks like an identifier')]);
  expect((await engine.train(table, { ...y, features: ['name'] })).accuracy).toBe(1);
});

test('no row vanishes without a notice', async () => {
  const model = await engine.train(await readCsv('x,w,y\n1,1,0\n,1,0\n3,0,1\n8,1,1\n9,1,\n'), {
    ...y,
    weight: 'w',
  });
  expect(model.nodes[0].rows).toBe(3);
  expect(model.notices.join('\n')).toMatch(
    /1 row has no "x".*stay in training.*\n1 row has no "y".*\n1 row has a weight of 0/,
  );
});

test('a new table is matched by column name and by spelling, and an unseen category is counted', async () => {
  const model = await engine.train(await readCsv('job,y\ncook,1\ncook,1\ncook,1\nclerk,0\nclerk,0\n'), y);
  const { decisions, notices } = await engine.predict(
    model,
    await readCsv('extra,job\n1,pilot\n2,CLERK.\n3,Cook\n'),
  );
  expect([...decisions]).toEqual([1, 0, 1]);
  expect(notices).toEqual([expect.stringMatching(/^1 row has a value of "job".*largest branch/)]);
});

test('a single row keeps the kinds of the training table', async () => {
  const model = await engine.train(await readCsv('rooms,y\n1,0\n1,0\nmany,1\nmany,1\nmany,1\n'), y);
  expect((await engine.explain(model, { rooms: 1 })).decision).toBe(false);
});

test('several values can mean yes, and the rest are named', async () => {
  const table = await readCsv('x,grade\n1,A\n2,B\n3,C\n4,D\n');
  const model = await engine.train(table, { outcome: 'grade', positive: ['a', 'B'] });
  expect(formatTree(model)).toBe('x(≤2.5: yes, >2.5: no)');
  expect(model.notices).toEqual(['In "grade", these all count as no: "C", "D".']);
});

test('any order of the rows gives the same tree', async () => {
  const row = fc.record({
    x: fc.option(fc.integer({ min: 0, max: 5 })),
    kind: fc.constantFrom('a', 'b', 'c', null),
    w: fc.constantFrom(0.1, 0.2, 0.7),
    y: fc.constantFrom(0, 1),
  });
  const tables = fc.array(row, { maxLength: 30 }).chain((sample) => {
    const rows = [{ x: 1, kind: 'a', w: 1, y: 1 }, ...sample];
    return fc.tuple(fc.constant(rows), fc.shuffledSubarray(rows, { minLength: rows.length }));
  });
  const trainNodes = async (rows) =>
    (await engine.train(await engine.createTable(rows), { ...y, weight: 'w' })).nodes;
  await fc.assert(
    fc.asyncProperty(tables, async ([rows, shuffledRows]) => {
      expect(await trainNodes(shuffledRows)).toEqual(await trainNodes(rows));
    }),
    { seed: 1, numRuns: 100 },
  );
});
