/** The address of the current page, without its query or fragment. */
export const getCurrentSite = (): URL => new URL(location.href.split(/[?#]/)[0] ?? '');

export const isLocalSite = ({ protocol, hostname }: URL): boolean =>
  protocol === 'file:' || ['localhost', '127.0.0.1', '[::1]'].includes(hostname);

/**
 * Parses a typed address of the site. The scheme defaults to HTTPS, and a directory may lack its final slash.
 * Returns undefined if `text` is not an HTTP or HTTPS address.
 */
export function parseSiteAddress(text: string): URL | undefined {
  const [address = ''] = text.trim().split(/[?#]/);
  try {
    const site = new URL(address.includes('://') ? address : `https://${address}`);
    // Chromium percent-encodes a space in a host name, where the URL standard rejects it.
    if (!/^https?:$/.test(site.protocol) || site.username || site.hostname.includes('%')) return undefined;
    if (!/(\/|\.html?)$/.test(site.pathname)) site.pathname += '/';
    return site;
  } catch {
    return undefined;
  }
}
