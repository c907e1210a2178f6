import { html, nothing, type TemplateResult } from 'lit';
import { formatLabelledValue, formatSentence } from './captions.ts';
import type { Drawing } from './figure.ts';

export interface Card {
  /** A small line above the title: a date, or a kind. */
  kicker: string;
  title: string;
  body: string;
  /** A link to the source. */
  source?: TemplateResult;
  isCurrent?: boolean;
}

/** A grid of short text cards. */
export const drawCards = (head: [string, string], cards: Card[]): Drawing => ({
  picture: html`<ul class="story-cards">${cards.map(
    ({ kicker, title, body, source, isCurrent }) => html`<li class=${isCurrent ? 'current' : ''}>
      <small>${kicker}</small><b>${title}</b><p>${body}</p>${source ? html`<small>${source}</small>` : nothing}
    </li>`,
  )}</ul>`,
  description: cards
    .flatMap(({ kicker, title, body }) => [formatSentence(kicker), formatSentence(title), body])
    .join(' '),
  getTables: () => [
    { head, rows: cards.map(({ kicker, title, body }) => [formatLabelledValue(kicker, title), body]) },
  ],
});
