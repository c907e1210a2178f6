import { isMissingNumber } from './missing.ts';
import { getNumber, getText, type Row } from './rows.ts';
import type { DecimalMark } from './types.ts';

/** `all` is a sum under a word that is also a common value. `other` is a minimum, median or the like. */
export type Statistic = 'sum' | 'all' | 'mean' | 'other';

/** A row with a label such as "Total". Whether it is a total depends on its numbers. */
export interface LabeledRow {
  row: Row;
  statistic: Statistic;
  labelIndex: number;
  /** Equal for rows that have the same kind of label in the same column. */
  series: string;
  /** The row's other texts by column index. They name the rows that it would summarise. */
  keys: Map<number, string>;
  /** The "A" of "A Total" or "Total for A". */
  qualifier: string;
  /** By column index. */
  numbers: Map<number, number>;
}

const SUM_WORDS =
  'total general|total général|(?:grand |sub[- ]?|sous-)?total(?:s|e|es)?|totaal|totaux|count|gesamt(?:ergebnis|summe)?|(?:zwischen)?summe|ergebnis';
const NON_LATIN_SUM_WORDS = 'итого|всего|合計|合计|小計|小计|総計|总计';
const ALL_WORDS = 'sum|suma|all|overall|both|everyone|combined';
const MEAN_WORDS = '(?:grand )?(?:average|mean|avg)';

/** Matches any text that contains a label, so one scan can rule out a whole file. */
export const LABEL_WORD = new RegExp(
  `\\b(?:${SUM_WORDS}|${ALL_WORDS}|${MEAN_WORDS})\\b|${NON_LATIN_SUM_WORDS}`,
  'i',
);

const createLabelPattern = (words: string) =>
  new RegExp(`^(?:(?:${words})|(.{1,60}?)[ :-]+(?:${words})|(?:${words})[ :-]+(?:for )?(.{1,60}?)):?$`, 'i');
const LABELS: [Statistic, RegExp][] = [
  ['sum', createLabelPattern(`${SUM_WORDS}|${NON_LATIN_SUM_WORDS}`)],
  ['all', new RegExp(`^(?:${ALL_WORDS}|(?:all|both) \\p{L}+):?$`, 'iu')],
  ['mean', createLabelPattern(MEAN_WORDS)],
];
const OTHER_LABEL = /^(?:min(?:imum)?|max(?:imum)?|median|st(?:d|andard)\.? ?(?:dev\w*)?|sd):?$/i;
/** A row with more texts than this describes a person, not a block of rows. */
const MAX_KEY_COUNT = 4;
const DIGIT_NINE = 57;

/** A label other than a sum that occurs in more rows than this is a category, and is not checked further. */
const MAX_SERIES_LENGTH = 2000;
const MAX_CACHED_TEXTS = 1000;

type Label = Pick<LabeledRow, 'statistic' | 'qualifier' | 'series'>;

function parseLabel(text: string, columnIndex: number): Label | null {
  if (!LABEL_WORD.test(text)) return null;
  for (const [statistic, pattern] of LABELS) {
    const match = pattern.exec(text);
    if (!match) continue;
    const qualifier = match[1] ?? match[2] ?? '';
    const form = qualifier === '' ? text.toLowerCase() : `qualified ${statistic}`;
    return { statistic, qualifier, series: `${columnIndex} ${form}` };
  }
  return null;
}

/** Collects the labelled rows of a table. It sees every row, so it caches what each column's texts mean. */
export class LabeledRowCollector {
  private readonly rows: LabeledRow[] = [];
  private readonly caches: Map<string, Label | null>[] = [];
  private readonly seriesLengths = new Map<string, number>();
  private previous: LabeledRow | undefined;
  private blockStart: LabeledRow | undefined;
  /** Maps the line of a row that continues an outline block, as ",no,110" does "Total,yes,90", to the block's first line. */
  readonly blockStartLines = new Map<number, number>();

  constructor(private readonly decimalMark: DecimalMark) {}

  /** Returns true if `row` is labelled. */
  addRow(row: Row): boolean {
    const label = this.findLabel(row);
    this.previous = label && this.parseRow(row, label);
    if (this.previous) this.rows.push(this.previous);
    this.trackOutlineBlock(row);
    return this.previous !== undefined;
  }

  private trackOutlineBlock(row: Row): void {
    const { previous, blockStart } = this;
    if (previous) {
      const hasLaterKey = [...previous.keys.keys()].some((index) => index > previous.labelIndex);
      this.blockStart = hasLaterKey && previous.qualifier === '' ? previous : undefined;
    } else if (blockStart && getText(row, blockStart.labelIndex) === '')
      this.blockStartLines.set(row.line, blockStart.row.line);
    else this.blockStart = undefined;
  }

  /** `lastLine` declares its row a record, unless that row ends a series of subtotals. */
  listLabeledRows(lastLine: number | undefined): LabeledRow[] {
    return this.rows.filter(
      (labeledRow) =>
        !this.isCategory(labeledRow) &&
        (labeledRow.row.line !== lastLine || this.seriesLengths.get(labeledRow.series) !== 1),
    );
  }

  private isCategory({ series, statistic }: Label): boolean {
    return statistic !== 'sum' && (this.seriesLengths.get(series) ?? 0) > MAX_SERIES_LENGTH;
  }

  private getLabel(row: Row, index: number): Label | null {
    const cell = row.cells[index] ?? '';
    // A label starts or ends with a letter, so comparing character codes rejects blanks and numbers.
    if (
      !(
        cell.charCodeAt(0) > DIGIT_NINE ||
        cell.charCodeAt(cell.length - 1) > DIGIT_NINE ||
        cell.endsWith(' ')
      )
    )
      return null;
    const cache = this.caches[index] ?? new Map<string, Label | null>();
    this.caches[index] = cache;
    let label = cache.get(cell);
    if (label === undefined) {
      label = parseLabel(getText(row, index), index);
      if (cache.size < MAX_CACHED_TEXTS) cache.set(cell, label);
    }
    return label && this.isCategory(label) ? null : label;
  }

  private findLabel(row: Row): (Label & { labelIndex: number }) | undefined {
    // "Max" is a statistic just below another label, and a name elsewhere.
    const labelIndex = this.previous?.labelIndex;
    if (labelIndex !== undefined && OTHER_LABEL.test(getText(row, labelIndex)))
      return { statistic: 'other', qualifier: '', series: 'other', labelIndex };
    for (let index = 0; index < row.cells.length; index++) {
      const label = this.getLabel(row, index);
      if (!label) continue;
      this.seriesLengths.set(label.series, (this.seriesLengths.get(label.series) ?? 0) + 1);
      return { ...label, labelIndex: index };
    }
    return undefined;
  }

  private parseRow(row: Row, label: Label & { labelIndex: number }): LabeledRow | undefined {
    const { statistic, labelIndex } = label;
    const keys = new Map<number, string>();
    const numbers = new Map<number, number>();
    for (const index of row.cells.keys()) {
      const text = getText(row, index);
      if (index === labelIndex || isMissingNumber(text) || this.getLabel(row, index)) continue;
      const value = getNumber(row, index, this.decimalMark);
      if (!Number.isNaN(value)) numbers.set(index, value);
      // A total can precede a key, as in the margin "Total, yes, 140" of a cross table. An average does not.
      else if (index > labelIndex && (statistic === 'mean' || statistic === 'other')) return undefined;
      else if (keys.set(index, text).size > MAX_KEY_COUNT) return undefined;
    }
    return numbers.size > 0 || row.uncalculatedCell ? { row, ...label, keys, numbers } : undefined;
  }
}
