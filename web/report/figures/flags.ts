import { html } from 'lit';
import type { Drawing } from '../../figures/figure.ts';
import { joinSentences, toPlainText } from '../../i18n/rich-text.ts';
import figureMessages from '../messages/figures.gen.ts';
import type { Study } from '../study/types.ts';

const messages = figureMessages.flags;

/** Lists identifiers and columns with target leakage. Undefined if there are none. */
export function drawFlags({ flags, features }: Study): Drawing | undefined {
  const entries = [
    ...flags.decisionLeaks.map(({ column }) => [column, 'decisionLeak'] as const),
    ...flags.outcomeLeaks.map(({ column }) => [column, 'outcomeLeak'] as const),
    ...flags.identifiers.map((column) => [column, 'identifier'] as const),
  ].map(([column, reason]) => {
    const usageSentence = features.includes(column) ? messages.included : messages.excluded;
    return {
      note: joinSentences(messages.note[reason]({ column: html`<bdi>${column}</bdi>` }), usageSentence),
      cells: [column, joinSentences(messages.tableCell[reason], usageSentence)],
    };
  });
  if (entries.length === 0) return undefined;
  return {
    picture: html`<p class="heading">${messages.heading}</p>
      <ul class="notes">${entries.map(({ note }) => html`<li>${note}</li>`)}</ul>`,
    description: joinSentences(...entries.map(({ note }) => toPlainText(note))),
    getTables: () => [
      { head: [messages.heading, messages.reasonHeading], rows: entries.map(({ cells }) => cells) },
    ],
  };
}
