import { createError } from './codes/registry.ts';

/** Downloads one of the site's assets. */
export async function fetchBytes(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw createError('downloadFailed', url.slice(url.lastIndexOf('/') + 1));
  return new Uint8Array(await response.arrayBuffer());
}
