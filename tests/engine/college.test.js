import { describe, expect, test } from 'vitest';
import { engine } from './helpers.js';

// The sources lab's claims about each source of bias.

const createYesRule = (column) => ({ column, positive: 'yes' });
const TASK = { outcome: 'recorded', positive: 'yes', features: ['group', 'exam', 'portfolio'] };
const SCOPE = { groups: ['group'], reference: ['A'] };

async function simulateCollege(seed, biasLevels, settings = { model: 'logistic' }) {
  const generateTable = (overrides) =>
    engine.invent({ world: 'college', ...biasLevels, seed: seed + 1e6, rows: 8000, ...overrides });
  const model = await engine.train(await generateTable({ seed, rows: 12_000, records: true }), {
    ...TASK,
    ...settings,
  });
  const population = await generateTable();
  const auditModel = (spec, table = population) =>
    engine.audit(table, { ...SCOPE, decision: model, ...spec });
  const [trueAudit, recordedAudit] = [
    await auditModel({ outcome: createYesRule('finishes') }),
    await auditModel({ outcome: createYesRule('recorded') }, await generateTable({ records: true })),
  ];
  const getShortfall = ({ groups }, metric = 'truePositiveRate') =>
    -groups[1].gaps?.[metric].difference.value;
  const retestAudit = await auditModel({
    decision: { column: 'exam_again', threshold: 60 },
    outcome: { column: 'exam', threshold: 60 },
  });
  return {
    model,
    population,
    auditModel,
    trueAudit,
    getShortfall,
    trueGap: getShortfall(trueAudit),
    recordedGap: getShortfall(recordedAudit),
    retestGap: getShortfall(retestAudit, 'accuracy'),
  };
}

test('with every bias at zero, the gap is chance', async () => {
  const gaps = [];
  for (let seed = 1; seed <= 20; seed++) gaps.push((await simulateCollege(seed, {})).trueGap);
  expect(Math.abs(gaps.reduce((sum, gap) => sum + gap) / gaps.length)).toBeLessThan(0.01);
  // Sampling alone gives a spread of 0.011 at these sizes, and training variance adds about as much again.
  expect(Math.hypot(...gaps) / Math.sqrt(gaps.length)).toBeLessThan(0.022);
});

describe.each([1, 2, 3, 4, 5])('with seed %i', (seed) => {
  const measureGroupModelAccuracy = async (biasLevels, { auditModel }) => {
    const records = await engine.invent({ world: 'college', ...biasLevels, seed, shareOfB: 1 });
    const decision = await engine.train(records, { ...TASK, model: 'logistic' });
    return (await auditModel({ decision, outcome: createYesRule('finishes') })).groups[1].accuracy.value;
  };

  test('past inequality: true records, fewer who finish, and a gap that the auditor sees in full', async () => {
    const { trueAudit, getShortfall, trueGap, recordedGap } = await simulateCollege(seed, { history: 0.8 });
    expect(getShortfall(trueAudit, 'baseRate')).toBeGreaterThan(0.2);
    expect(trueGap).toBeGreaterThan(0.08);
    expect(recordedGap).toBe(trueGap);
  });

  test('poor measurement: unreliable marks, both kinds of mistake, and no help from a formula of its own', async () => {
    const result = await simulateCollege(seed, { measurement: 0.8 });
    expect(result.retestGap).toBeGreaterThan(0.2);
    expect(result.trueGap).toBeGreaterThan(0.1);
    expect(result.getShortfall(result.trueAudit, 'falsePositiveRate')).toBeLessThan(-0.1);
    expect(
      (await measureGroupModelAccuracy({ measurement: 0.8 }, result)) -
        result.trueAudit.groups[1].accuracy.value,
    ).toBeLessThan(0.055);
  });

  test('missing people: a real gap that the audit misses', async () => {
    const { trueGap, recordedGap } = await simulateCollege(seed, { sampling: 0.8 });
    expect(trueGap).toBeGreaterThan(0.1);
    expect(recordedGap).toBeLessThan(0.06);
  });

  test.each(['prejudice', 'standIn'])('%s in the labels: far worse than it looks', async (biasName) => {
    const { trueAudit, getShortfall, trueGap, recordedGap } = await simulateCollege(seed, {
      [biasName]: 0.8,
    });
    expect(Math.abs(getShortfall(trueAudit, 'baseRate'))).toBeLessThan(0.04);
    expect(trueGap).toBeGreaterThan(recordedGap + 0.1);
  });

  test('one formula for all: it fails whichever group is smaller, though both can be predicted as well', async () => {
    const result = await simulateCollege(seed, { minority: 1 });
    expect(result.trueGap).toBeGreaterThan(0.08);
    expect(Math.abs(result.retestGap)).toBeLessThan(0.04);
    expect(await measureGroupModelAccuracy({ minority: 1 }, result)).toBeGreaterThan(0.82);
    expect((await simulateCollege(seed, { minority: 1, shareOfB: 0.75 })).trueGap).toBeLessThan(-0.08);
  });

  test('pure chance: group rates can be predicted, and no model can predict the person', async () => {
    const biasLevels = { chance: 1, history: 0.2 };
    for (const settings of [
      { model: 'logistic' },
      { model: 'tree', maxDepth: 4 },
      { model: 'forest', trees: 10, minLeafRows: 100 },
      { model: 'network', epochs: 4 },
    ]) {
      const { trueAudit, model, population } = await simulateCollege(seed, biasLevels, settings);
      expect(trueAudit.overall.accuracy.value).toBeLessThan(trueAudit.overall.baseRate.value + 0.01);
      const { groups } = await engine.auditScores(population, {
        ...SCOPE,
        score: model,
        outcome: createYesRule('finishes'),
      });
      for (const { calibration } of groups) expect(Math.abs(calibration.excess.value)).toBeLessThan(0.05);
    }
  });
});
