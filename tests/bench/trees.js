import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { generateCsv } from './data.js';
import { TASK, timeFirstRun } from './goals.js';
import { formatMs, formatRatio, measureMedianMs, printTable } from './measure.js';
import { runPeer, writeSharedTable } from './peers.js';

function createAdultNumericCsv() {
  const columns = ['age', 'education-num', 'capital-gain', 'capital-loss', 'hours-per-week'];
  const { data } = Papa.parse(readFileSync('datasets/adult.csv', 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  const rows = data.map((row) => [...columns.map((name) => row[name]), row.income === '>50K' ? 1 : 0]);
  return Papa.unparse({ fields: [...columns, 'y'], data: rows });
}

const CASES = [
  ['100,000 × 12, entropy', () => generateCsv(100_000), 'entropy'],
  ['100,000 × 12, all continuous', () => generateCsv(100_000, { continuousCount: 12 })],
  ['10,000 × 200', () => generateCsv(10_000, { columnCount: 200 })],
  ['10,000 × 12', () => generateCsv(10_000)],
  ['1,000 × 12', () => generateCsv(1000)],
  ['Adult, 5 number columns', createAdultNumericCsv],
];

async function compareWithPeer([name, makeCsv, criterion = 'gini']) {
  const file = writeSharedTable(makeCsv());
  const settings = { maxDepth: 5, criterion };
  const trainTree = (engine, table) => engine.train(table, { ...TASK, ...settings });
  const engineResult = await timeFirstRun(file, trainTree, 21);
  const retrainMs = await measureMedianMs(() => trainTree(engineResult.engine, engineResult.table), 21);
  const peer = runPeer('tree', file, settings);
  assert(Math.abs(engineResult.result.accuracy - peer.answer) < 0.002, `${name}: the trees disagree`);
  return {
    Table: name,
    'scikit-learn': formatMs(peer.ms),
    'First training': `${formatMs(engineResult.ms)}, ${formatRatio(peer.ms / engineResult.ms)}`,
    Retraining: `${formatMs(retrainMs)}, ${formatRatio(peer.ms / retrainMs)}`,
    'Reading and training': `${formatMs(engineResult.totalMs)}, ${formatRatio((peer.readMs + peer.ms) / engineResult.totalMs)}`,
  };
}

export async function benchTrees() {
  const rows = [];
  for (const benchCase of CASES) rows.push(await compareWithPeer(benchCase));
  printTable('Trees of depth 5 on other tables', rows);
}
