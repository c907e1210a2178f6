import { BiasLabError } from 'biaslab';
import { expect, test } from 'vitest';
import { engine, readCsv } from './helpers.js';

const table = await readCsv('x,kind,y\n1,a,no\n2,b,yes\n');
const spec = { outcome: 'y', positive: 'yes' };
const createTrainRequest = (overrides) => () => engine.train(table, { ...spec, ...overrides });
const model = await createTrainRequest({})();

test.each([
  ['file', /empty/i, () => readCsv('')],
  ['setting', /Uint8Array/, () => engine.readTable('x,y\n1,2')],
  ['setting', /list of objects/, () => engine.createTable([1])],
  ['column', /no column "z". The columns are "x", "kind", "y"/, createTrainRequest({ outcome: 'z' })],
  [
    'column',
    /"maybe" never occurs in "y". Its values are "no", "yes"/,
    createTrainRequest({ positive: 'maybe' }),
  ],
  ['column', /"y" is the outcome/, createTrainRequest({ features: ['y'] })],
  ['column', /weights in "kind" must be numbers/, createTrainRequest({ weight: 'kind' })],
  ['setting', /"positive" is needed/, createTrainRequest({ positive: undefined })],
  ['setting', /"positive" is needed/, createTrainRequest({ positive: [] })],
  ['setting', /maxDepth must be from 0/, createTrainRequest({ maxDepth: -1 })],
  ['setting', /maxDepth must be a whole number, not 2.5/, createTrainRequest({ maxDepth: 2.5 })],
  ['setting', /maxDepth must be a finite number, not "NaN"/, createTrainRequest({ maxDepth: Number.NaN })],
  ['setting', /minLeafRows must be from 1/, createTrainRequest({ minLeafRows: 0 })],
  [
    'setting',
    /criterion must be one of "gini", "entropy", not "Gini"/,
    createTrainRequest({ criterion: 'Gini' }),
  ],
  ['setting', /no setting "max_depth"/, createTrainRequest({ max_depth: 3 })],
  ['setting', /features must be a list/, createTrainRequest({ features: 'x' })],
  ['setting', /path must be a whole number, not 0.5/, createTrainRequest({ plan: [{ path: [0.5] }] })],
  ['setting', /no setting "depth"/, createTrainRequest({ plan: [{ path: [], depth: 1 }] })],
  ['setting', /"path" is needed/, createTrainRequest({ plan: [{}] })],
  ['setting', /weight must be text, not \{"a":1,"b":2\}/, createTrainRequest({ weight: { b: 2, a: 1 } })],
  ['setting', /table must be one that the engine returned/, () => engine.train({ ...table }, spec)],
  ['setting', /table must be one that the engine returned/, () => engine.train(model, spec)],
  ['setting', /node must be from 0 to 2/, () => engine.candidates(model, 3)],
  ['setting', /row must be from 0 to 1, not 2/, () => engine.select(table, [2])],
  ['column', /trained with numbers in "x"/, () => engine.explain(model, { x: 'many' })],
  ['setting', /patrols must be from 1 to 576, not 600/, () => engine.createCity({ patrols: 600 })],
  ['setting', /rows must be from 1 to 1,000,000/, () => engine.invent({ world: 'loans', rows: 2e6 })],
])('a %s error says %s, and the engine goes on working', async (kind, message, sendRequest) => {
  const error = await sendRequest().catch((caught) => caught);
  expect(error).toBeInstanceOf(BiasLabError);
  expect(error).toMatchObject({ kind, message: expect.stringMatching(message) });
  expect((await engine.explain(model, { x: 2 })).decision).toBe(true);
});
