import { buildCategoryColumn } from './category-column.ts';
import { type InferredKind, inferKind } from './column-kind.ts';
import type { ColumnProfile, Diagnostics } from './column-profile.ts';
import type { ColumnData } from './columns.ts';
import { buildDateColumn, findDates, findProvenOrder, reportDayNumbers } from './date-column.ts';
import {
  createAmbiguousDateRemark,
  createCodeColumnRemark,
  createMixedColumnRemark,
} from './diagnostics/columns.ts';
import { containsNumber } from './end-bands.ts';
import { buildNumberColumn, type DecimalMarkHints, findColumnMark } from './number-column.ts';
import { isAmbiguous } from './numbers.ts';
import { compareTexts } from './spelling.ts';
import type { CellOptions, DecimalMark, PreviewColumn, Understanding } from './types.ts';

export interface TypedTable extends Pick<Understanding, 'decimal' | 'dateOrder'> {
  columns: ColumnData[];
  kinds: PreviewColumn[];
}

const isNumberKind = (kind: InferredKind | undefined) =>
  kind === 'number' || kind === 'identifier' || kind === 'quantity';

/** Infers each column's kind and converts its cells. One column can show the decimal mark or date order of another. */
export function buildColumns(
  profiles: ColumnProfile[],
  options: CellOptions,
  defaultMark: DecimalMark | undefined,
  diagnostics: Diagnostics,
): TypedTable {
  const dateEvidence = profiles.map(findDates);
  const dateOrder = options.dateOrder ?? findProvenOrder(dateEvidence);
  const kinds = profiles.map((column, index) =>
    dateEvidence[index]
      ? undefined
      : inferKind(column, { requested: options.decimal, fallback: defaultMark }),
  );
  const numericColumns = profiles.filter((_, index) => isNumberKind(kinds[index]));
  const [provenMark, conflictingMark] = new Set(
    numericColumns.flatMap((column) => findColumnMark(column) ?? []),
  );
  const hints = {
    requested: options.decimal,
    fallback: conflictingMark ? undefined : (provenMark ?? defaultMark),
  };

  const columns = profiles.map((column, index): ColumnData => {
    const evidence = dateEvidence[index];
    if (!evidence) return buildColumn(column, kinds[index], hints, diagnostics);
    const order = options.dateOrder ?? findProvenOrder([evidence]) ?? dateOrder;
    if (order || !evidence.ambiguous) return buildDateColumn(column, order ?? 'dmy', diagnostics);
    const { text, firstRow } = evidence.ambiguous;
    diagnostics.remarks.push(createAmbiguousDateRemark(column.name, text, diagnostics.locateRow(firstRow)));
    return buildCategoryColumn(column, diagnostics);
  });
  const isMarkAssumed = numericColumns.some(({ formattedNumbers }) =>
    formattedNumbers.some(({ parsed }) => isAmbiguous(parsed)),
  );
  return {
    columns,
    kinds: columns.map(({ name, kind }, index) => ({ name, kind: dateEvidence[index] ? 'date' : kind })),
    decimal: hints.requested ?? provenMark ?? (isMarkAssumed ? defaultMark : undefined),
    dateOrder,
  };
}

function buildColumn(
  column: ColumnProfile,
  kind: InferredKind | undefined,
  hints: DecimalMarkHints,
  diagnostics: Diagnostics,
): ColumnData {
  const { name, requestedKind, words, numberCellCount, wordCellCount } = column;
  const { remarks, locateRow } = diagnostics;
  if (isNumberKind(kind)) {
    const numbers = buildNumberColumn(column, hints, diagnostics);
    if (!requestedKind && kind !== 'identifier') reportDayNumbers(name, numbers.values, diagnostics);
    return { ...numbers, isIdentifier: kind === 'number' ? undefined : kind === 'identifier' };
  }
  const categories = buildCategoryColumn(column, diagnostics);
  if (kind === 'codes') {
    // Prefers a label that a number would not preserve.
    const examples = categories.labels.filter((label) => /^0\d|,|\.\d*0$/.test(label));
    const example = (examples.length > 0 ? examples : categories.labels).reduce((first, label) =>
      compareTexts(label, first) < 0 ? label : first,
    );
    remarks.push(createCodeColumnRemark(name, example));
  } else if (words[0] && !requestedKind && numberCellCount > wordCellCount) {
    const word = words.find(containsNumber) ?? words[0];
    remarks.push(createMixedColumnRemark(name, wordCellCount, word.text, locateRow(word.firstRow)));
  }
  return categories;
}
