import { html } from 'lit';
import { renderDefinitionList } from '../lists.ts';
import messages from '../messages/glossary.gen.ts';
import terms from '../messages/terms.gen.ts';
import type { Page } from '../page.ts';

export const createGlossaryPage = (): Page => ({
  title: messages.title,
  body: html`<p class="standfirst">${messages.introduction}</p>
    ${renderDefinitionList(Object.values(terms).map(({ name, meaning }) => [name, meaning]))}`,
});
