import type { ColumnData } from './columns.ts';

const MIN_ADDEND_COUNT = 3;
/** Relative. It allows for values that were rounded to cents after they were summed. */
export const SUM_TOLERANCE = 1e-4;

/**
 * Whether the last row adds up the others. Chance can make one column do so, so that needs more proof: a
 * second column, or a row that is blank where every other row has a value.
 */
export function endsInUnlabeledTotal(columns: ColumnData[]): boolean {
  let sumCount = 0;
  let hasGap = false;
  for (const column of columns) {
    const role =
      column.kind === 'number' ? classifyLastNumber(column.values) : classifyLastText(column.codes);
    if (role === 'value') return false;
    if (role === 'sum') sumCount++;
    hasGap ||= role === 'gap';
  }
  return sumCount >= (hasGap ? 1 : 2);
}

/** `value` is what only a record would have, and `neutral` suits a record and a total alike. */
type Role = 'sum' | 'gap' | 'value' | 'neutral';

function classifyLastText(codes: Int32Array): Role {
  const last = codes.at(-1) ?? -1;
  if (codes.indexOf(last) === codes.length - 1) return last < 0 ? 'gap' : 'neutral';
  return last < 0 ? 'neutral' : 'value';
}

function classifyLastNumber(values: Float64Array): Role {
  const last = values.at(-1) ?? Number.NaN;
  let [sum, valueCount, addendCount, maxMagnitude] = [0, 0, 0, 0];
  for (let row = 0; row < values.length - 1; row++) {
    const value = values[row] ?? Number.NaN;
    if (Number.isNaN(value)) continue;
    sum += value;
    valueCount++;
    if (value !== 0) addendCount++;
    maxMagnitude = Math.max(maxMagnitude, Math.abs(value));
  }
  if (Number.isNaN(last)) return valueCount === values.length - 1 ? 'gap' : 'neutral';
  const isSum = Math.abs(last - sum) <= SUM_TOLERANCE * Math.abs(sum);
  // Columns that were centred on zero add up to any small last value too easily.
  if (isSum) return addendCount >= MIN_ADDEND_COUNT && Math.abs(last) > maxMagnitude ? 'sum' : 'neutral';
  return Math.abs(last - sum / valueCount) <= 0.01 * maxMagnitude ? 'neutral' : 'value';
}
