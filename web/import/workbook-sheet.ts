import { createCellCountError } from './diagnostics/file.ts';
import { MAX_CELL_LENGTH, MAX_CELLS } from './limits.ts';
import type { ProgressListener } from './progress.ts';
import type { Cell, DecimalMark } from './types.ts';
import {
  type CellFormat,
  convertDaysToHours,
  convertIsoDate,
  GENERAL_FORMAT,
  roundToSpreadsheetPrecision,
} from './workbook-formats.ts';
import type { Workbook } from './workbook-parts.ts';
import { type Attributes, decodeCellText, isTrue, RichTextBuilder, visitXml } from './workbook-xml.ts';

export interface SheetRow {
  line: number;
  /** Sparse, and ends with a non-empty cell. */
  values: Cell[];
  isHidden: boolean;
  /** The address of a formula in this row that has no stored result. */
  uncalculatedCell?: string;
  /** True if a merged range continues into this row from the previous one. */
  continuesMerge?: boolean;
  /** True if the row's only value is merged across most columns. */
  isMergedAcross?: boolean;
}

export interface Sheet {
  /** By row number, ascending. Empty rows are absent unless they are hidden. */
  rows: Map<number, SheetRow>;
  filledCellCount: number;
  /** References such as A2:A21. */
  mergedRanges: string[];
  /** Inclusive ranges of column indices. */
  hiddenColumns: [first: number, last: number][];
  /** Indices of the columns whose durations were converted to hours. */
  durationColumns: Set<number>;
  /** The address of the first cell that exceeds MAX_CELL_LENGTH. */
  overlongCell?: string;
}

const ROWS_PER_REPORT = 4096;
const MAX_SHEET_ROWS = 1_048_576;
const MAX_SHEET_COLUMNS = 16_384;
const LETTER_A = 65;

/** The column index of a reference: 0 for A7, 26 for AA7. */
export function parseColumnIndex(reference: string): number {
  let number = 0;
  for (let index = 0; reference.charCodeAt(index) >= LETTER_A; index++)
    number = number * 26 + reference.charCodeAt(index) - LETTER_A + 1;
  return number - 1;
}

export const formatColumnIndex = (index: number): string =>
  (index < 26 ? '' : formatColumnIndex(Math.floor(index / 26) - 1)) +
  String.fromCharCode(LETTER_A + (index % 26));

/** Parses one worksheet part. `decimalMark` is used where a number becomes text, as a percentage does. */
export function parseSheet(
  xml: string,
  workbook: Workbook,
  decimalMark: DecimalMark,
  reportProgress: ProgressListener,
): Sheet {
  const rowCount = xml.match(/<(?:\w+:)?row[ >]/g)?.length ?? 0;
  const parser = new SheetParser(workbook, decimalMark, (parsedCount) =>
    reportProgress(parsedCount / rowCount),
  );
  visitXml(xml, parser);
  return parser.finishSheet();
}

class SheetParser {
  private readonly sheet: Sheet = {
    rows: new Map(),
    filledCellCount: 0,
    mergedRanges: [],
    hiddenColumns: [],
    durationColumns: new Set(),
  };
  private row: SheetRow = { line: 0, values: [], isHidden: false };
  private parsedRowCount = 0;
  private spannedCellCount = 0;
  private columnIndex = -1;
  private attributes: Attributes = {};
  private storedValue = '';
  private hasFormula = false;
  private readonly inlineText = new RichTextBuilder();
  /** By column, the rows whose formula stores 0; null once a formula in the column stores another result. */
  private readonly zeroFormulas = new Map<number, SheetRow[] | null>();
  private readonly timeCells: [row: SheetRow, columnIndex: number, days: number][] = [];

  constructor(
    private readonly workbook: Workbook,
    private readonly decimalMark: DecimalMark,
    private readonly reportRows: (parsedRowCount: number) => void,
  ) {}

  openElement(name: string, getAttributes: () => Attributes): void {
    if (name === 'c') this.startCell(getAttributes());
    else if (name === 'f') this.hasFormula = true;
    else if (name === 'row') this.startRow(getAttributes());
    else if (name === 'mergeCell') this.sheet.mergedRanges.push(getAttributes().ref ?? '');
    else if (name === 'col') {
      const { min, max, hidden, width } = getAttributes();
      if (isTrue(hidden) || Number(width) === 0)
        this.sheet.hiddenColumns.push([Number(min) - 1, Number(max) - 1]);
    } else this.inlineText.openElement(name);
  }

  closeElement(name: string, text: string): void {
    if (name === 'v') this.storedValue = text;
    else if (name === 'c') this.endCell();
    else if (name === 'row') this.endRow();
    else this.inlineText.closeElement(name, text);
  }

  finishSheet(): Sheet {
    for (const [columnIndex, rows] of this.zeroFormulas)
      for (const row of rows ?? []) row.uncalculatedCell ??= formatColumnIndex(columnIndex) + row.line;
    // Excel formats a typed 20:00 as a time and 37:30 as a duration, so one column often has both.
    for (const [row, columnIndex, days] of this.timeCells)
      if (this.sheet.durationColumns.has(columnIndex)) row.values[columnIndex] = convertDaysToHours(days);
    return this.sheet;
  }

  /** A row or cell without a reference follows the previous one. */
  private startRow({ r, hidden, ht }: Attributes): void {
    const line = r === undefined ? this.row.line + 1 : Number(r);
    if (!(Number.isInteger(line) && line > this.row.line && line <= MAX_SHEET_ROWS))
      throw new RangeError(`Row number ${r} is out of order or out of range.`);
    this.row = { line, values: [], isHidden: isTrue(hidden) || Number(ht) === 0 };
    this.columnIndex = -1;
  }

  private endRow(): void {
    const { row } = this;
    if (row.values.length > 0 || row.isHidden || row.uncalculatedCell) this.sheet.rows.set(row.line, row);
    this.spannedCellCount += row.values.length;
    if (this.spannedCellCount > MAX_CELLS) throw createCellCountError(MAX_CELLS);
    if (++this.parsedRowCount % ROWS_PER_REPORT === 0) this.reportRows(this.parsedRowCount);
  }

  private startCell(attributes: Attributes): void {
    this.columnIndex = attributes.r === undefined ? this.columnIndex + 1 : parseColumnIndex(attributes.r);
    if (this.columnIndex < 0 || this.columnIndex >= MAX_SHEET_COLUMNS)
      throw new RangeError(`Cell reference ${attributes.r} is out of range.`);
    this.attributes = attributes;
    this.storedValue = '';
    this.hasFormula = false;
  }

  private endCell(): void {
    if (this.hasFormula) this.checkFormulaResult();
    const value = this.convertCell();
    if (value === '') return;
    if (typeof value === 'string' && value.length > MAX_CELL_LENGTH)
      this.sheet.overlongCell ??= this.getAddress();
    this.row.values[this.columnIndex] = value;
    this.sheet.filledCellCount++;
  }

  private getAddress(): string {
    return formatColumnIndex(this.columnIndex) + this.row.line;
  }

  private checkFormulaResult(): void {
    const { storedValue, columnIndex, zeroFormulas } = this;
    // A formula of type `str` can evaluate to the empty string.
    if (storedValue === '' && this.attributes.t !== 'str') this.row.uncalculatedCell ??= this.getAddress();
    else if (this.workbook.isCalculated) return;
    else if (Number(storedValue) !== 0) zeroFormulas.set(columnIndex, null);
    else if (zeroFormulas.has(columnIndex)) zeroFormulas.get(columnIndex)?.push(this.row);
    else zeroFormulas.set(columnIndex, [this.row]);
  }

  private convertCell(): number | string {
    const { storedValue, workbook } = this;
    const { t: type = 'n', s: style = 0 } = this.attributes;
    if (type === 'inlineStr') return this.inlineText.flushText() || storedValue;
    if (storedValue === '') return '';
    if (type === 's') {
      const text = workbook.sharedStrings[Number(storedValue)];
      if (text === undefined) throw new RangeError(`Shared string ${storedValue} does not exist.`);
      return text;
    }
    if (type === 'b') return isTrue(storedValue) ? 'TRUE' : 'FALSE';
    if (type !== 'n' && type !== 'd') return decodeCellText(storedValue);

    const format = workbook.formats[Number(style)] ?? GENERAL_FORMAT;
    if (format.kind === 'duration') this.sheet.durationColumns.add(this.columnIndex);
    return type === 'd' ? convertIsoDate(storedValue, format) : this.convertNumber(format);
  }

  private convertNumber(format: CellFormat): number | string {
    const { storedValue } = this;
    const value = Number(storedValue);
    if (!Number.isFinite(value)) return storedValue;
    if (format.kind === 'time') this.timeCells.push([this.row, this.columnIndex, value]);
    return format.convertValue(
      storedValue.length > 15 ? roundToSpreadsheetPrecision(value) : value,
      this.decimalMark,
    );
  }
}
