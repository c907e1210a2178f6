import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createMonitoredEngine } from '../monitored-engine.js';
import { generateCsv } from './data.js';
import { formatMegabytes, formatMs, measureMedianMs, printTable, timeOnce } from './measure.js';
import { writeSharedTable } from './peers.js';

const SYNTHETIC_COLUMNS = { outcome: 'y', positive: 1, group: 'x6', score: 'x0' };

const TABLES = [
  [
    '14 rows',
    () => readFileSync('datasets/golf.csv', 'utf8'),
    { outcome: 'Play', positive: 'Yes', group: 'Windy' },
  ],
  ['1,000', () => generateCsv(1000)],
  ['10,000', () => generateCsv(10_000)],
  ['100,000', () => generateCsv(100_000)],
  ['1,000,000', () => generateCsv(1_000_000)],
  ['200 columns', () => generateCsv(10_000, { columnCount: 200 })],
  ['1,000 categories', () => generateCsv(100_000, { categoryCount: 1000 })],
  [
    'Blanks, weights',
    () => generateCsv(100_000, { missingShare: 0.1, hasWeights: true }),
    { ...SYNTHETIC_COLUMNS, weight: 'w' },
  ],
  [
    'Adult',
    () => readFileSync('datasets/adult.csv', 'utf8'),
    { outcome: 'income', positive: '>50K', group: 'sex', score: 'age' },
  ],
];

function createApiTasks(engine, { outcome, positive, group, score, weight }, bytes) {
  const task = { outcome, positive, weight };
  const scope = { groups: [group], outcome: { column: outcome, positive }, weight };
  const createRemedyTask = (remedies) => (table) =>
    engine.remedy(table, { ...task, maxDepth: 5, groups: [group], remedies });
  let tree;
  let forest;
  return {
    Read: () => engine.readTable(bytes),
    'Tree of depth 5': async (table) => {
      tree = await engine.train(table, { ...task, maxDepth: 5 });
    },
    'Tree with no limit': (table) => engine.train(table, task),
    'Logistic regression': (table) => engine.train(table, { ...task, model: 'logistic' }),
    Network: (table) => engine.train(table, { ...task, model: 'network' }),
    'Forest of 20': async (table) => {
      forest = await engine.train(table, { ...task, model: 'forest', trees: 20 });
    },
    'Predict with that forest': (table) => engine.predict(forest, table),
    'Audit the tree': (table) => engine.audit(table, { ...scope, decision: tree }),
    'Audit a score': (table) => engine.auditScores(table, { ...scope, score: score ?? tree }),
    Associations: (table) => engine.associations(table, { group }),
    Attacker: (table) => engine.proxies(table, { group }),
    Reweigh: createRemedyTask({ reweigh: true }),
    Repair: createRemedyTask({ repair: true }),
    Penalty: createRemedyTask({ penalise: {} }),
    'Equalised odds': createRemedyTask({ thresholds: { equalise: 'odds' } }),
  };
}

const createCommandArguments = ({ outcome, positive, group }) => ({
  describe: [],
  tree: ['--outcome', outcome, '--positive', positive, '--max-depth', 5],
  audit: ['--group', group, '--decision', outcome, '--positive', positive],
  proxies: ['--group', group],
});

/** A task over 300 ms is timed once. A task that exceeds a documented limit is reported as "refused". */
async function timeCell(runTask) {
  try {
    const firstRun = await timeOnce(runTask);
    return formatMs(firstRun.ms > 300 ? firstRun.ms : await measureMedianMs(runTask, 3));
  } catch (error) {
    if (error.name !== 'BiasLabError') throw error;
    return 'refused';
  }
}

export async function benchWide() {
  const [apiRows, commandRows] = [{}, {}];
  const recordCell = (rows, taskName, table, cell) => {
    rows[taskName] = { Work: taskName, ...rows[taskName], [table]: cell };
  };
  for (const [name, makeCsv, columns = SYNTHETIC_COLUMNS] of TABLES) {
    const { bytes, path } = writeSharedTable(makeCsv());
    const { engine, getPeakMegabytes } = await createMonitoredEngine();
    const table = await engine.readTable(bytes);
    for (const [taskName, runTask] of Object.entries(createApiTasks(engine, columns, bytes)))
      recordCell(apiRows, taskName, name, await timeCell(() => runTask(table)));
    recordCell(apiRows, 'Peak memory of all these', name, formatMegabytes(getPeakMegabytes()));

    for (const [taskName, args] of Object.entries(createCommandArguments(columns))) {
      let status;
      const cell = await timeCell(() => {
        ({ status } = spawnSync(
          process.execPath,
          ['dist/package/cli.js', taskName, path, ...args.map(String)],
          {
            stdio: 'ignore',
          },
        ));
      });
      recordCell(commandRows, `biaslab ${taskName}`, name, status === 0 ? cell : 'refused');
    }
  }
  printTable('Every feature through the API', Object.values(apiRows));
  printTable('Through the command, from start to exit', Object.values(commandRows));
}
