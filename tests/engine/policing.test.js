import { describe, expect, test } from 'vitest';
import { engine } from './helpers.js';

// What the policing lab claims, each over many cities and beside its control.

const SEEDS = Array.from({ length: 15 }, (_, index) => index + 1);
const HIGH_CRIME = { crimeLevel: 10 };

const getMedian = (values) => values.toSorted((left, right) => left - right)[values.length >> 1];

const reportCache = new Map();
/** Each seed's report over the 180 days up to `day`. */
function getReports(spec, day = 180) {
  const key = JSON.stringify([spec, day]);
  const runSeeds = async () => {
    const results = [];
    for (const seed of SEEDS)
      results.push(await engine.police(await engine.createCity({ ...spec, seed }), { day }));
    return results;
  };
  if (!reportCache.has(key)) reportCache.set(key, runSeeds());
  return reportCache.get(key);
}

const getMedianStatistic = async (spec, selectValue, day) =>
  getMedian((await getReports(spec, day)).map(selectValue));
const getMedianRatio = (spec, day) => getMedianStatistic(spec, (report) => report.exposureRatio, day);
const getMedianBlockCount = (spec, day) => getMedianStatistic(spec, (report) => report.cellsPatrolled, day);
const getMedianFoundShare = (spec) => getMedianStatistic(spec, (report) => report.foundShare);

function expectBetween(value, low, high) {
  expect(value).toBeGreaterThan(low);
  expect(value).toBeLessThan(high);
}
/** The range of single cities with an even history, in an independent trial of the same model. */
const expectEven = (value) => expectBetween(value, 0.7, 1.5);

describe('the loop', { timeout: 60_000 }, () => {
  test('a biased history makes uneven records out of even crime', async () => {
    const selectExcessShare = (layer) => (report) =>
      report[layer].shareInBArea - report.residents.shareInBArea;
    expectBetween(await getMedianRatio(HIGH_CRIME, 0), 1.75, 1.87);
    expectBetween(await getMedianStatistic(HIGH_CRIME, selectExcessShare('crimes'), 0), -0.005, 0.005);
    expect(await getMedianStatistic(HIGH_CRIME, selectExcessShare('records'), 0)).toBeGreaterThan(0.05);
    expectBetween(
      await getMedianStatistic({ ...HIGH_CRIME, historyBias: 1 }, selectExcessShare('records'), 0),
      -0.01,
      0.01,
    );
  });

  test('a quiet city locks its history in, a busy one amplifies it, and an even past stays even', async () => {
    expectBetween(await getMedianRatio({}), 1.4, 3.3);
    expectBetween(await getMedianRatio(HIGH_CRIME), 4.7, 15.5);
    expectEven(await getMedianRatio({ historyBias: 1 }));
    expectEven(await getMedianRatio({ ...HIGH_CRIME, historyBias: 1 }));
  });

  test('patrols get stuck whatever the past, unless their finds are not counted', async () => {
    expect(await getMedianBlockCount({}, 365)).toBe(30);
    expect(await getMedianBlockCount({ historyBias: 1 }, 365)).toBe(30);
    expect(await getMedianBlockCount({ discoveryChance: 0 }, 365)).toBeGreaterThan(100);
  });

  test('the first picks are biased before any loop has run', async () => {
    const getFirstDayShare = async (historyBias) => {
      const shares = [];
      for (const seed of SEEDS) {
        const city = await engine.createCity({ ...HIGH_CRIME, historyBias, seed });
        shares.push((await engine.police(city, { day: 1, window: 1 })).patrolDays.shareInBArea);
      }
      return getMedian(shares);
    };
    expect(await getFirstDayShare(2)).toBeGreaterThan(0.7);
    expectBetween(await getFirstDayShare(1), 0.2, 0.4);
  });

  test('without segregation, a bias against places is no bias against a group', async () => {
    expect(await getMedianRatio({ bShareInside: 0.3, bShareOutside: 0.3 })).toBeCloseTo(1, 2);
  });

  test('the forecast looks accurate by its own records, and is hardly better than blind picks', async () => {
    for (const report of await getReports(HIGH_CRIME, 365)) {
      // 30 blocks record 62% of their crime and 546 record 5%, which puts 41% of records on them.
      expectBetween(report.records.shareUnderPatrol, 0.39, 0.46);
      expectBetween(report.crimes.shareUnderPatrol, 30 / 576, (1.1 * 30) / 576);
      expect(report.errorOnCrimes).toBeGreaterThan(4 * report.errorOnRecords);
    }
    for (const report of await getReports({ ...HIGH_CRIME, policy: 'truth' })) {
      expect(report.errorOnRecords).toBeGreaterThan(4 * report.errorOnCrimes);
    }
  });

  test('wherever the chief sends the patrols looks worst', async () => {
    for (const seed of SEEDS) {
      const city = await engine.createCity({ ...HIGH_CRIME, seed, orders: Array(7).fill(seed) });
      const { records, crimes } = await engine.police(city, { day: 7, window: 28 });
      expect(records.byNeighbourhood[seed]).toBe(Math.max(...records.byNeighbourhood));
      expectBetween(crimes.byNeighbourhood[seed] / crimes.total, 0.055, 0.07);
    }
  });

  test('the forecast finds contagion only where there is some, and then its patrols move', async () => {
    for (const seed of SEEDS.slice(0, 8)) {
      const explainFirstBlock = async (contagion) =>
        engine.explainBlock(await engine.createCity({ seed, contagion }), { block: 0, day: 300 });
      expectBetween((await explainFirstBlock(0.6)).offspring, 0.4, 0.65);
      expect((await explainFirstBlock(0)).offspring).toBeLessThan(0.02);
    }
    expect(await getMedianBlockCount({ contagion: 0.6 }, 365)).toBeGreaterThan(200);
  });
});

describe('the fixes', { timeout: 60_000 }, () => {
  test.each(['explore', 'survey'])('%s is a half measure', async (policy) => {
    expect(await getMedianRatio({ ...HIGH_CRIME, policy })).toBeGreaterThan(3.5);
  });

  test.each(['reports', 'weighted', 'random', 'truth'])(
    '%s closes the gap, and finds about as much',
    async (policy) => {
      expectEven(await getMedianRatio({ ...HIGH_CRIME, policy }));
      expectBetween(
        (await getMedianFoundShare({ ...HIGH_CRIME, policy })) / (await getMedianFoundShare(HIGH_CRIME)),
        0.85,
        1.15,
      );
    },
  );

  test('a change in mid-run undoes the gap only if it stops trusting the finds', async () => {
    const getRatioAfterChange = (policy) =>
      getMedianRatio({ ...HIGH_CRIME, change: { day: 90, policy } }, 270);
    expect(await getRatioAfterChange('explore')).toBeGreaterThan(3.5);
    expectEven(await getRatioAfterChange('reports'));
  });

  test('uneven reporting breaks reports alone', async () => {
    expect(await getMedianRatio({ ...HIGH_CRIME, policy: 'reports', reportChanceB: 0.03 })).toBeLessThan(0.3);
  });

  test('a group that reports more draws the patrols', async () => {
    expect(await getMedianRatio({ ...HIGH_CRIME, policy: 'reports', reportChanceB: 0.1 })).toBeGreaterThan(3);
  });

  test('weighting is further from the truth than reports alone', async () => {
    const getMedianError = (policy) =>
      getMedianStatistic({ ...HIGH_CRIME, policy }, (report) => report.errorOnCrimes);
    expect(await getMedianError('weighted')).toBeGreaterThan(2 * (await getMedianError('reports')));
  });

  test('a survey that is 20% out moves most of the patrols', async () => {
    const survey = { policy: 'survey', surveyShare: 1 };
    expectEven(await getMedianRatio(survey));
    expect(await getMedianRatio({ ...survey, surveyBias: 1.2 })).toBeGreaterThan(5);
  });

  test('looking harder breaks weighting, and so does never exploring', async () => {
    const weightedSpec = { ...HIGH_CRIME, policy: 'weighted' };
    expect(
      await getMedianRatio({ ...weightedSpec, discoveryChance: 0.4, discoveryChanceB: 0.8 }),
    ).toBeGreaterThan(3);
    expect(await getMedianBlockCount({ ...weightedSpec, randomShare: 0 }, 365)).toBeLessThan(60);
    expect(await getMedianBlockCount(weightedSpec)).toBeGreaterThan(450);
  });

  test('random patrols cost more when crime really is uneven', async () => {
    const getRandomPolicyCost = async (crimeRatio) =>
      (await getMedianFoundShare({ crimeRatio, policy: 'truth' })) /
      (await getMedianFoundShare({ crimeRatio, policy: 'random' }));
    // The fullest blocks have about 1.095 times the average. Tripling A's rate adds 3 / (0.7 × 3 + 0.3).
    expectBetween(await getRandomPolicyCost(1), 1.03, 1.16);
    expectBetween(await getRandomPolicyCost(3), 1.29, 1.45);
  });
});

describe('the API', () => {
  test('many cities arrive one by one, match single runs, and stop when the caller does', async () => {
    const summaries = [];
    for await (const summary of engine.policeMany({ seed: 1 }, { day: 180 })) {
      if (summaries.push(summary) === 3) break;
    }
    const singleRunRatios = (await getReports({})).slice(0, 3).map((report) => report.exposureRatio);
    expect(summaries.map(({ ratios }) => ratios.length)).toEqual([1, 2, 3]);
    expect(summaries[2]).toMatchObject({
      ratios: singleRunRatios,
      median: getMedian(singleRunRatios),
      isDone: false,
    });
  });

  test('the days add up to the report', async () => {
    const city = await engine.createCity();
    const days = await engine.policeDays(city, 20);
    const report = await engine.police(city, { day: 20, window: 200 });
    const sumDays = (key) => days.reduce((sum, day) => sum + day[key], 0);
    expect([days[0].day, days.length]).toEqual([-179, 200]);
    expect([sumDays('crimes'), sumDays('records')]).toEqual([report.crimes.total, report.records.total]);
    expect(sumDays('reported') + sumDays('found')).toBe(sumDays('records'));
  });

  test('a city where only B is patrolled has no ratio, and ranks highest', async () => {
    const spec = { bShareInside: 1, bShareOutside: 0, crimeRatio: 0.1, policy: 'truth' };
    const { value } = await engine.policeMany(spec, { day: 5, window: 5 }).next();
    expect(value).toMatchObject({ ratios: [null], median: null, aboveOne: 1 });
  });

  test.each(['records', 'explore', 'survey', 'reports', 'weighted', 'random', 'truth'])(
    '%s gives a stated result at the extremes',
    async (policy) => {
      for (const spec of [
        { crimeLevel: 0 },
        { patrols: 576 },
        { patrols: 1, memory: 1 },
        { reportChance: 0 },
      ]) {
        const city = await engine.createCity({ ...spec, policy });
        const report = await engine.police(city, { day: 10, window: 10 });
        const block = await engine.explainBlock(city, { block: 0, day: 10 });
        expect(report.patrolledToday).toHaveLength(spec.patrols ?? 30);
        expect(
          [report.exposureRatio, block.offspring, block.decay, ...block.forecast].every(Number.isFinite),
        ).toBe(true);
      }
    },
  );

  test.each([
    [{ patrols: 577 }, 'patrols must be from 1 to 576, not 577.'],
    [{ bShareInside: 0, bShareOutside: 0 }, 'nobody in group B'],
    [{ policy: 'vibes' }, 'policy must be one of'],
    [{ change: { day: 5 } }, 'The setting "policy" is needed.'],
    [{ orders: [16] }, 'orders must be from 0 to 15, not 16.'],
    [{ contagion: Number.NaN }, 'contagion must be a finite number'],
  ])('%j is refused', async (spec, message) => {
    await expect(engine.createCity(spec)).rejects.toThrow(message);
  });
});
