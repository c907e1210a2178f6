import type { Command } from 'commander';
import { formatUngrouped } from '../i18n/number-format.ts';
import { addFileCommand, type FileOptions, openFile } from './input.ts';
import messages from './messages/describe.gen.ts';
import { alignColumns, printJson, printLines } from './output.ts';

export function addDescribeCommand(program: Command): void {
  addFileCommand(program, 'describe', messages.description).action(
    async (path: string, options: FileOptions) => {
      const { table } = await openFile(path, options);
      if (options.json) return printJson(table);

      const { headings } = messages;
      const rows = table.columns.map(({ name, kind, isDate, missing, mean }) => [
        name,
        messages.kinds[isDate ? 'date' : kind],
        formatUngrouped(missing),
        mean === undefined ? '' : formatUngrouped(Number(mean.toPrecision(6))),
      ]);
      printLines(
        [
          messages.size({ rowCount: table.rows, columnCount: table.columns.length }),
          '',
          ...alignColumns([[headings.column, headings.kind, headings.missing, headings.mean], ...rows]),
        ],
        table.notices,
      );
    },
  );
}
