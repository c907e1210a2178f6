import { describe, expect, test } from 'vitest';
import { engine } from './helpers.js';

// What the loops lab claims, each beside its control. Lending is deterministic, so it needs no seeds.

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

describe('lending', () => {
  const getFinalScore = async (spec) => (await engine.runLending(spec)).at(-1).b.meanScore;
  const getRuleEffect = async (rule, spec) =>
    (await getFinalScore({ ...spec, rule })) - (await getFinalScore(spec));

  test('the most profitable lending widens the gap, and makes none between equal groups', async () => {
    const listGaps = async (spec) =>
      (await engine.runLending(spec)).map(({ a, b }) => a.meanScore - b.meanScore);
    const unequalGaps = await listGaps({});
    expect(unequalGaps.at(-1)).toBeGreaterThan(unequalGaps[0] + 30);
    expect(await listGaps({ centreB: 700 })).toEqual(Array(11).fill(0));
  });

  test('parity harms the poorer group at a loss of 4 and helps it at 10, as Liu and others found', async () => {
    for (const years of [1, 10]) {
      expect(await getRuleEffect('parity', { loss: 4, years })).toBeLessThan(-3);
      expect(await getRuleEffect('parity', { loss: 10, years })).toBeGreaterThan(3);
    }
  });

  test('equal opportunity can help or harm too, and no rule matters between equal groups', async () => {
    expect(await getRuleEffect('opportunity', { loss: 4 })).toBeGreaterThan(3);
    expect(await getRuleEffect('opportunity', { loss: 1 })).toBeLessThan(-3);
    for (const rule of ['parity', 'opportunity'])
      expect(await getRuleEffect(rule, { centreB: 700 })).toBeCloseTo(0);
  });

  test('a bank that lends to nobody has no repayment rate, and an empty group is refused', async () => {
    expect((await engine.runLending({ loss: 1000, rule: 'parity' }))[0].b).toMatchObject({
      approved: 0,
      repaid: null,
    });
    await expect(engine.runLending({ shareOfB: 0 })).rejects.toThrow('nobody in group B');
  });
});

describe('recommending', () => {
  test('80% comedy becomes 100%, and the profile follows', async () => {
    for (const seed of SEEDS) {
      const weeks = await engine.runRecommender({ seed });
      expect(weeks.map((week) => week.listShare)).toEqual(Array(20).fill(1));
      expect(weeks.at(-1).profile).toBeGreaterThan(0.99);
      expect((await engine.runRecommender({ seed, taste: 0.2 })).at(-1).listShare).toBe(0);
    }
  });

  test('calibration restores the mix, at a cost in clicks', async () => {
    for (const seed of SEEDS) {
      const getFinalWeek = async (calibration) => (await engine.runRecommender({ seed, calibration })).at(-1);
      const [uncalibratedWeek, partlyCalibratedWeek, calibratedWeek] = [
        await getFinalWeek(0),
        await getFinalWeek(0.3),
        await getFinalWeek(1),
      ];
      expect(calibratedWeek.listShare).toBe(0.8);
      expect(partlyCalibratedWeek.expectedClicks).toBeLessThan(uncalibratedWeek.expectedClicks);
      expect(calibratedWeek.expectedClicks).toBeLessThan(partlyCalibratedWeek.expectedClicks);
    }
  });

  test('calibrating to the latest profile lets the horror fade', async () => {
    const shares = [];
    for (const seed of SEEDS) {
      shares.push(
        (await engine.runRecommender({ seed, calibration: 1, target: 'profile' })).at(-1).listShare,
      );
    }
    expect(shares.filter((share) => share >= 0.9).length).toBeGreaterThanOrEqual(18);
  });
});

describe('Goodhart’s law', () => {
  test('publishing costs accuracy and opens a gap, and retraining does not bring the accuracy back', async () => {
    for (const seed of SEEDS) {
      const [baseline, publishedRound, retrainedRound, ...laterRounds] = await engine.runGoodhart({ seed });
      expect(Math.abs(baseline.gap.value)).toBeLessThan(0.05);
      expect(publishedRound.accuracy.high).toBeLessThan(baseline.accuracy.low);
      expect(publishedRound.gap.low).toBeGreaterThan(0.15);
      expect(retrainedRound.accuracy.value).toBeGreaterThan(publishedRound.accuracy.value);
      expect(laterRounds[0].gap.low).toBeGreaterThan(0.15);
      for (const round of [retrainedRound, ...laterRounds])
        expect(round.accuracy.value).toBeLessThan(baseline.accuracy.low);
    }
  });

  test('equal budgets open no gap but still cost accuracy, and no budgets change nothing', async () => {
    for (const seed of SEEDS) {
      const [baseline, publishedRound] = await engine.runGoodhart({ seed, rounds: 1, budgetB: 30 });
      expect(Math.abs(publishedRound.gap.value)).toBeLessThan(0.05);
      expect(publishedRound.accuracy.high).toBeLessThan(baseline.accuracy.low);
      const rounds = await engine.runGoodhart({ seed, rounds: 2, budgetA: 0, budgetB: 0 });
      expect(rounds[2]).toEqual(rounds[0]);
    }
  });
});

test('the urn’s runs drift apart with equal crime, and stay together with reports', async () => {
  const equalRateSpec = { rateA: 3.7, rateB: 3.7, recordsA: 50, recordsB: 50, days: 1500, runs: 100 };
  const getIntervalWidth = ({ low, high }) => high.at(-1) - low.at(-1);
  expect(getIntervalWidth(await engine.runUrn(equalRateSpec))).toBeGreaterThan(0.5);
  expect(getIntervalWidth(await engine.runUrn({ ...equalRateSpec, reportWeight: 0.5 }))).toBeLessThan(0.15);
});

test('the urn’s first run is the one that ends in the middle', async () => {
  const { shares } = await engine.runUrn({ runs: 41, days: 300, fix: 'discount' });
  const finalShares = shares.map((run) => run.at(-1));
  expect(finalShares[0]).toBe(finalShares.toSorted((left, right) => left - right)[20]);
});
