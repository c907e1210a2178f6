import { expect, test } from 'vitest';
import { engine, readDataset } from './helpers.js';

// Expected values are ProPublica's tables, and SciPy's statistics on the same counts.

const rows = (await engine.rows(await readDataset('compas-counts')))
  .filter(({ race }) => race === 'African-American' || race === 'Caucasian')
  .flatMap(({ rearrested, not_rearrested, ...cell }) => [
    { ...cell, y: 1, people: rearrested },
    { ...cell, y: 0, people: not_rearrested },
  ]);
const table = await engine.createTable(rows);
const scope = {
  groups: ['race'],
  outcome: { column: 'y', positive: 1 },
  count: 'people',
  reference: ['Caucasian'],
};
const flaggedSpec = { ...scope, decision: { column: 'decile_score', threshold: 5 }, favourable: false };
const audit = await engine.audit(table, flaggedSpec);
const scores = await engine.auditScores(table, { ...scope, score: 'decile_score' });
const formatPercent = (rate, digits = 2) => (100 * rate.value).toFixed(digits);

test.each([
  ['Black', 0, [990, 805, 532, 1369], ['44.85', '27.99', '62.97', '65.05'], '0.6918'],
  ['white', 1, [1139, 349, 461, 505], ['23.45', '47.72', '59.13', '71.19'], '0.6931'],
])('%s defendants have the published counts, rates and AUC', (_, index, cells, rates, auc) => {
  const { counts, falsePositiveRate, falseNegativeRate, precision, negativePredictiveValue, baseRate } =
    audit.groups[index];
  expect([counts.trueNegative, counts.falsePositive, counts.falseNegative, counts.truePositive]).toEqual(
    cells,
  );
  expect(
    [falsePositiveRate, falseNegativeRate, precision, negativePredictiveValue].map((rate) =>
      formatPercent(rate),
    ),
  ).toEqual(rates);
  expect(scores.groups[index].auc.value.toFixed(4)).toBe(auc);

  const toOdds = (probability) => probability / (1 - probability);
  expect((toOdds(baseRate.value) / toOdds(precision.value)) * (1 - falseNegativeRate.value)).toBeCloseTo(
    falsePositiveRate.value,
    12,
  );
  expect(scores.groups[index].sweep.falsePositiveRate[4]).toBe(cells[1] / (cells[0] + cells[1]));
});

test('separation fails, and sufficiency holds only roughly', () => {
  const { separation, sufficiency } = audit.criteria;
  expect(separation).toMatchObject({ finding: 'unmet', gap: expect.closeTo(0.4485 - 0.2345, 3) });
  expect(sufficiency.gap).toBeCloseTo(0.7119 - 0.6505, 3);
  expect(sufficiency.rates.map(({ test: { p } }) => p.toPrecision(1))).toEqual(['0.05', '0.0002']);
});

test('Steen’s four measures of the deciles', () => {
  const { ks, auc } = scores.groups[0].versusReference;
  expect(ks.value).toBeCloseTo(0.2402, 6);
  expect(auc.value).toBeCloseTo(0.666197, 6);
  const { ratio, test: significanceTest } = audit.groups[0].gaps.selectionRate;
  expect(ratio.value).toBeCloseTo(2174 / 3696 / (854 / 2454), 12);
  expect(significanceTest.chiSquared).toBeCloseTo(340.439, 3);
});

test('reweighting both groups to a base rate of 45% keeps the error rates and widens the gap in precision', async () => {
  const baseRates = { 'African-American': 1901 / 3696, Caucasian: 966 / 2454 };
  const weightedRows = rows.map((row) => ({
    ...row,
    w: row.y ? 0.45 / baseRates[row.race] : 0.55 / (1 - baseRates[row.race]),
  }));
  const { groups } = await engine.audit(await engine.createTable(weightedRows), {
    ...flaggedSpec,
    weight: 'w',
  });
  expect(
    groups.map((group) => [
      formatPercent(group.baseRate, 0),
      formatPercent(group.falsePositiveRate),
      formatPercent(group.precision, 1),
    ]),
  ).toEqual([
    ['45', '44.85', '56.8'],
    ['45', '23.45', '64.6'],
  ]);
});

test('the map of thresholds agrees with an audit at a pair of thresholds, and no pair meets both criteria', async () => {
  const map = await engine.mapThresholds(table, { ...scope, score: 'decile_score' });
  const { criteria } = await engine.audit(table, {
    ...flaggedSpec,
    decision: { column: 'decile_score', threshold: [7, 4] },
  });
  const [row, column] = [map.thresholds[0].indexOf(7), map.thresholds[1].indexOf(4)];
  expect(map.separation.gaps[row][column]).toBeCloseTo(criteria.separation.gap, 12);
  const sufficiency = map.sufficiency.gaps.flat();
  expect(map.separation.gaps.flat().filter((gap, pair) => gap <= 0.05 && sufficiency[pair] <= 0.05)).toEqual(
    [],
  );
});

test('Steen’s own table, and the direction of its ratio', async () => {
  const steenTable = await engine.createTable(
    [
      ['men', 1, 505],
      ['men', 0, 955],
      ['women', 1, 46],
      ['women', 0, 298],
    ].map(([sex, flag, n]) => ({ sex, flag, n })),
  );
  const spec = {
    groups: ['sex'],
    decision: { column: 'flag', positive: 1 },
    count: 'n',
    reference: ['women'],
    favourable: false,
  };
  const [men] = (await engine.audit(steenTable, spec)).groups;
  expect(men.gaps.selectionRate.ratio.value).toBeCloseTo(2.587, 3);
  expect(men.gaps.selectionRate.test).toMatchObject({
    chiSquared: expect.closeTo(59.076, 3),
    yates: expect.closeTo(58.08, 3),
  });
  expect(men.impact.ratio.value).toBeCloseTo(0.755, 3);
});
