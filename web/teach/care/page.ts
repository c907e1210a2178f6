import { html } from 'lit';
import { renderBulletList, renderDefinitionList } from '../lists.ts';
import messages from '../messages/care.gen.ts';
import type { Page } from '../page.ts';

const renderAdvice = (entries: Record<string, { title: string; advice: string }>) =>
  renderDefinitionList(Object.values(entries).map(({ title, advice }) => [title, advice]));

export const createCarePage = (): Page => ({
  title: messages.title,
  body: html`<p class="standfirst">${messages.introduction}</p>
    <section class="care"><h2>${messages.headings.essentials}</h2>${renderBulletList(messages.essentials)}</section>
    <h2>${messages.headings.topics}</h2>
    ${renderAdvice(messages.topics)}
    <h2>${messages.headings.remarks}</h2>
    ${renderAdvice(messages.remarks)}`,
});
