import { html, nothing } from 'lit';
import type { Guess } from '../framework/lab.ts';
import { formatList } from '../i18n/formatters.ts';
import type { RecordedGuess } from '../player/progress/progress.ts';
import messages from './messages/element.gen.ts';

export function renderQuestion({ question, options }: Guess, onPick: (option?: string) => void) {
  return html`<fieldset class="guess">
    <legend><small>${messages.guess}</small>${question}</legend>
    <div class="buttons">
      ${Object.entries(options).map(([key, text]) => html`<button class="option" @click=${() => onPick(key)}>${text}</button>`)}
    </div>
    <button class="link" @click=${() => onPick()}>${messages.skipGuess}</button>
  </fieldset>`;
}

export function renderVerdict(
  { question, options }: Guess,
  { picked, answers }: RecordedGuess,
  hasMoved: boolean,
) {
  const answer = formatList(
    answers.map((key) => options[key] ?? key),
    'or',
  );
  const guess = options[picked ?? ''] ?? '';
  const verdict =
    picked === undefined
      ? messages.shown({ answer })
      : answers.includes(picked)
        ? messages.right({ guess })
        : messages.wrong({ guess, answer });
  return html`<p class="verdict" tabindex="-1">${hasMoved ? html`<small>${messages.beforeChanges}</small> ` : nothing}<span>${question}</span> ${verdict}</p>`;
}
