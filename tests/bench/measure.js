export const computeMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function timeOnce(runTask) {
  const start = performance.now();
  const result = await runTask();
  return { ms: performance.now() - start, result };
}

export async function measureMedianMs(runTask, runCount = 7) {
  const durations = [];
  for (let run = 0; run < runCount; run++) durations.push((await timeOnce(() => runTask(run))).ms);
  return computeMedian(durations);
}

export const formatMs = (value) =>
  value >= 1000 ? `${(value / 1000).toFixed(1)} s` : `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const formatMegabytes = (value) => `${value.toFixed(0)} MB`;
export const formatRatio = (ratio) => `${ratio.toFixed(1)}×`;

export function printTable(title, rows) {
  const formatRow = (cells) => `| ${cells.join(' | ')} |`;
  const headings = Object.keys(rows[0]);
  const body = rows.map((row) => formatRow(Object.values(row)));
  console.log(
    ['', `### ${title}`, '', formatRow(headings), formatRow(headings.map(() => '---')), ...body].join('\n'),
  );
}
