import { inferNotation } from './notation.ts';
import { findFractionMark, parsePlainNumber, ZERO } from './plain-number.ts';
import { normalizeText } from './spelling.ts';
import type { DecimalMark } from './types.ts';

/** One distinct text of a column. */
export interface Entry {
  text: string;
  /** The text before `normalizeText`. */
  sourceText: string;
  code: number;
  count: number;
  firstRow: number;
}

/** The code of a row whose value is in `numbers`. */
export const PLAIN = 0;
/** The same for a number that was written in the column's usual notation, such as $1,200. */
const NOTATED = -1;

const RECENT_SLOT_COUNT = 128;
/** After this many distinct texts, a column of formatted numbers parses further cells without storing their text. */
const NOTATION_SAMPLE_SIZE = 10_000;

/**
 * A column whose kind is not yet known. Plain numbers are stored as they arrive and every other text is
 * stored once, so a large file never has a string for each cell in memory.
 */
export class RawColumn {
  readonly numbers: Float64Array;
  readonly codes: Int32Array;
  readonly entries: Entry[] = [];
  private readonly entryByText = new Map<string, Entry>();
  /** The decimal places of numbers such as 2.50, which would not print back as they were written. */
  private readonly paddedDecimals: Uint8Array;
  /** Fractions stay text until one shows the decimal mark. That one remains an entry, as the evidence. */
  private mark: DecimalMark | undefined;
  private markCode = -1;
  /** The last entry for each constant-time hash. A `Map` would hash every character of every cell. */
  private readonly recentEntries = new Array<Entry | undefined>(RECENT_SLOT_COUNT).fill(undefined);
  private parseNotated: ((text: string) => number) | undefined;
  hasPaddedNumbers = false;
  rowCount = 0;

  constructor(
    capacity: number,
    readonly keepAsText: boolean,
  ) {
    this.numbers = new Float64Array(capacity);
    this.codes = new Int32Array(capacity);
    this.paddedDecimals = new Uint8Array(capacity);
  }

  addNumber(value: number): void {
    if (this.keepAsText || !Number.isFinite(value)) this.addEntry(String(value));
    else this.numbers[this.rowCount++] = value;
  }

  addText(text: string): void {
    const value = this.keepAsText ? Number.NaN : parsePlainNumber(text, this.markCode);
    if (Number.isNaN(value)) {
      if (this.parseNotated) this.addNotated(text, this.parseNotated(text));
      else this.addEntry(text);
      return;
    }
    if (this.mark && text.charCodeAt(text.length - 1) === ZERO) {
      const markIndex = text.indexOf(this.mark);
      if (markIndex >= 0) {
        this.paddedDecimals[this.rowCount] = text.length - markIndex - 1;
        this.hasPaddedNumbers = true;
      }
    }
    this.numbers[this.rowCount++] = value;
  }

  /** Frees the index of entries, which only adding rows needs. */
  releaseIndex(): void {
    this.entryByText.clear();
  }

  isBlank(): boolean {
    return countCells(this.entries.filter((entry) => entry.text === '')) === this.rowCount;
  }

  /** Whether `predicate` holds for every value in `numbers`. It sees no entry. */
  isEveryNumber(predicate: (value: number, row: number) => boolean): boolean {
    for (let row = 0; row < this.rowCount; row++) {
      if ((this.codes[row] ?? PLAIN) <= PLAIN && !predicate(this.numbers[row] ?? 0, row)) return false;
    }
    return true;
  }

  /** The number of distinct values among `numbers` and `otherValues`. */
  countDistinctNumbers(otherValues: number[] = []): number {
    const sortedValues = new Float64Array(this.rowCount);
    sortedValues.set(otherValues);
    let { length } = otherValues;
    this.isEveryNumber((value) => {
      sortedValues[length++] = value;
      return true;
    });
    return sortedValues
      .subarray(0, length)
      .sort()
      .reduce((count, value, index) => count + Number(value !== sortedValues[index - 1]), 0);
  }

  /** The distinct values in `numbers`, as written. Undefined if there are more than `limit`. */
  listNumberTexts(limit: number): string[] | undefined {
    const texts: string[] = [];
    const seenByPadding: Set<number>[] = [];
    const isComplete = this.isEveryNumber((value, row) => {
      const padding = this.paddedDecimals[row] ?? 0;
      const seenValues = seenByPadding[padding] ?? new Set();
      seenByPadding[padding] = seenValues;
      if (!seenValues.has(value)) {
        seenValues.add(value);
        texts.push(this.formatNumber(row));
      }
      return texts.length <= limit;
    });
    return isComplete ? texts : undefined;
  }

  /** The number of values in `numbers` that were written as `text`. */
  countNumberText(text: string): number {
    const expectedValue = Number(text);
    let count = 0;
    this.isEveryNumber((value, row) => {
      if (value === expectedValue && this.formatNumber(row) === text) count++;
      return true;
    });
    return count;
  }

  /** Turns the values in `numbers` that satisfy `predicate`, by default all, into entries as they were written. */
  convertToText(predicate: (value: number) => boolean = () => true): void {
    this.isEveryNumber((value, row) => {
      if (predicate(value)) this.setEntry(row, this.formatNumber(row));
      return true;
    });
  }

  /** Fills `numbers` in the rows that hold an entry, from `valueByCode`, and returns it. */
  resolveNumbers(valueByCode: Float64Array): Float64Array {
    for (let row = 0; row < this.rowCount; row++) {
      const code = this.codes[row] ?? PLAIN;
      if (code > PLAIN) this.numbers[row] = valueByCode[code] ?? Number.NaN;
    }
    return this.numbers.subarray(0, this.rowCount);
  }

  private formatNumber(row: number): string {
    const [value = 0, decimals] = [this.numbers[row], this.paddedDecimals[row]];
    return (decimals ? value.toFixed(decimals) : String(value)).replace('.', this.mark ?? '.');
  }

  private addNotated(text: string, value: number): void {
    if (Number.isNaN(value)) {
      this.addEntry(text);
      return;
    }
    this.codes[this.rowCount] = NOTATED;
    this.numbers[this.rowCount++] = value;
  }

  private addEntry(text: string): void {
    this.setEntry(this.rowCount++, text);
  }

  private setEntry(row: number, text: string): void {
    const { length } = text;
    const slot =
      length &&
      (length * 37 + text.charCodeAt(length >> 1) * 11 + text.charCodeAt(length - 1)) % RECENT_SLOT_COUNT;
    let entry = this.recentEntries[slot];
    if (entry === undefined || entry.sourceText !== text) {
      entry = this.entryByText.get(text) ?? this.createEntry(row, text);
      this.recentEntries[slot] = entry;
    }
    entry.count++;
    this.codes[row] = entry.code;
  }

  private createEntry(firstRow: number, sourceText: string): Entry {
    const entry = {
      text: normalizeText(sourceText),
      sourceText,
      code: this.entries.length + 1,
      count: 0,
      firstRow,
    };
    this.entries.push(entry);
    this.entryByText.set(sourceText, entry);
    this.mark ??= findFractionMark(entry.text);
    this.markCode = this.mark?.charCodeAt(0) ?? -1;
    if (entry.code === NOTATION_SAMPLE_SIZE && !this.keepAsText)
      this.parseNotated = inferNotation(this.entries.map(({ text }) => text));
    return entry;
  }
}

export function countCells(entries: Entry[]): number {
  return entries.reduce((sum, entry) => sum + entry.count, 0);
}
