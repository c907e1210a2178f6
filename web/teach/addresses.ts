import { html } from 'lit';
import type { Text } from '../i18n/rich-text.ts';

export const createKitAddress = (...path: (string | number)[]): string => ['#/teach', ...path].join('/');

/** All lab links share one second tab, so that the plan or the worksheet stays open. */
export const renderLabLink = (address: string, label: Text) =>
  html`<a class="to-lab" href=${address} target="bias-lab">${label}</a>`;

/** The site's host and path. Empty for a `file:` URL, whose path is invalid on another computer. */
export const getSiteAddress = (): string =>
  location.protocol === 'file:' ? '' : `${location.host}${location.pathname}`;
