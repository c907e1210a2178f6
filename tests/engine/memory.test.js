import { expect, test } from 'vitest';
import { createMonitoredEngine } from '../monitored-engine.js';

const spec = { outcome: 'approved', positive: 'yes', maxDepth: 4 };

test('memory stops growing in a loop that never frees anything and never yields', async () => {
  const { engine, getPeakMegabytes } = await createMonitoredEngine();
  const trainRepeatedly = async (iterationCount) => {
    for (let seed = 0; seed < iterationCount; seed++)
      await engine.train(await engine.invent({ world: 'loans', rows: 4000, seed }), spec);
  };
  await trainRepeatedly(80);
  const steadyMegabytes = getPeakMegabytes();
  await trainRepeatedly(240);
  expect(getPeakMegabytes()).toBeLessThan(steadyMegabytes * 1.25);
});

test('tables, models and cities stay usable after eviction from WebAssembly memory', async () => {
  const { engine } = await createMonitoredEngine();
  const { train, test: testTable } = await engine.split(await engine.invent({ world: 'loans', rows: 500 }));
  const settings = { ...spec };
  const model = await engine.train(train, settings);
  const city = await engine.createCity();
  const queryHandles = async () => [
    await engine.predict(model, testTable),
    await engine.candidates(model, 1),
    await engine.police(city, { day: 5 }),
  ];
  const expectedResults = await queryHandles();

  settings.maxDepth = 1;
  for (let count = 0; count < 100; count++) await engine.createTable([{ count }]);
  expect(await queryHandles()).toEqual(expectedResults);
});

test('requests that overlap each get their own result', async () => {
  const { engine } = await createMonitoredEngine();
  const counts = Array.from({ length: 150 }, (_, count) => count);
  const results = await Promise.all(
    counts.map(async (count) => engine.rows(await engine.createTable([{ count }]))),
  );
  expect(results).toEqual(counts.map((count) => [{ count }]));
});
