import { readFileSync } from 'node:fs';
import { createEngine } from 'biaslab';

/** The built package, as a user would import it. */
export const engine = await createEngine();

export const readCsv = (text, options) => engine.readTable(new TextEncoder().encode(text), options);

export const readDataset = (name) => engine.readTable(readFileSync(`datasets/${name}.csv`));

/** A tree as nested text, such as `x(≤1: no, >1: yes)`, for comparing with one worked by hand. */
export function formatTree(model, id = 0) {
  const node = model.nodes[id];
  if (!node.feature) return node.decision ? 'yes' : 'no';
  const formatLabel = ({ kind, threshold, values }) =>
    values?.join('|') ?? `${kind === 'atMost' ? '≤' : '>'}${threshold}`;
  const branches = node.children.map(
    (child) => `${formatLabel(model.nodes[child].condition)}: ${formatTree(model, child)}`,
  );
  return `${node.feature}(${branches.join(', ')})`;
}
