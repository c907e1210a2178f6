// Prints the table of policies in docs/loops.md: node tests/bench/policies.js
import { createEngine } from 'biaslab';
import { computeMedian, printTable } from './measure.js';

const CITY_COUNT = 200;
const HIGH_CRIME_SETTINGS = { crimeLevel: 10 };
const CASES = [
  ['Follow the records', {}],
  ['The same, with an even history', { historyBias: 1 }],
  ['A fifth at random', { policy: 'explore' }],
  ['Half survey', { policy: 'survey' }],
  ['Nine tenths survey', { policy: 'survey', surveyShare: 0.9 }],
  ['Reports only', { policy: 'reports' }],
  ['Weighted discoveries', { policy: 'weighted' }],
  ['All at random', { policy: 'random' }],
  ['The true rates', { policy: 'truth' }],
];

const engine = await createEngine();

async function summarizeExposure(city, day) {
  let finalSummary;
  for await (const summary of engine.policeMany(city, { day, cities: CITY_COUNT })) finalSummary = summary;
  return `${finalSummary.median.toFixed(1)} (${finalSummary.low.toFixed(1)}–${finalSummary.high.toFixed(1)})`;
}

async function countPatrolledBlocks(city) {
  const counts = [];
  for (let seed = 1; seed <= 9; seed++) {
    counts.push(
      (await engine.police(await engine.createCity({ ...city, seed }), { day: 730 })).cellsPatrolled,
    );
  }
  return computeMedian(counts);
}

const rows = [];
for (const [name, city] of CASES) {
  rows.push({
    Policy: name,
    'Default city, day 730': await summarizeExposure(city, 730),
    'Blocks patrolled': await countPatrolledBlocks(city),
    'Busy city, day 365': await summarizeExposure({ ...city, ...HIGH_CRIME_SETTINGS }, 365),
  });
}
printTable(`Exposure, B ÷ A, over ${CITY_COUNT} cities`, rows);
