import type { View } from '../../framework/address.ts';

/** The step to share, and the site that hosts it. */
export interface ShareTarget {
  /** The address of the site's page. */
  site: URL;
  lab: string;
  step: string;
  view: View;
  query: string;
  /** For a page that cannot resize its frames. The frame scrolls if the content is taller. */
  height: number;
  title: string;
  /** The text of the fallback link, for when a site strips scripts and frames. */
  linkText: string;
}

const escapeHtml = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

export const createLinkUrl = ({ site, lab, step, query }: ShareTarget): string =>
  new URL(`#/${lab}/${step}?${query}`, site).href;

const createAnchor = (target: ShareTarget) =>
  `<a href="${escapeHtml(createLinkUrl(target))}">${escapeHtml(target.linkText)}</a>`;

export function createTagSnippet(target: ShareTarget): string {
  const { site, lab, step, view, query } = target;
  return `<script src="${escapeHtml(new URL('biaslab.js', site).href)}" async></script>
<bias-lab lab="${lab}" step="${step}" view="${view}" state="${escapeHtml(query)}">${createAnchor(target)}</bias-lab>`;
}

export function createIframeSnippet(target: ShareTarget): string {
  const { site, lab, step, view, query, title, height } = target;
  const { href } = new URL(`embed.html#/${lab}/${step}?view=${view}&${query}`, site);
  return `<iframe src="${escapeHtml(href)}" title="${escapeHtml(title)}" width="100%" height="${height}" loading="lazy" style="border: 0"></iframe>
<p>${createAnchor(target)}</p>`;
}
