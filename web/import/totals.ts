/** Decides which labelled rows are totals. A label alone proves nothing, since a rating can be "Average". */
import type { RowClass } from './footnotes.ts';
import { getText, type Row } from './rows.ts';
import {
  aggregateBlocks,
  type Block,
  type Blocks,
  type ColumnAggregate,
  type TableScan,
} from './total-blocks.ts';
import type { LabeledRow } from './total-labels.ts';
import { SUM_TOLERANCE } from './unlabeled-total.ts';

export interface Totals {
  /** By line. A labelled row that is absent is a record. */
  classes: Map<number, RowClass>;
  /** Columns in which a pivot table prints each label only once, on the first row of its block. */
  outlineColumns: number[];
}

/** `weak` is a match that a record could have by chance, such as equalling its only neighbour. */
type Match = 'none' | 'weak' | 'strong';

interface Evidence {
  labeled: LabeledRow;
  match: Match;
  /** The row is unlike a record, whether or not its numbers match. */
  isAtypical: boolean;
  /** The row needs no other row of its series to confirm a strong match. */
  isSelfEvident: boolean;
  /** The block directly above that the row matches. */
  blockAbove?: Block;
}

/** At the end of the table, this many labelled rows are judged alone even if records share their label. */
const MAX_FOOTER_ROW_COUNT = 5;
const UNAMBIGUOUS_LABEL = /^(?:grand |sub[- ]?)total/i;

/** `firstTrailingLine` is where the final run of labelled rows and notes starts. */
export function findTotals(
  labeledRows: LabeledRow[],
  scan: TableScan,
  firstTrailingLine: number,
  header: Row,
): Totals {
  const footer = new Set(
    labeledRows.slice(-MAX_FOOTER_ROW_COUNT).filter(({ row }) => row.line >= firstTrailingLine),
  );
  let candidates = labeledRows;
  const recordSeries = new Set<string>();
  // Rows classified as records belong in the sums, so the other candidates are evaluated again. Common words are
  // rejected first.
  for (;;) {
    const { table, blocks } = aggregateBlocks(candidates, scan);
    const evidence = candidates.map((labeled, index) =>
      evaluateRow(labeled, blocks[index] as Blocks, table, footer.has(labeled)),
    );
    const allSeries = groupBySeries(evidence);
    const classes = new Map(allSeries.flatMap((series) => classifySeries(series, recordSeries)));
    const records = candidates.filter(
      (labeled) => !classes.has(labeled.row.line) && labeled.statistic !== 'other',
    );
    const innerRecords = records.filter((labeled) => !footer.has(labeled));
    const commonWords = innerRecords.filter(({ statistic }) => statistic !== 'sum');
    const rejectedRows = new Set(
      [commonWords, innerRecords, records.slice(0, 1)].find(({ length }) => length > 0),
    );
    if (rejectedRows.size === 0 || rejectedRows.size === candidates.length) {
      for (const [index, { statistic, row }] of candidates.entries())
        if (statistic === 'other' && classes.has(candidates[index - 1]?.row.line ?? 0))
          classes.set(row.line, 'ambiguous');
      const totalSeries = allSeries.filter((series) =>
        series.some(({ labeled }) => classes.get(labeled.row.line) === 'summary'),
      );
      return { classes, outlineColumns: findOutlineColumns(totalSeries, table, header) };
    }
    for (const { series } of rejectedRows) recordSeries.add(series);
    candidates = candidates.filter((labeled) => !rejectedRows.has(labeled));
  }
}

function groupBySeries(evidence: Evidence[]): Evidence[][] {
  const groups = new Map<string, Evidence[]>();
  for (const item of evidence) {
    const { series, statistic } = item.labeled;
    if (statistic !== 'other' && !groups.get(series)?.push(item)) groups.set(series, [item]);
  }
  return [...groups.values()];
}

/** Rows with the same label in the same column are all totals or all records, so they are judged together. */
function classifySeries(rows: Evidence[], recordSeries: Set<string>): [number, RowClass][] {
  // A footer row whose label records have too is a record unless it is evidently not.
  const series = rows.filter(
    ({ labeled, isSelfEvident }) => isSelfEvident || !recordSeries.has(labeled.series),
  );
  const matchCount = series.filter(({ match }) => match !== 'none').length;
  const hasStrongMatch = series.some(({ match }) => match === 'strong');
  const isConfirmed = hasStrongMatch && matchCount > series.length / 2;
  const suspectCount = series.filter(({ match, isAtypical }) => isAtypical || match === 'strong').length;
  if (!isConfirmed && suspectCount <= series.length / 2) return [];
  return series.map(({ labeled, match, isSelfEvident }) => {
    const isProven = match === 'strong' ? isSelfEvident || matchCount > 1 : matchCount === series.length;
    return [labeled.row.line, isConfirmed && isProven ? 'summary' : 'ambiguous'];
  });
}

function evaluateRow(
  labeled: LabeledRow,
  { above, below, keyed }: Blocks,
  table: Block,
  isFooter: boolean,
): Evidence {
  const { row, statistic, numbers, keys } = labeled;
  const isMean = statistic === 'mean';
  const hasGap = table.columns.some(
    ({ filledCount }, index) => filledCount === table.rowCount && getText(row, index) === '',
  );
  const hasNumberWhere = (block: Block, predicate: (value: number, column: ColumnAggregate) => boolean) =>
    [...numbers].some(([index, value]) => block.columns[index] && predicate(value, block.columns[index]));
  const exceedsRecords = hasNumberWhere(table, (value, { max }) => value > max);
  const hasNewFraction = hasNumberWhere(
    table,
    (value, { hasFraction }) => !hasFraction && !Number.isInteger(value),
  );

  const blocks = [...above, below, keyed].filter(
    (block) =>
      block.rowCount > 0 &&
      [...keys].every(([index, text]) =>
        [text, undefined].includes(block.columns[index]?.commonText as string),
      ),
  );
  const matches = blocks.map((block) =>
    isMean
      ? matchMean(numbers, block, hasGap || hasNewFraction)
      : matchSum(numbers, block, hasGap || exceedsRecords),
  );
  const match = matches.includes('strong') ? 'strong' : matches.includes('weak') ? 'weak' : 'none';
  const matchesTable = blocks.some(
    ({ rowCount }, index) => rowCount === table.rowCount && matches[index] !== 'none',
  );
  const blockAbove = above.findLast((block) => (matches[blocks.indexOf(block)] ?? 'none') !== 'none');

  // A sum that is stale or covers only filtered rows, or a formula with no result, in a row that no record resembles.
  const isBareSum = statistic === 'sum' && keys.size === 0;
  const hasBlank = table.columns.some(
    ({ filledCount }, index) => filledCount > 0 && getText(row, index) === '',
  );
  if (statistic === 'sum' && (row.uncalculatedCell || (isBareSum && isFooter && hasBlank && exceedsRecords)))
    return { labeled, match: 'strong', isAtypical: true, isSelfEvident: true, blockAbove };

  const isNearSum = (value: number, { sum, max }: ColumnAggregate) =>
    value > max && Math.abs(value - sum) <= sum / 5;
  const isAtypical =
    hasGap ||
    UNAMBIGUOUS_LABEL.test(getText(row, labeled.labelIndex)) ||
    (isBareSum && isFooter && exceedsRecords) ||
    (isMean
      ? hasNewFraction || matchesTable
      : hasNumberWhere(table, (value, { max }) => value > 1.5 * Math.max(max, 0)) ||
        (match === 'weak' && hasNumberWhere(table, (value) => value > 1)) ||
        blocks.some((block) => (block.rowCount > 2 || keys.size > 0) && hasNumberWhere(block, isNearSum)));
  return {
    labeled,
    match,
    isAtypical,
    isSelfEvident: hasGap || (isMean && hasNewFraction) || (matchesTable && table.rowCount > 2),
    blockAbove,
  };
}

/** A total row may mix sums with counts, and with rates or years, which lie within the range of the block. */
function matchSum(numbers: Map<number, number>, block: Block, isUnlikeRecords: boolean): Match {
  let [sumCount, provenCount] = [0, 0];
  for (const [index, value] of numbers) {
    const column = block.columns[index];
    if (!column) return 'none';
    const error = Math.abs(value - column.sum);
    const isSum = column.numberCount > 0 && error <= SUM_TOLERANCE * Math.abs(column.sum);
    const isCount = value === block.rowCount && (column.numberCount === 0 || isUnlikeRecords);
    const isRoundedSum = error <= Math.abs(column.sum) / 50;
    if (!isSum && !isCount && !isRoundedSum && !(value >= column.min && value <= column.max)) return 'none';
    if (isSum || isCount || (column.min === column.max && value === column.min)) sumCount++;
    if (isSum ? column.nonZeroCount > 1 : isCount && value > 1) provenCount++;
  }
  if (provenCount > 0 && (sumCount === numbers.size || isUnlikeRecords)) return 'strong';
  return provenCount > 0 || (sumCount === numbers.size && (block.rowCount <= 2 || numbers.size === 1))
    ? 'weak'
    : 'none';
}

function matchMean(numbers: Map<number, number>, block: Block, isUnlikeRecords: boolean): Match {
  let fractionCount = 0;
  for (const [index, value] of numbers) {
    const { sum = 0, numberCount = 0, min = 0, max = 0 } = block.columns[index] ?? {};
    const decimalCount = String(value).split('.')[1]?.length ?? 0;
    // Any 0 or 1 is a rounded mean of zeros and ones, so an integer must be close relative to the range too.
    const tolerance = decimalCount > 0 ? 0.5 * 10 ** -decimalCount : Math.min(0.5, (max - min) / 100);
    if (!(Math.abs(value - sum / numberCount) <= tolerance + 1e-9 * Math.abs(value))) return 'none';
    if (decimalCount > 0 && max > min) fractionCount++;
  }
  return block.rowCount > 1 && (isUnlikeRecords || fractionCount > 1) ? 'strong' : 'weak';
}

/** The leading columns that are filled only on the first row of each subtotalled block. */
function findOutlineColumns(totalSeries: Evidence[][], table: Block, header: Row): number[] {
  const leafIndex = table.columns.findIndex(({ filledCount }) => filledCount === table.rowCount);
  const leadingIndices = Array.from({ length: Math.max(0, leafIndex) }, (_, index) => index).filter(
    (index) => table.columns[index]?.isFirstRowFilled,
  );
  const isPivotTable =
    totalSeries.length > 0 && header.cells.some((name) => /^(?:sum|count|average) of /i.test(name));
  const startsEachBlock = (series: Evidence[], index: number) =>
    series.filter(({ blockAbove }) => {
      const column = blockAbove?.columns[index];
      return column?.isFirstRowFilled && column.filledCount === 1;
    }).length === table.columns[index]?.filledCount;
  return leadingIndices.filter(
    (index) =>
      isPivotTable || totalSeries.some((series) => series.length > 1 && startsEachBlock(series, index)),
  );
}
