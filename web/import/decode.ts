import { analyse } from 'chardet';
import {
  createDetectedEncodingRemark,
  createUnknownEncodingError,
  createWrongEncodingError,
} from './diagnostics/file.ts';
import { createInvalidOptionError } from './diagnostics/request.ts';
import { checkBinaryFormat, checkTextFormat } from './formats.ts';
import type { Understanding } from './types.ts';

const CONTEXT_BYTES = 512;
const SAMPLE_BYTES = 8192;
/** chardet's confidence in UTF-8 for a sample that has no multi-byte sequence. */
const NO_EVIDENCE = 10;
/**
 * What text in another encoding becomes in Windows-1252: C1 controls, "Ã©", runs without an ASCII character, or
 * Mac Roman's accented letters as capitals and symbols inside a word ("DŽcision").
 */
const MOJIBAKE = /[\x80-\x9f]|Ã[\xa1-\xbf]|[^\0-\x7f]{4}|[a-z][ŽŠŒŸ]|[A-Za-z][ŽŠŒŸ‡ˆ‰][a-z]/;

/** Returns the file's text, with line ends normalised to \n. */
export function decodeText(
  bytes: Uint8Array,
  requestedEncoding: string | undefined,
  understanding: Understanding,
): string {
  checkBinaryFormat(bytes);
  let decoder: TextDecoder;
  let text: string;
  try {
    decoder = new TextDecoder(requestedEncoding ?? detectEncoding(bytes), { fatal: true });
    text = decoder.decode(bytes);
  } catch (error) {
    if (requestedEncoding === undefined) throw createUnknownEncodingError();
    throw error instanceof RangeError
      ? createInvalidOptionError('encoding', requestedEncoding)
      : createWrongEncodingError(requestedEncoding);
  }
  checkTextFormat(text);
  const { encoding } = decoder;
  if (requestedEncoding === undefined && !encoding.startsWith('utf')) {
    if (encoding === 'windows-1252' && MOJIBAKE.test(text)) throw createUnknownEncodingError();
    understanding.remarks.push(createDetectedEncodingRemark(encoding));
  }
  understanding.encoding = encoding;
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** chardet scores UTF-8 by byte structure, which is proof, and code pages by letter frequency, which is not. */
function detectEncoding(bytes: Uint8Array): string | undefined {
  const matches = analyse(getSample(bytes));
  const isUtf8 = matches.some(
    ({ name, confidence }) => (name === 'UTF-8' || name === 'ASCII') && confidence > NO_EVIDENCE,
  );
  return isUtf8 ? 'utf-8' : matches[0]?.name;
}

/** chardet takes over 100 ms per megabyte, so it gets the region around the first non-ASCII byte. */
function getSample(bytes: Uint8Array): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const lastWordOffset = bytes.length - 4;
  let offset = 0;
  while (offset <= lastWordOffset && (view.getUint32(offset) & 0x80808080) === 0) offset += 4;
  return bytes.subarray(Math.max(0, offset - CONTEXT_BYTES), offset + SAMPLE_BYTES);
}
