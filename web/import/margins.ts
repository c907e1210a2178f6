/** Finds rows whose numbers are sums of other rows, from the typed columns alone. Labels play no part. */
import type { ColumnData } from './columns.ts';

/** A larger table is taken to list people, not counts. */
const MAX_ROW_COUNT = 5000;
const MAX_KEY_COUNT = 8;
/** Relative, as is ROUNDING_TOLERANCE. It allows for estimates that were rounded to whole numbers. */
const TOLERANCE = 0.001;
/** For published counts that were rounded to multiples of ROUNDING_BASE after they were summed. */
const ROUNDING_TOLERANCE = 0.01;
const ROUNDING_BASE = 5;
/** The odds against a coincidence that several matching sums need, and that a single one needs. */
const [MIN_ODDS, MIN_SINGLE_ODDS] = [50, 200];
const MIN_SINGLE_ADDEND_COUNT = 3;

/** An index from 0 for each row, in order of first appearance. */
interface Partition {
  indices: number[];
  size: number;
}

/** One cell that equals the sum of two or more others. */
interface SumMatch {
  total: number;
  error: number;
  maxAddend: number;
  addendCount: number;
}

/** The labels that are totals in one number column, and the sums that show it. */
interface Margin {
  labels: number[];
  matches: SumMatch[];
}

/** The indices of the rows that add up other rows, in a table of counts or in consecutive blocks. */
export function findMarginRows(columns: ColumnData[], rowCount: number): number[] {
  if (rowCount < 3 || rowCount > MAX_ROW_COUNT) return [];
  const rows = Array.from({ length: rowCount }, (_, row) => row);
  const measures = columns.flatMap((column) =>
    column.kind === 'number' && !column.format && !column.isIdentifier ? [column.values] : [],
  );
  if (measures.length === 0) return [];
  const wholeTable = createPartition(rows.map(() => 0));
  const marginRows = new Set(findTotalRows(createPartition(rows), wholeTable, measures));

  const keys = findKeys(columns, wholeTable);
  const otherMeasures = measures.filter((values) => !keys.has(values));
  for (const labels of keys.values()) {
    // A column that `labels` determines, such as a region's code beside its name, does not split the table.
    const groups = [...keys.values()]
      .filter((key) => intersectPartitions(labels, key).size > labels.size)
      .reduce(intersectPartitions, wholeTable);
    if (labels.size < 3 || labels.size * groups.size > 4 * rowCount) continue;
    for (const row of findTotalRows(labels, groups, otherMeasures)) marginRows.add(row);
  }
  return [...marginRows];
}

function createPartition(values: Iterable<number>): Partition {
  const indexByValue = new Map<number, number>();
  const indices = Array.from(values, (value) => {
    if (!indexByValue.has(value)) indexByValue.set(value, indexByValue.size);
    return indexByValue.get(value) ?? 0;
  });
  return { indices, size: indexByValue.size };
}

const intersectPartitions = (left: Partition, right: Partition) =>
  createPartition(left.indices.map((index, row) => index * right.size + (right.indices[row] ?? 0)));

/**
 * The columns that together identify each row, by their data: all categories, and as few repeating numbers, such as
 * years, as that takes. Empty if there is no such set.
 */
function findKeys(columns: ColumnData[], wholeTable: Partition): Map<Int32Array | Float64Array, Partition> {
  const rowCount = wholeTable.indices.length;
  const categories = columns.flatMap((column) => (column.kind === 'category' ? [column.codes] : []));
  if (categories.length > MAX_KEY_COUNT) return new Map();
  const keys = new Map<Int32Array | Float64Array, Partition>(
    categories.map((codes) => [codes, createPartition(codes)]),
  );
  let cells = [...keys.values()].reduce(intersectPartitions, wholeTable);
  const numberKeys = columns
    .flatMap((column) => (column.kind === 'number' ? [column.values] : []))
    .slice(0, MAX_KEY_COUNT - keys.size)
    .map((values) => ({ values, partition: createPartition(values) }))
    .filter(({ partition }) => partition.size <= rowCount / 2)
    .sort((left, right) => left.partition.size - right.partition.size);
  for (const { values, partition } of numberKeys) {
    if (cells.size === rowCount) break;
    keys.set(values, partition);
    cells = intersectPartitions(cells, partition);
  }
  return cells.size === rowCount ? keys : new Map();
}

/** The rows whose label, in every one of `groups`, adds up other labels too often for a coincidence. */
function findTotalRows(labels: Partition, groups: Partition, measures: Float64Array[]): number[] {
  const order = Array.from({ length: labels.size }, (_, label) => label);
  const margins = new Map<string, Margin>();
  for (const values of measures) {
    if (values.some((value) => value < 0)) continue;
    const matrix = new Float64Array(labels.size * groups.size);
    for (const [row, label] of labels.indices.entries())
      matrix[label * groups.size + (groups.indices[row] ?? 0)] = values[row] ?? 0;
    const margin =
      findSubtotals(matrix, order) ??
      findSubtotals(matrix, order.toReversed()) ??
      findInnerTotal(matrix, order);
    if (!margin) continue;
    const key = margin.labels.join();
    margins.set(key, { ...margin, matches: [...(margins.get(key)?.matches ?? []), ...margin.matches] });
  }
  const totalLabels = new Set(
    [...margins.values()].flatMap((margin) => (isSignificant(margin.matches) ? margin.labels : [])),
  );
  return labels.indices.flatMap((label, row) => (totalLabels.has(label) ? row : []));
}

/** A sum that repeats, as in the ratings 1, 2, 3, 1, 2, 3, counts once. */
function isSignificant(allMatches: SumMatch[]): boolean {
  const matches = [
    ...new Map(allMatches.map((match) => [`${match.total} ${match.maxAddend}`, match])).values(),
  ];
  const odds = matches.reduce((product, { total, error }) => (product * total) / (2 * error + 1), 1);
  if (matches.length > 1) return odds >= MIN_ODDS;
  return odds >= MIN_SINGLE_ODDS && matches.some(({ addendCount }) => addendCount >= MIN_SINGLE_ADDEND_COUNT);
}

/** Running sums over labels, one for each group. `matrix` has a row for each label and a column for each group. */
class GroupSums {
  private readonly groups: { sum: number; maxAddend: number; addendCount: number }[];
  labelCount = 0;

  constructor(
    private readonly matrix: Float64Array,
    groupCount: number,
  ) {
    this.groups = Array.from({ length: groupCount }, () => ({ sum: 0, maxAddend: 0, addendCount: 0 }));
  }

  addLabel(label: number): void {
    this.labelCount++;
    for (const [index, group] of this.groups.entries()) {
      const value = this.getValue(label, index);
      group.sum += value;
      group.maxAddend = Math.max(group.maxAddend, value);
      if (value > 0) group.addendCount++;
    }
  }

  /** Undefined if `label` differs from a sum. A group with a missing value is not compared. */
  matchLabel(label: number): SumMatch[] | undefined {
    const matches: SumMatch[] = [];
    for (const [index, { sum, maxAddend, addendCount }] of this.groups.entries()) {
      const total = this.getValue(label, index);
      const error = Math.abs(total - sum);
      const mayBeRounded = total % ROUNDING_BASE === 0 && sum % ROUNDING_BASE === 0;
      if (error > (mayBeRounded ? ROUNDING_TOLERANCE : TOLERANCE) * total) return undefined;
      if (addendCount > 1 && total > maxAddend) matches.push({ total, error, maxAddend, addendCount });
    }
    return matches.length > 0 ? matches : undefined;
  }

  private getValue(label: number, groupIndex: number): number {
    return this.matrix[label * this.groups.length + groupIndex] ?? 0;
  }
}

/** Undefined unless `order` divides wholly into blocks that each end in their total, and at most one grand total. */
function findSubtotals(matrix: Float64Array, order: number[]): Margin | undefined {
  const createSums = () => new GroupSums(matrix, matrix.length / order.length);
  const margin: Margin = { labels: [], matches: [] };
  const subtotals = createSums();
  let block = createSums();
  for (const label of order) {
    const isGrandTotal = block.labelCount === 0 && label === order.at(-1);
    const matches = (isGrandTotal ? subtotals : block).matchLabel(label);
    if (!matches) {
      block.addLabel(label);
      continue;
    }
    margin.labels.push(label);
    margin.matches.push(...matches);
    subtotals.addLabel(label);
    block = createSums();
  }
  return block.labelCount === 0 ? margin : undefined;
}

/** A total at any position, as in a table that is sorted by label. It is the label of the largest value. */
function findInnerTotal(matrix: Float64Array, order: number[]): Margin | undefined {
  const groupCount = matrix.length / order.length;
  const maxValue = matrix.reduce((max, value) => Math.max(max, value || 0), 0);
  const totalLabel = Math.floor(matrix.indexOf(maxValue) / groupCount);
  const others = new GroupSums(matrix, groupCount);
  for (const label of order) if (label !== totalLabel) others.addLabel(label);
  const matches = others.matchLabel(totalLabel);
  return matches && { labels: [totalLabel], matches };
}
