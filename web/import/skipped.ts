import type { LineSet } from './diagnostics/rows.ts';
import { type Row, toLine } from './rows.ts';
import type { SkipReason, Understanding } from './types.ts';

const MAX_LISTED_LINES = 5;

export const createLineSet = (): LineSet => ({ count: 0, lines: [] });

export function addLine(lineSet: LineSet, row: Row): void {
  if (lineSet.count++ < MAX_LISTED_LINES) lineSet.lines.push(toLine(row));
}

/** The lines that are not in the table, by reason. */
export class SkippedLines {
  private readonly byReason = new Map<SkipReason, LineSet>();

  addRow(reason: SkipReason, row: Row): void {
    const lineSet = this.byReason.get(reason) ?? createLineSet();
    this.byReason.set(reason, lineSet);
    addLine(lineSet, row);
  }

  toList(): Understanding['skipped'] {
    return Array.from(this.byReason, ([reason, lineSet]) => ({ reason, ...lineSet }));
  }
}
