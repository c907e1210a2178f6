import { html } from 'lit';
import { SEEDS } from '../framework/worksheet.ts';
import { formatMessage } from '../i18n/message.ts';
import type { TagRenderer, Text } from '../i18n/rich-text.ts';
import { type LabEntry, labs } from '../labs/index.ts';
import { createKitAddress } from './addresses.ts';
import messages from './messages/home.gen.ts';
import type { Page } from './page.ts';
import { PLANS } from './plans/page.ts';

let seed = String(SEEDS.min);

/** The form validates the seed. The submitter's value is the path of the page to open. */
function openWorksheet(event: SubmitEvent): void {
  event.preventDefault();
  seed = String(Number(new FormData(event.target as HTMLFormElement).get('seed')));
  location.hash = createKitAddress((event.submitter as HTMLButtonElement).value, seed);
}

const renderWorksheetRow = ({ id, name, question }: LabEntry) => html`<tr>
  <th scope="row"><b>${name}</b> <span>${question}</span></th>
  ${Object.entries(messages.buttons).map(
    ([section, { text, label }]) =>
      html`<td><button value="${section}/${id}" aria-label=${label({ lab: name })}>${text}</button></td>`,
  )}
</tr>`;

const renderKey: TagRenderer = (content) => html`<kbd>${content}</kbd>`;

const renderTip = ({ title, text }: (typeof messages.tips)[keyof typeof messages.tips]) =>
  html`<li><h3>${title}</h3><p>${formatMessage<{ kbd: TagRenderer }, Text>(text, { kbd: renderKey })}</p></li>`;

export const createHomePage = (): Page => ({
  title: messages.title,
  body: html`<p class="standfirst">${messages.introduction}</p>
    <h2>${messages.plans}</h2>
    <ul class="cards">${Object.entries(PLANS).map(
      ([id, { duration, title, summary }]) => html`<li><a href=${createKitAddress('plan', id)}>
        <span class="kind">${duration}</span><h3>${title}</h3><p>${summary}</p>
      </a></li>`,
    )}</ul>
    <h2>${messages.worksheets}</h2>
    <form class="sheets" @submit=${openWorksheet}>
      <div>
        <p>${messages.seedNote}</p>
        <label>${messages.seed}<input name="seed" type="number" required min=${SEEDS.min} max=${SEEDS.max} value=${seed} /></label>
      </div>
      <table>
        <thead><tr>${Object.values(messages.columns).map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${labs.map(renderWorksheetRow)}</tbody>
      </table>
    </form>
    <h2>${messages.tipsTitle}</h2>
    <ul class="cards">${Object.values(messages.tips).map(renderTip)}</ul>`,
});
