import {
  createRaggedRowError,
  createTruncatedCellError,
  createTruncatedRowError,
} from './diagnostics/rows.ts';
import {
  classifyFootnotes,
  isUnlikeRecords,
  mayBeFootnote,
  mayBeWideFootnote,
  type RowClass,
} from './footnotes.ts';
import type { Layout } from './layout.ts';
import { TableProfile } from './profile.ts';
import type { Row } from './rows.ts';
import { endsLikeOtherRows, findUntruncatedValue, isMisaligned } from './short-rows.ts';
import type { TableScan } from './total-blocks.ts';
import { LabeledRowCollector } from './total-labels.ts';
import { findTotals, type Totals } from './totals.ts';
import type { DecimalMark } from './types.ts';

/** How many of the last rows are checked for notes that fill most columns. */
const RECENT_ROW_COUNT = 16;

export interface ReviewContext {
  layout: Layout;
  decimalMark: DecimalMark;
  /** False if no cell can be a total's label. */
  mayHaveLabels: boolean;
  lastLine: number | undefined;
  /** Scans the non-empty rows below the header again. */
  forEachRow(visitRow: (row: Row) => void): void;
}

/** The rows that are not plain records. */
export interface Review extends Totals {
  /** The first line of the rows that follow the last sure record. */
  firstTrailingLine: number;
}

/** Notes irregular rows during the main scan. Only a table that has some is scanned again to classify them. */
export class RowReviewer {
  private readonly scan: TableScan;
  private readonly sampleProfile: TableProfile;
  private profile: TableProfile | undefined;
  private readonly labeledRows: LabeledRowCollector;
  private readonly shortRowCounts = new Map<number, number>();
  /** The final run of possible totals and notes. */
  private trailingRows: { row: Row; isLabeled: boolean; followsBlank: boolean }[] = [];
  /** Possible section headings and notes, anywhere in the table. */
  private readonly sparseRows: Row[] = [];
  /** A ring buffer, indexed by `rowCount`. */
  private readonly recentRows: Row[] = [];
  private rowCount = 0;
  private lastDetachedLine = Number.POSITIVE_INFINITY;
  private lastRow: Row | undefined;

  constructor(private readonly context: ReviewContext) {
    const { layout, decimalMark, forEachRow } = context;
    this.scan = { width: layout.namedWidth, decimalMark, forEachRow };
    this.labeledRows = new LabeledRowCollector(decimalMark);
    this.sampleProfile = new TableProfile(layout.namedWidth, decimalMark);
    for (const row of layout.sampleRecords) this.sampleProfile.addRow(row);
  }

  /** Returns false if `row` may be part of a footer. */
  observeRow(row: Row, followsBlank: boolean): boolean {
    const width = row.cells.length;
    if (width < this.scan.width) this.shortRowCounts.set(width, (this.shortRowCounts.get(width) ?? 0) + 1);
    this.lastRow = row;
    this.recentRows[this.rowCount++ % RECENT_ROW_COUNT] = row;
    if (followsBlank) this.lastDetachedLine = row.line;
    const isLabeled = this.context.mayHaveLabels && this.labeledRows.addRow(row);
    const mayBeFooter = isLabeled || mayBeFootnote(row, this.sampleProfile);
    if (mayBeFooter) this.trailingRows.push({ row, isLabeled, followsBlank });
    else if (this.trailingRows.length > 0) this.trailingRows = [];
    if (mayBeFooter && !isLabeled && width >= this.scan.width && isUnlikeRecords(row, this.sampleProfile))
      this.sparseRows.push(row);
    return !mayBeFooter;
  }

  /** Throws if a row is misaligned or truncated. */
  finishReview(): Review {
    const { layout, lastLine } = this.context;
    const firstTrailingLine = this.trailingRows[0]?.row.line ?? Number.POSITIVE_INFINITY;
    const labeledRows = this.labeledRows.listLabeledRows(lastLine);
    const totals: Totals =
      labeledRows.length > 0
        ? findTotals(labeledRows, this.scan, firstTrailingLine, layout.firstRow)
        : { classes: new Map(), outlineColumns: [] };
    const { classes } = totals;
    if (layout.ambiguousSubheading) classes.set(layout.ambiguousSubheading.line, 'ambiguous');
    if (lastLine !== this.lastRow?.line) {
      this.classifyTrailingRows(classes);
      this.checkLastRow(classes);
      this.classifyRecentRows(classes);
    }
    for (const row of this.sparseRows)
      if (row.line !== lastLine && !classes.has(row.line) && isUnlikeRecords(row, this.getProfile()))
        classes.set(row.line, 'ambiguous');
    for (const [line, startLine] of this.labeledRows.blockStartLines)
      if (line !== lastLine && classes.has(startLine) && !classes.has(line)) classes.set(line, 'ambiguous');
    this.checkShortRows(classes);
    return { ...totals, firstTrailingLine };
  }

  private getProfile(): TableProfile {
    if (this.profile) return this.profile;
    const profile = new TableProfile(this.scan.width, this.scan.decimalMark);
    this.scan.forEachRow((row) => profile.addRow(row));
    this.profile = profile;
    return profile;
  }

  private classifyTrailingRows(classes: Map<number, RowClass>): void {
    const lastRecordIndex = this.trailingRows.findLastIndex(
      ({ row, isLabeled }) => isLabeled && !classes.has(row.line),
    );
    const footer = this.trailingRows.slice(lastRecordIndex + 1);
    const notes = footer.filter(({ isLabeled }) => !isLabeled).map(({ row }) => row);
    const firstDetachedRow = footer.find(({ isLabeled, followsBlank }) => isLabeled || followsBlank);
    const noteClasses = classifyFootnotes(notes, firstDetachedRow?.row.line ?? Number.POSITIVE_INFINITY, () =>
      this.getProfile(),
    );
    for (const [index, { line }] of notes.entries()) {
      const rowClass = noteClasses[index] ?? 'record';
      if (rowClass !== 'record') classes.set(line, rowClass);
    }
  }

  private classifyRecentRows(classes: Map<number, RowClass>): void {
    const rows = [...this.recentRows].sort((a, b) => b.line - a.line);
    const isBlockAtEnd = rows.some(({ line }) => line === this.lastDetachedLine);
    for (const row of rows.filter(({ line }) => !classes.has(line))) {
      const isDetached = isBlockAtEnd && row.line >= this.lastDetachedLine;
      if (!mayBeWideFootnote(row, isDetached, this.sampleProfile)) return;
      if (!mayBeWideFootnote(row, isDetached, this.getProfile())) return;
      classes.set(row.line, 'ambiguous');
    }
  }

  private checkLastRow(classes: Map<number, RowClass>): void {
    const row = this.lastRow;
    if (!row?.isUnterminated || classes.get(row.line) === 'summary') return;
    const { width } = this.scan;
    if (row.cells.length < width && !endsLikeOtherRows(row, this.getProfile(), this.shortRowCounts))
      throw createTruncatedRowError(row.line, row.cells.length, width);
    const fullText =
      findUntruncatedValue(row, this.sampleProfile) && findUntruncatedValue(row, this.getProfile());
    if (fullText) throw createTruncatedCellError(row.line, row.cells.at(-1) ?? '', fullText);
  }

  private checkShortRows(classes: Map<number, RowClass>): void {
    const { width } = this.scan;
    const { shortRowCounts } = this;
    const shortFooterCount = this.trailingRows.filter(
      ({ row }) => row.cells.length < width && classes.has(row.line),
    ).length;
    if ([...shortRowCounts.values()].reduce((sum, count) => sum + count, 0) === shortFooterCount) return;
    const profile = this.getProfile();
    this.scan.forEachRow((row) => {
      if (row.cells.length < width && !classes.has(row.line) && isMisaligned(row, profile, shortRowCounts))
        throw createRaggedRowError({ unit: 'line', line: row.line }, row.cells.length, width);
    });
  }
}
