import { readFile } from 'node:fs/promises';
import { createEngine } from 'biaslab';

const engine = await createEngine();
const table = await engine.readTable(await readFile('golf.csv'));
const model = await engine.train(table, { outcome: 'Play', positive: 'Yes', splits: 'multiway' });

// Windows-1252 has both of these characters, and Latin-1 neither.
const windows1252Table = await engine.readTable(Buffer.from('name,n\nCaf\xe9\x92s \x80,1\n', 'latin1'));
console.log(process.version, model.leaves, ...(await engine.values(windows1252Table, 'name')));

// @ts-expect-error The model type has no `branches` property.
model.branches;
