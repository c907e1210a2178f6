// Reads and trains on a CSV of the given number of rows and 20 columns, then prints the process's peak memory.
import { createEngine } from 'biaslab';

const BYTES_PER_ROW = 130;
const rowCount = Number(process.argv[2]);

/** A row index, 10 continuous, 4 integer and 4 categorical columns, and an outcome determined by x0 and x14. */
function generateLargeCsv() {
  let state = 1;
  const getRandomInteger = (upperBound) => {
    state = (state * 48271) % 2147483647;
    return state % upperBound;
  };
  const words = ['north', 'south', 'east', 'west', 'centre'];
  const bytes = Buffer.alloc((rowCount + 1) * BYTES_PER_ROW);
  let byteOffset = bytes.write(`id,${Array.from({ length: 18 }, (_, column) => `x${column}`)},y\n`);
  for (let row = 0; row < rowCount; row++) {
    const cells = [row];
    for (let column = 0; column < 10; column++)
      cells.push(`${getRandomInteger(999)}.${getRandomInteger(90) + 10}`);
    for (let column = 0; column < 4; column++) cells.push(getRandomInteger(40));
    for (let column = 0; column < 4; column++) cells.push(words[getRandomInteger(words.length)]);
    byteOffset += bytes.write(
      `${cells},${cells[1] > 400 && cells[15] !== 'west' ? 'yes' : 'no'}\n`,
      byteOffset,
    );
  }
  return bytes.subarray(0, byteOffset);
}

const getCpuSeconds = () => process.cpuUsage().user / 1e6;
const engine = await createEngine();
const csv = generateLargeCsv();
const startSeconds = getCpuSeconds();
const table = await engine.readTable(csv);
const readEndSeconds = getCpuSeconds();
const { accuracy } = await engine.train(table, { outcome: 'y', positive: 'yes' });
console.log(
  JSON.stringify({
    rows: table.rows,
    fileMegabytes: csv.length / 1e6,
    accuracy,
    readSeconds: readEndSeconds - startSeconds,
    trainSeconds: getCpuSeconds() - readEndSeconds,
    megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6,
  }),
);
