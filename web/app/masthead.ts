import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { labs } from '../labs/index.ts';
import icon from './icon.svg?raw';
import messages from './messages/site.gen.ts';

/** On a narrow screen the lab links collapse into a menu, which closes on each new page. */
export function renderMasthead(page: string) {
  const renderLink = (id: string, name: string) =>
    html`<a href="#/${id}" aria-current=${id === page ? 'page' : nothing}>${name}</a>`;
  const links = labs.map(({ id, name }) => renderLink(id, name));
  return html`<header class="masthead">
    <a class="brand" href="#/"><span aria-hidden="true">${unsafeHTML(icon)}</span><span>${messages.name}</span></a>
    <nav aria-label=${messages.labs}>
      <div class="all-labs">${links}</div>
      ${keyed(page, html`<details><summary>${messages.labs}</summary><div>${links}</div></details>`)}
      ${renderLink('teach', messages.forTeachers)}
    </nav>
  </header>`;
}
