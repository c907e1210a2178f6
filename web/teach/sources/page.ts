import { html } from 'lit';
import { renderCitation } from '../../framework/text.ts';
import type { Text } from '../../i18n/rich-text.ts';
import { renderDefinitionList } from '../lists.ts';
import messages from '../messages/sources.gen.ts';
import type { Page } from '../page.ts';
import { SOURCE_URLS } from './urls.ts';

interface Source {
  name: string;
  /** What the labs use it for. */
  usage: string;
  /** Whether the original or a secondary source was read. */
  provenance: string;
}

function renderSource([id, { name, usage, provenance }]: [string, Source]): [Text, Text] {
  const url = SOURCE_URLS[id];
  return [url ? renderCitation(name, url) : name, html`${usage} <small>${provenance}</small>`];
}

export const createSourcesPage = (): Page => ({
  title: messages.title,
  body: html`<p class="standfirst">${messages.introduction}</p>
    ${Object.values(messages.sections).map(
      ({ title, sources }) => html`<h2>${title}</h2>
        <div class="sources">${renderDefinitionList(Object.entries<Source>(sources).map(renderSource))}</div>`,
    )}`,
});
