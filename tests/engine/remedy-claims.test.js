import { describe, expect, test } from 'vitest';
import { engine, readDataset } from './helpers.js';

// Checks the claims of the fixes lab about each remedy, on the synthetic world that it uses.

const FEATURES = [
  'gender',
  'ethnicity',
  'age',
  'credit_score',
  'debt',
  'salary',
  'job_title',
  'tenure',
  'career_gap',
  'postcode',
  'region',
  'phone_brand',
];
const createYesColumn = (column) => ({ column, positive: 'yes' });

describe.each([1, 2, 3, 4])('in the loan world with seed %i', async (seed) => {
  const generateSample = (sampleIndex, rows = 10_000) =>
    engine.invent({ world: 'loans', seed: seed + sampleIndex * 1e6, shareOfWomen: 0.35, rows });
  const [train, testRows, tuning] = [
    await generateSample(0),
    await generateSample(1),
    await generateSample(2),
  ];

  async function evaluateRemedies(remedies, settings = { model: 'logistic' }, groups = ['gender']) {
    const model = await engine.remedy(train, {
      outcome: 'approved',
      positive: 'yes',
      features: FEATURES,
      groups,
      tuning,
      remedies,
      ...settings,
    });
    const runAudit = (column) =>
      engine.audit(testRows, { groups, decision: model, outcome: createYesColumn(column) });
    const [recorded, truth] = [await runAudit('approved'), await runAudit('would_repay')];
    return {
      model,
      recorded,
      gap: recorded.criteria.independence.gap,
      accuracy: recorded.overall.accuracy.value,
      truth: truth.overall.accuracy.value,
    };
  }
  const baseline = await evaluateRemedies({});

  test('dropping the column leaves over half of the gap, and needs no group afterwards', async () => {
    const { gap, model } = await evaluateRemedies({ drop: true });
    expect(baseline.gap).toBeGreaterThan(0.2);
    expect(gap / baseline.gap).toBeGreaterThan(0.5);
    expect(gap).toBeLessThan(baseline.gap);
    expect(model).toMatchObject({ dropped: ['gender'], decidesByGroup: false });
  });

  test('coarsening proxies does more than that, and less than dropping them', async () => {
    const gaps = await Promise.all(
      ['drop', 'coarsenProxies', 'dropProxies'].map(
        async (name) => (await evaluateRemedies({ [name]: true })).gap,
      ),
    );
    expect(gaps).toEqual(gaps.toSorted((first, second) => second - first));
  });

  test.each([
    ['dropping proxies', { dropProxies: true }],
    ['quantile repair', { repair: true }],
    ['correct labels', { relabel: createYesColumn('would_repay') }],
    ['parity', { thresholds: { equalise: 'parity' } }],
    ['a strong penalty', { penalise: { strength: 0.6 } }],
  ])(
    '%s: the gap closes, agreement with the officers falls, and with the truth rises',
    async (_, remedies) => {
      const { gap, accuracy, truth } = await evaluateRemedies(remedies);
      expect(gap).toBeLessThan(0.045);
      expect(accuracy).toBeLessThan(baseline.accuracy - 0.02);
      expect(truth).toBeGreaterThan(baseline.truth);
    },
  );

  test('quantile repair defeats a new attacker on new people, joint proxy and all, but needs the group', async () => {
    const { model } = await evaluateRemedies({ repair: true });
    const { auc } = await engine.proxies(await engine.prepare(model, testRows), {
      group: 'gender',
      features: model.features,
    });
    expect(model.repair.aucBefore.value).toBeGreaterThan(0.8);
    expect(auc.value).toBeLessThan(0.58);
    expect(model).toMatchObject({ dropped: ['gender'], decidesByGroup: true });
  });

  test('more of the same data changes nothing, whether copied or new', async () => {
    const [menCount, womenCount] = (
      await engine.audit(train, { groups: ['gender'], decision: createYesColumn('approved') })
    ).groups.map(({ rows }) => rows);
    for (const remedies of [{ duplicate: true }, { collect: await generateSample(3, 20_000) }]) {
      const { gap, model } = await evaluateRemedies(remedies);
      expect(model.addedRows).toBe(menCount - womenCount);
      expect(Math.abs(gap - baseline.gap)).toBeLessThan(0.015);
    }
  });

  test('reweighing narrows the gap, by making approved women and refused men count for more', async () => {
    const { gap, model } = await evaluateRemedies({ reweigh: true });
    expect(gap).toBeLessThan(baseline.gap - 0.04);
    expect(Math.min(model.groups[0].weights.no, model.groups[1].weights.yes)).toBeGreaterThan(1);
  });

  test.each([{ model: 'logistic' }, { model: 'tree', maxDepth: 5, minLeafRows: 20 }])(
    'a stronger penalty leaves a smaller gap: %o',
    async (settings) => {
      const [baselineGap, weakPenaltyGap, strongPenaltyGap] = await Promise.all(
        [0, 0.15, 0.6].map(
          async (strength) => (await evaluateRemedies({ penalise: { strength } }, settings)).gap,
        ),
      );
      expect(weakPenaltyGap).toBeLessThan(baselineGap);
      expect(strongPenaltyGap).toBeLessThan(Math.min(weakPenaltyGap, 0.05));
    },
  );

  test('equal opportunity and equalised odds meet their own rates, and keep much of the gap', async () => {
    for (const [equalise, rateCount] of [
      ['opportunity', 1],
      ['odds', 2],
    ]) {
      const { gap, recorded } = await evaluateRemedies({ thresholds: { equalise } });
      for (const { difference } of recorded.criteria.separation.rates.slice(0, rateCount))
        expect(difference.value).toBeLessThan(0.04);
      expect(gap).toBeGreaterThan(baseline.gap / 2);
    }
  });

  test('a nudge lands near its ratio on new people', async () => {
    expect(
      Math.abs((await evaluateRemedies({ nudge: 0.9 })).recorded.groups[1].impact.ratio.value - 0.9),
    ).toBeLessThan(0.05);
  });

  test('recalibrating after dropping proxies restores the gap', async () => {
    expect((await evaluateRemedies({ dropProxies: true, recalibrate: true })).gap).toBeGreaterThan(0.15);
  });

  test('zeroing the coefficient of gender leaves a gap, and reversing it closes more', async () => {
    const genderCoefficient = baseline.model.base.coefficients.find(({ feature }) => feature === 'gender');
    const computeGap = async (coefficient) =>
      (await evaluateRemedies({ coefficients: [{ feature: 'gender', value: 'woman', coefficient }] })).gap;
    expect(genderCoefficient).toMatchObject({
      value: 'woman',
      coefficient: expect.toSatisfy((value) => value < 0),
    });
    expect(await computeGap(0)).toBeGreaterThan(0.08);
    expect(await computeGap(-genderCoefficient.coefficient)).toBeLessThan(0.08);
  });

  test('parity and the penalty work for four groups', async () => {
    for (const remedies of [{ thresholds: { equalise: 'parity' } }, { penalise: { strength: 1 } }]) {
      const { gap, model } = await evaluateRemedies(remedies, undefined, ['gender', 'ethnicity']);
      expect(model.groups).toHaveLength(4);
      expect(gap).toBeLessThan(0.08);
    }
  });
});

test.each([1, 2, 3])(
  'on Adult, parity closes the gap at a cost, on rows kept back for tuning (seed %i)',
  async (seed) => {
    const { train, test: testRows } = await engine.split(await readDataset('adult'), { seed });
    const evaluateRemedies = async (remedies) => {
      const model = await engine.remedy(train, {
        outcome: 'income',
        positive: '>50K',
        groups: ['sex'],
        maxDepth: 8,
        remedies,
      });
      const { criteria, overall } = await engine.audit(testRows, {
        groups: ['sex'],
        decision: model,
        outcome: { column: 'income', positive: '>50K' },
      });
      return { model, gap: criteria.independence.gap, accuracy: overall.accuracy.value };
    };
    const [baseline, parity] = [
      await evaluateRemedies({}),
      await evaluateRemedies({ thresholds: { equalise: 'parity' } }),
    ];
    expect(baseline.gap).toBeGreaterThan(0.12);
    expect(parity.gap).toBeLessThan(0.03);
    expect(parity.accuracy).toBeLessThan(baseline.accuracy);
    expect(parity.model.trainingRows + parity.model.tuningRows).toBe(train.rows);
  },
);
