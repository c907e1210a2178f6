/** Decodes base64 and then zlib. Reading the result fails if the checksum is wrong. */
export function inflateBase64(base64: string): Response {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')));
}
