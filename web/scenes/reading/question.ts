import { html } from 'lit';
import type { Preview, ReadOptions } from '../../engine/api.ts';
import messages from './messages/questions.gen.ts';

const SKIP_REASONS = { hiddenRows: 'hidden', ambiguousRows: 'ambiguous' } as const;

/** A read error that the user resolves by including or excluding `rows`. */
export interface ReadQuestion {
  option: keyof typeof SKIP_REASONS;
  prompt: string;
  rows: Preview['skipped'][number];
}

export function findReadQuestion({ problem, skipped }: Preview): ReadQuestion | undefined {
  const option = problem?.option;
  if (option !== 'hiddenRows' && option !== 'ambiguousRows') return undefined;
  const rows = skipped.find(({ reason }) => reason === SKIP_REASONS[option]);
  return rows && { option, rows, prompt: messages[option].prompt({ rowCount: rows.count }) };
}

export function renderReadQuestion(
  { option, prompt }: ReadQuestion,
  options: ReadOptions,
  setOptions: (options: ReadOptions) => void,
) {
  const renderButton = (value: 'include' | 'exclude') =>
    html`<button class="action" @click=${() => setOptions({ ...options, [option]: value })}>${messages[option][value]}</button>`;
  return html`<div class="trouble reading-question" role="group" aria-label=${prompt}>
    <b role="alert">${prompt}</b> ${renderButton('include')}${renderButton('exclude')}
  </div>`;
}
