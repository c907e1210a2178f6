import {
  createBinaryDataError,
  createUnsupportedFormatError,
  type UnsupportedFormat,
} from './diagnostics/file.ts';

// Detects formats that are often saved with a table's extension, so that the error can name the format.

const SIGNATURES: [string, UnsupportedFormat][] = [
  ['\xd0\xcf\x11\xe0', 'oldOffice'],
  ['\x1f\x8b', 'gzip'],
  ['%PDF-', 'pdf'],
  ['\x89PNG', 'picture'],
  ['\xff\xd8\xff', 'picture'],
];
const PREFIX_LENGTH = 8192;

const hasSignature = (bytes: Uint8Array, signature: string) =>
  String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;

export const isZip = (bytes: Uint8Array) =>
  hasSignature(bytes, 'PK\x03\x04') || hasSignature(bytes, 'PK\x05\x06');

export function checkBinaryFormat(bytes: Uint8Array): void {
  const [, format] = SIGNATURES.find(([signature]) => hasSignature(bytes, signature)) ?? [];
  if (format) throw createUnsupportedFormatError(format);
}

export function checkTextFormat(text: string): void {
  const prefix = text.slice(0, PREFIX_LENGTH);
  const controlCount = prefix.match(/[^\P{Cc}\t\n\r\x80-\x9f]/gu)?.length ?? 0;
  if (controlCount > 2 && controlCount > prefix.length / 50) throw createBinaryDataError();
  if (/^\s*<(?:!doctype|html|\?xml|table)\b/i.test(prefix)) throw createUnsupportedFormatError('markup');
  if (/^\s*(?:\[\s*)?\{\s*"[^"]*"\s*:|^\s*\[\s*\[/.test(prefix)) throw createUnsupportedFormatError('json');
}
