import { readFileSync } from 'node:fs';
import { createEngine } from 'biaslab';
import { afterEach, expect, test, vi } from 'vitest';
import { startBrowserEngine } from '../../web/engine/browser-engine.ts';
import { createKernel } from '../../web/engine/kernel.ts';
import { createReader } from '../../web/import/reader.ts';

const golf = readFileSync('datasets/golf.csv');
const golfSpec = { outcome: 'Play', positive: 'Yes' };
const loanSpec = { outcome: 'approved', positive: 'yes' };
const cancellationError = { name: 'BiasLabError', kind: 'cancelled' };

/** Advances the clock by `milliseconds` on each read, so that every task seems long, or with 0 instant. */
function mockClockStep(milliseconds) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += milliseconds));
}
afterEach(() => vi.restoreAllMocks());

/** An engine that cannot create workers. `loaded` lists the resources that it has requested. */
async function startWithBlockedWorkers() {
  const loaded = [];
  const createLoader = (name, value) => async () => loaded.push(name) && value;
  const createWorker = () => {
    throw new Error('blocked');
  };
  const engine = await startBrowserEngine({
    loadSmallModule: createLoader('small', readFileSync('build/wasm/wasm/biaslab-small.wasm')),
    loadFullModule: createLoader('full', readFileSync('build/wasm/wasm/biaslab.wasm')),
    kernel: { createWorker, loadLocal: async () => createKernel },
    reader: { createWorker, loadLocal: createLoader('reader', createReader) },
  });
  return { engine, loaded };
}

test('the small module serves the golf lab, and is replaced by the full one transparently', async () => {
  const { engine, loaded } = await startWithBlockedWorkers();
  await engine.createTable([{ a: 1 }]);
  expect(loaded).toEqual(['small']);

  const table = await engine.readTable(golf);
  const model = await engine.train(table, golfSpec);
  const outcome = { column: 'Play', positive: 'Yes' };
  const queryModel = () =>
    Promise.all([engine.candidates(model), engine.audit(table, { groups: [], decision: model, outcome })]);
  const resultBefore = await queryModel();
  expect(resultBefore[1].overall.accuracy.value).toBe(1);
  await engine.invent({ world: 'golf' });
  await engine.flip(model, (await engine.rows(table))[0]);
  expect(loaded).toEqual(['small', 'reader']);

  const [logistic, resultAfter] = await Promise.all([
    engine.train(table, { ...golfSpec, model: 'logistic' }),
    queryModel(),
  ]);
  expect(logistic.model).toBe('logistic');
  expect(resultAfter).toEqual(resultBefore);
  await expect(engine.invent({ world: 'moon' })).rejects.toThrow(/world must be one of .*"loans"/);
  expect(loaded).toEqual(['small', 'reader', 'full']);
});

test('preload loads everything once', async () => {
  const { engine, loaded } = await startWithBlockedWorkers();
  await engine.preload();
  expect(loaded.toSorted()).toEqual(['full', 'reader', 'small']);
  await engine.train(await engine.readTable(golf), { ...golfSpec, model: 'logistic' });
  expect(loaded).toHaveLength(3);
});

test('cancel rejects the waiting calls, and leaves tables and models usable', async () => {
  const engine = await createEngine();
  const table = await engine.invent({ world: 'loans', rows: 500 });
  const model = await engine.train(table, loanSpec);
  const resultBefore = await engine.predict(model, table);
  const calls = [engine.train(table, loanSpec), engine.rows(table), engine.readTable(golf)];
  engine.cancel();
  const resultAfter = engine.predict(model, table);
  for (const { reason } of await Promise.allSettled(calls)) expect(reason).toMatchObject(cancellationError);
  expect(await resultAfter).toEqual(resultBefore);
});

const longFile = Buffer.from(`a,b\n${'1,x\n'.repeat(40_000)}`);

test('long work reports rising progress that ends with 1, and quick work reports none', async () => {
  const engine = await createEngine();
  const fractions = [];
  const unwatch = engine.watch((fraction) => fractions.push(fraction));
  mockClockStep(0);
  await engine.readTable(longFile);
  expect(fractions).toEqual([]);

  mockClockStep(1000);
  await engine.readTable(longFile);
  expect(fractions.length).toBeGreaterThan(3);
  expect(fractions).toEqual(fractions.toSorted());
  expect(fractions.at(-1)).toBe(1);

  unwatch();
  const reportCount = fractions.length;
  await engine.readTable(longFile);
  expect(fractions).toHaveLength(reportCount);
});

test('in Node, a progress listener can cancel the running call', async () => {
  const engine = await createEngine();
  mockClockStep(1000);
  const fractions = [];
  const unwatch = engine.watch((fraction) => {
    fractions.push(fraction);
    engine.cancel();
  });
  await expect(engine.readTable(longFile)).rejects.toMatchObject(cancellationError);
  expect(fractions).toEqual([expect.any(Number), 1]);
  unwatch();
  expect((await engine.readTable(longFile)).rows).toBe(40_000);
});
