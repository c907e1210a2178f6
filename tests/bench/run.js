// Prints the tables of docs/performance.md. Name parts to run only those: node tests/bench/run.js page
import { availableParallelism, cpus } from 'node:os';
import { benchFirstFigure } from './first-figure.js';
import { benchGoals } from './goals.js';
import { benchPage } from './page.js';
import { benchPlayback } from './playback.js';
import { benchTrees } from './trees.js';
import { benchWide } from './wide.js';

const benchmarks = {
  goals: benchGoals,
  trees: benchTrees,
  wide: benchWide,
  start: benchFirstFigure,
  page: benchPage,
  playback: benchPlayback,
};
const requestedNames = process.argv.slice(2);

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const [name, runBenchmark] of Object.entries(benchmarks)) {
  if (requestedNames.length === 0 || requestedNames.includes(name)) await runBenchmark();
}
