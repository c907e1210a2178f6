import { strFromU8, unzipSync } from 'fflate';
import { createUnsupportedFormatError, createUnzippedSizeError } from './diagnostics/file.ts';
import { MAX_UNZIPPED_BYTES } from './limits.ts';

export const WORKBOOK_PATH = 'xl/workbook.xml';

/** The zip container of a workbook. Paths are case-insensitive, and a part is inflated only when it is read. */
export class WorkbookArchive {
  private readonly entries = new Map<string, { name: string; byteCount: number }>();
  private inflatedByteCount = 0;

  constructor(private readonly bytes: Uint8Array) {
    unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => {
        const path = name.toLowerCase().replaceAll('\\', '/');
        this.entries.set(path, { name, byteCount: Math.max(size, originalSize) });
        return false;
      },
    });
    if (!this.hasPart(WORKBOOK_PATH))
      throw createUnsupportedFormatError(this.hasPart('content.xml') ? 'openDocument' : 'zip');
  }

  hasPart(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  readPart(path: string): string {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw new Error(`The archive has no part ${path}.`);
    // fflate writes no more of a part than its declared size.
    this.inflatedByteCount += entry.byteCount;
    if (this.inflatedByteCount > MAX_UNZIPPED_BYTES)
      throw createUnzippedSizeError(this.inflatedByteCount, MAX_UNZIPPED_BYTES);
    const parts = unzipSync(this.bytes, { filter: ({ name }) => name === entry.name });
    return strFromU8(parts[entry.name] ?? new Uint8Array());
  }
}
