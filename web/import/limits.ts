import { createFileSizeError } from './diagnostics/request.ts';

/** Below the longest string that every JavaScript engine can hold. */
const MAX_BYTES = 400_000_000;
export const MAX_UNZIPPED_BYTES = 150_000_000;
/** Excel's limit. */
export const MAX_CELL_LENGTH = 32_767;
export const MAX_COLUMNS = 1000;
export const MAX_CELLS = 40_000_000;
const MAX_ROWS = 2_000_000;

export function getMaxRowCount(columnCount: number): number {
  return Math.min(MAX_ROWS, Math.floor(MAX_CELLS / columnCount));
}

/** Takes only `byteCount`, so that a file can be rejected before it is loaded. */
export function checkFileSize(byteCount: number): void {
  if (byteCount > MAX_BYTES) throw createFileSizeError(byteCount, MAX_BYTES);
}
