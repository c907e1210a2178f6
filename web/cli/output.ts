import { escapeBidiControls, isolateRuns, stripBidiControls } from '../i18n/user-text.ts';
import messages from './messages/program.gen.ts';

/**
 * Removes control characters and isolates right-to-left text, which a file could use to alter the terminal's
 * output.
 */
export const sanitizeLine = (text: string): string => isolateRuns(text.replace(/\p{Cc}+/gu, ' '));

export function printLines(lines: string[], notices: readonly string[]): void {
  const noticeLines = notices.length > 0 ? ['', ...notices.map((notice) => messages.notice({ notice }))] : [];
  process.stdout.write(`${[...lines, ...noticeLines].map(sanitizeLine).join('\n')}\n`);
}

export function printJson(value: object): void {
  process.stdout.write(`${escapeBidiControls(JSON.stringify(value))}\n`);
}

export function alignColumns(cells: string[][]): string[] {
  const rows = cells.map((row) => row.map(stripBidiControls));
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
