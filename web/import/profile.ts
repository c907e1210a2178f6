import { isMissingNumber } from './missing.ts';
import { getNumber, getText, type Row } from './rows.ts';
import type { DecimalMark } from './types.ts';

const MAX_DISTINCT_TEXTS = 2000;

export const countWords = (text: string) => text.split(/\s+/).length;

/** Whether at most half of the first `width` cells are filled. It runs for every row, so it exits early. */
export function isSparse({ cells }: Row, width: number): boolean {
  let filledCount = 0;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (cell !== '' && cell !== ' ' && ++filledCount > width / 2) return false;
  }
  return width > 1;
}

/** What one column holds. Reference rows are those that are neither short nor sparse. */
export class ColumnProfile {
  /** Frequencies of the non-numeric texts, in all rows and in reference rows. */
  readonly frequencies = new Map<string, { total: number; reference: number }>();
  private textCount = 0;
  private numberCount = 0;
  private referenceNumberCount = 0;
  private min = Number.POSITIVE_INFINITY;
  private max = Number.NEGATIVE_INFINITY;
  maxWordCount = 1;
  /** False if every reference text has a digit, as identifiers such as P17 do. */
  hasDigitlessText = false;

  addNumber(value: number, isReference: boolean): void {
    this.numberCount++;
    if (!isReference) return;
    this.referenceNumberCount++;
    this.min = Math.min(this.min, value);
    this.max = Math.max(this.max, value);
  }

  addText(text: string, isReference: boolean): void {
    this.textCount++;
    let frequency = this.frequencies.get(text);
    if (!frequency) {
      if (this.frequencies.size === MAX_DISTINCT_TEXTS) return;
      frequency = { total: 0, reference: 0 };
      this.frequencies.set(text, frequency);
    }
    frequency.total++;
    if (isReference && frequency.reference++ === 0) {
      this.maxWordCount = Math.max(this.maxWordCount, countWords(text));
      this.hasDigitlessText ||= !/\d/.test(text);
    }
  }

  get isNumeric(): boolean {
    return this.numberCount > this.textCount;
  }

  /** True of names, identifiers, dates and comments, where an unseen text is normal. */
  get isFreeText(): boolean {
    const { size } = this.frequencies;
    return !this.isNumeric && (size > this.textCount / 2 || size === MAX_DISTINCT_TEXTS);
  }

  /** Whether a cell is a value that other rows have, or a number near theirs. `value` is NaN for text. */
  recognizesCell(text: string, value: number): boolean {
    if (Number.isNaN(value)) {
      const { total = 0, reference = 0 } = this.frequencies.get(text) ?? {};
      return reference > 0 || total > 1;
    }
    const { min, max, referenceNumberCount, numberCount } = this;
    if (referenceNumberCount < Math.min(10, Math.max(2, numberCount / 2))) return this.isNumeric;
    const margin = Math.max(max - min, 1);
    return value >= min - margin && value <= max + margin;
  }
}

/** A cell that is neither blank nor a missing-value marker. */
export interface ProfiledCell {
  index: number;
  text: string;
  /** NaN for text. */
  value: number;
  column: ColumnProfile;
}

/** The values of each column, against which an irregular row is checked. */
export class TableProfile {
  readonly columns: ColumnProfile[];

  constructor(
    width: number,
    readonly decimalMark: DecimalMark,
  ) {
    this.columns = Array.from({ length: width }, () => new ColumnProfile());
  }

  addRow(row: Row): void {
    const width = this.columns.length;
    const isReference = row.cells.length >= width && !isSparse(row, width);
    for (const { text, value, column } of this.getCells(row)) {
      if (Number.isNaN(value)) column.addText(text, isReference);
      else column.addNumber(value, isReference);
    }
  }

  getCells(row: Row): ProfiledCell[] {
    const cells: ProfiledCell[] = [];
    for (const [index, column] of this.columns.entries()) {
      const text = getText(row, index);
      if (text === '') continue;
      const value = getNumber(row, index, this.decimalMark);
      if (!Number.isNaN(value) || !isMissingNumber(text)) cells.push({ index, text, value, column });
    }
    return cells;
  }

  recognizesAnyCell(row: Row): boolean {
    return this.getCells(row).some(({ text, value, column }) => column.recognizesCell(text, value));
  }
}
