import assert from 'node:assert/strict';
import Papa from 'papaparse';
import { createMonitoredEngine } from '../monitored-engine.js';
import { generateCsv } from './data.js';
import {
  computeMedian,
  formatMegabytes,
  formatMs,
  formatRatio,
  measureMedianMs,
  printTable,
  timeOnce,
} from './measure.js';
import { runPeer, runXgboost, writeSharedTable } from './peers.js';

export const TASK = { outcome: 'y', positive: 1 };

/** Times `runTask` on a freshly read table each time, so that it pays for sorting the columns. */
export async function timeFirstRun({ bytes }, runTask, runCount) {
  const monitoredEngine = await createMonitoredEngine();
  const samples = [];
  let peakMegabytes;
  for (let run = 0; run < runCount; run++) {
    const read = await timeOnce(() => monitoredEngine.engine.readTable(bytes));
    samples.push({ read, work: await timeOnce(() => runTask(monitoredEngine.engine, read.result)) });
    peakMegabytes ??= monitoredEngine.getPeakMegabytes();
  }
  const { read, work: lastRun } = samples.at(-1);
  return {
    engine: monitoredEngine.engine,
    table: read.result,
    result: lastRun.result,
    ms: computeMedian(samples.map((item) => item.work.ms)),
    totalMs: computeMedian(samples.map((item) => item.read.ms + item.work.ms)),
    megabytes: peakMegabytes,
  };
}

const createTrainTask = (settings) => (engine, table) => engine.train(table, { ...TASK, ...settings });

async function computeLogLoss({ engine, result: model }, { bytes }) {
  const table = await engine.readTable(bytes);
  const [{ scores }, rows] = [await engine.predict(model, table), await engine.rows(table)];
  return (
    -rows.reduce((sum, { y }, row) => sum + Math.log(Math.max(1e-15, y ? scores[row] : 1 - scores[row])), 0) /
    rows.length
  );
}

/** Throws unless the two answers differ by at most `tolerance`. */
function createComparisonRow(work, engineResult, name, peer, goal, tolerance) {
  assert(
    Math.abs(engineResult.answer - peer.answer) <= tolerance,
    `${work}: the engine result is ${engineResult.answer}, and ${name}'s ${peer.answer}`,
  );
  const ratio = peer.ms / engineResult.ms;
  return {
    Work: work,
    Ours: formatMs(engineResult.ms),
    Peer: `${name}, ${formatMs(peer.ms)}`,
    Ratio: formatRatio(ratio),
    Goal: goal ? `${goal}×${ratio >= goal ? '' : ', missed'}` : '',
    Memory: [engineResult, peer]
      .flatMap((item) => (item.megabytes ? formatMegabytes(item.megabytes) : []))
      .join(', '),
  };
}

async function benchTreeModels(file) {
  const shallowTreeResult = await timeFirstRun(file, createTrainTask({ maxDepth: 5 }), 15);
  const deepTreeResult = await timeFirstRun(file, createTrainTask({ maxDepth: 12 }), 15);
  for (const item of [shallowTreeResult, deepTreeResult]) item.answer = item.result.accuracy;
  const retrainResult = {
    ...shallowTreeResult,
    ms: await measureMedianMs(
      (run) =>
        createTrainTask({ maxDepth: 5, minLeafRows: 1 + run })(
          shallowTreeResult.engine,
          shallowTreeResult.table,
        ),
      15,
    ),
  };
  const sklearn = runPeer('tree', file, { maxDepth: 5 });
  // Ties are broken at random there, which can move a few rows. LightGBM cuts between bins, so is not exact.
  return [
    createComparisonRow(
      'Tree of depth 5, first training',
      shallowTreeResult,
      'scikit-learn',
      sklearn,
      15,
      0.002,
    ),
    createComparisonRow(
      'The same',
      shallowTreeResult,
      'ml-xgboost',
      await runXgboost(file, { maxDepth: 5 }),
      15,
      0.002,
    ),
    createComparisonRow(
      'The same',
      shallowTreeResult,
      'LightGBM',
      runPeer('lightgbm', file, { maxDepth: 5 }),
      4,
      0.005,
    ),
    createComparisonRow(
      'The same, after a change of setting',
      retrainResult,
      'scikit-learn',
      sklearn,
      25,
      0.002,
    ),
    createComparisonRow(
      'Reading and first training',
      { ...shallowTreeResult, ms: shallowTreeResult.totalMs },
      'pandas and scikit-learn',
      { ...sklearn, ms: sklearn.ms + sklearn.readMs },
      0,
      0.002,
    ),
    createComparisonRow(
      'Tree of depth 12',
      deepTreeResult,
      'scikit-learn',
      runPeer('tree', file, { maxDepth: 12 }),
      12,
      0.002,
    ),
  ];
}

async function benchOtherModels(file) {
  const heldOut = writeSharedTable(generateCsv(30_000, { seed: 7 }), 'held-out');
  const timeModel = async (model, runCount, evaluationFile) => {
    const engineResult = await timeFirstRun(file, createTrainTask({ model }), runCount);
    return { ...engineResult, answer: await computeLogLoss(engineResult, evaluationFile) };
  };
  const [forest, logistic, network] = [
    await timeModel('forest', 3, heldOut),
    await timeModel('logistic', 15, file),
    await timeModel('network', 5, heldOut),
  ];
  return [
    createComparisonRow(
      'Forest of 100',
      forest,
      'scikit-learn',
      runPeer('forest', file, { heldOut: heldOut.path }),
      8,
      0.005,
    ),
    createComparisonRow('Logistic regression', logistic, 'scikit-learn', runPeer('logistic', file), 3, 1e-7),
    createComparisonRow(
      'Network',
      network,
      'scikit-learn',
      runPeer('network', file, { heldOut: heldOut.path, loss: network.answer }),
      2,
      0.005,
    ),
  ];
}

async function benchAudits(file) {
  const { engine, getPeakMegabytes } = await createMonitoredEngine();
  const table = await engine.readTable(file.bytes);
  const scope = { groups: ['x8'], outcome: { column: 'y', positive: 1 } };
  const runAudit = (iteration = 0) =>
    engine.audit(table, { ...scope, decision: { column: 'x0', threshold: iteration / 100 } });
  const auditScores = () => engine.auditScores(table, { ...scope, score: 'x0' });
  const rates = {
    answer: (await runAudit()).groups[0].falsePositiveRate.value,
    ms: await measureMedianMs(runAudit, 101),
    megabytes: getPeakMegabytes(),
  };
  const curves = {
    answer: (await auditScores()).groups[0].auc.value,
    ms: await measureMedianMs(auditScores, 15),
    megabytes: getPeakMegabytes(),
  };
  return [
    createComparisonRow(
      'Audit of 5 groups, with intervals',
      rates,
      'numpy, no intervals',
      runPeer('audit_numpy', file),
      5,
      1e-9,
    ),
    createComparisonRow(
      'The same',
      rates,
      'pandas and scikit-learn',
      runPeer('audit_pandas', file),
      100,
      1e-9,
    ),
    createComparisonRow(
      'AUC, every threshold, calibration and KS',
      curves,
      'scikit-learn, ROC and AUC',
      runPeer('curves', file),
      2,
      1e-9,
    ),
  ];
}

/** The engine also simulates the crimes and patrols. The peer receives their records, and only fits. */
async function benchDailyForecast() {
  const DAY_COUNT = 365;
  const { engine, getPeakMegabytes } = await createMonitoredEngine();
  const runYear = async () => {
    const city = await engine.createCity({ crimeLevel: 12.2, contagion: 0.3 });
    return { city, report: await engine.police(city, { day: DAY_COUNT }) };
  };
  const { city, report } = await runYear();
  const [block] = report.patrolledToday;
  const answer = (await engine.explainBlock(city, { day: DAY_COUNT, block })).forecast.at(-1);
  const engineResult = { answer, megabytes: getPeakMegabytes(), ms: await measureMedianMs(runYear) };

  const days = [Array.from(city.isInBArea, (_, index) => `block${index}`)];
  for (let day = city.firstDay; day < DAY_COUNT; day++)
    days.push([...(await engine.police(city, { day, window: 1 })).records.byBlock]);
  const peer = runPeer('em', writeSharedTable(Papa.unparse(days), 'records'), { block });
  return [
    createComparisonRow(
      `A year of daily EM, ${Math.round(report.records.total / report.days)} records a day`,
      engineResult,
      'numpy',
      peer,
      20,
      1e-4,
    ),
  ];
}

async function benchCsvReading(file) {
  const engineResult = await timeFirstRun(file, () => {}, 15);
  const parseCsv = () =>
    Papa.parse(new TextDecoder().decode(file.bytes), { skipEmptyLines: true }).data.length - 1;
  const peer = { answer: parseCsv(), ms: await measureMedianMs(parseCsv, 15) };
  return [
    createComparisonRow(
      'From CSV bytes to a table',
      { ...engineResult, ms: engineResult.totalMs, answer: engineResult.table.rows },
      'Papa Parse alone',
      peer,
      0.77,
      0,
    ),
  ];
}

export async function benchGoals() {
  const file = writeSharedTable(generateCsv(100_000));
  const rows = [];
  for (const runBenchmark of [
    benchTreeModels,
    benchOtherModels,
    benchAudits,
    benchDailyForecast,
    benchCsvReading,
  ])
    rows.push(...(await runBenchmark(file)));
  printTable('Against the peers, at 100,000 rows × 12 columns', rows);
}
