import { type PackedColumn, packColumn } from './columns.ts';
import { openText } from './csv.ts';
import { BiasLabError } from './error.ts';
import { isZip } from './formats.ts';
import { readGrid } from './grid.ts';
import type { ProgressListener } from './progress.ts';
import type { Problem, ReadOptions, Understanding } from './types.ts';
import { openSheet } from './workbook.ts';

/** An error is returned as data, since structured cloning out of a worker drops its class. */
export type ReadResult = { understanding: Understanding } & (
  | { columns: PackedColumn[] }
  | { problem: Problem }
);

export function createReader(reportProgress: ProgressListener) {
  return {
    /**
     * The format is detected from `bytes`. Each stage writes to `understanding`, so an error keeps the earlier
     * results.
     */
    async readFile(bytes: Uint8Array, options: ReadOptions): Promise<ReadResult> {
      const understanding: Understanding = {
        sheets: [],
        opening: [],
        skipped: [],
        columns: [],
        firstRows: [],
        remarks: [],
      };
      try {
        const grid = isZip(bytes)
          ? openSheet(bytes, options, understanding, reportProgress)
          : openText(bytes, options, understanding, reportProgress);
        return { understanding, columns: readGrid(grid, options, understanding).map(packColumn) };
      } catch (error) {
        if (!(error instanceof BiasLabError)) throw error;
        return {
          understanding,
          problem: { kind: error.kind, message: error.message, option: error.option },
        };
      }
    },
  };
}

export type Reader = ReturnType<typeof createReader>;
