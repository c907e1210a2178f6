import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import Papa from 'papaparse';
import { computeMedian, timeOnce } from './measure.js';

const OUTPUT_DIRECTORY = 'build/bench';

/** Writes `csv` to a file for the peers, and returns its path and bytes. */
export function writeSharedTable(csv, name = 'table') {
  const path = `${OUTPUT_DIRECTORY}/${name}.csv`;
  mkdirSync(OUTPUT_DIRECTORY, { recursive: true });
  writeFileSync(path, csv);
  return { path, csv, bytes: new TextEncoder().encode(csv) };
}

/** Runs one function of peers.py on one thread. */
export function runPeer(benchmarkName, { path }, settings = {}) {
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  const args = ['-B', 'tests/bench/peers.py', path, benchmarkName, JSON.stringify(settings)];
  return JSON.parse(execFileSync(`${process.env.PEERS}/bin/python`, args, { env }));
}

async function loadXgboost() {
  if (!existsSync(`${OUTPUT_DIRECTORY}/node_modules/ml-xgboost`))
    execFileSync('npm', ['install', '--silent', '--prefix', OUTPUT_DIRECTORY, 'ml-xgboost@1.1.2']);
  // Its loader detects a browser by the presence of `instantiateStreaming`.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = undefined;
  const XGBoost = await createRequire(resolve(OUTPUT_DIRECTORY, 'index.js'))('ml-xgboost');
  WebAssembly.instantiateStreaming = instantiateStreaming;
  return XGBoost;
}

/** One exact tree by squared error, which on a yes-or-no outcome picks the same splits as Gini. */
export async function runXgboost({ csv }, { maxDepth }) {
  const XGBoost = await loadXgboost();
  const rows = Papa.parse(csv.trim(), { dynamicTyping: true }).data.slice(1);
  const [features, outcomes] = [rows.map((row) => row.slice(0, -1)), rows.map((row) => row.at(-1))];
  const runs = [];
  let answer;
  for (let run = 0; run < 3; run++) {
    const model = new XGBoost({
      max_depth: maxDepth,
      eta: 1,
      lambda: 0,
      subsample: 1,
      iterations: 1,
      tree_method: 'exact',
    });
    runs.push((await timeOnce(() => model.train(features, outcomes))).ms);
    answer ??=
      model.predict(features).filter((score, row) => +(score > 0.5) === outcomes[row]).length / rows.length;
    model.free();
  }
  return { ms: computeMedian(runs), answer };
}
