import { html, nothing } from 'lit';
import { renderSegmentedControl } from '../../../figures/controls.ts';
import type { Answers, CountColumn } from '../../../report/answers.ts';
import { quoteValue } from '../../../report/format/values.ts';
import { formatOpenQuestion } from '../../../report/study/prompts.ts';
import { renderMenu } from '../../../scenes/reading/inputs.ts';
import type { Option } from '../../../scenes/reading/option.ts';
import questionMessages from '../messages/questions.gen.ts';
import { listAvailableColumns, type QuestionContext } from './context.ts';

// The questions about what one row represents: a person, a count of people, or one of a person's several records.

const messages = questionMessages.rows;

/** The engine's open question about the rows, if there is one. */
export function renderRowQuestion({ rowQuestion, updateAnswers }: QuestionContext) {
  if (!rowQuestion) return nothing;
  const { kind, column } = rowQuestion;
  const changes: Record<'yes' | 'no', Partial<Answers>> = kind === 'repeatedPeople'
    ? { yes: { id: column }, no: { id: false } }
    : { yes: { counts: { kind, column } }, no: { counts: false } };
  const buttonLabels = kind === 'repeatedPeople' ? messages.repeatedPeopleAnswers : messages.countAnswers;
  const prompt = formatOpenQuestion(rowQuestion);
  return html`<div class="open-question row-question" role="group" aria-label=${prompt} data-single-press>
    <p>${prompt}</p>
    <button class="quiet" @click=${() => updateAnswers(() => changes.yes)}>${buttonLabels.yes}</button>
    <button class="quiet" @click=${() => updateAnswers(() => changes.no)}>${buttonLabels.no}</button>
  </div>`;
}

function formatRowSummary({ counts, id }: Answers) {
  if (counts) return messages.summary.counts({ column: quoteValue(counts.column) });
  return id ? messages.summary.id({ column: quoteValue(id) }) : messages.summary.onePerson;
}

/** The controls for `answers.counts` and `answers.id`, shown when there is no open question about the rows. */
export function renderRowSettings(context: QuestionContext) {
  const { session, updateAnswers, profiles } = context;
  const { counts, id, decision } = session.input.answers;
  if (!decision || !profiles.has(decision.column) || context.rowQuestion) return nothing;
  const isNumberColumn = (column: string) =>
    session.table.columns.some(({ name, kind }) => name === column && kind === 'number');

  const countColumn = counts ? counts.column : false;
  const countOptions: Option<string | false>[] = [
    [false, messages.noCountColumn],
    ...listAvailableColumns(context, countColumn || undefined).filter(([column]) => isNumberColumn(column)),
  ];
  const setCountColumn = (column: string | false) =>
    updateAnswers((answers) => ({
      counts: column !== false && { kind: answers.counts ? answers.counts.kind : 'count', column },
    }));
  const renderCountKind = ({ column, kind: selectedKind }: CountColumn) => {
    const label = messages.countKind({ column: quoteValue(column), decision: quoteValue(decision.column) });
    return renderSegmentedControl({ label, options: messages.countKinds }, selectedKind, (kind) =>
      updateAnswers((answers) => ({ counts: answers.counts && { ...answers.counts, kind } })),
    );
  };
  const idOptions: Option<string | false>[] = [
    [false, messages.noIdColumn],
    ...listAvailableColumns(context, id || undefined),
  ];

  return html`<details><summary>${formatRowSummary(session.input.answers)}</summary><div class="panel">
    ${renderMenu(messages.countColumn, countOptions, countColumn, setCountColumn)}
    ${counts && isNumberColumn(decision.column) ? renderCountKind(counts) : nothing}
    ${counts ? nothing : renderMenu(messages.idColumn, idOptions, id ?? false, (column) => updateAnswers(() => ({ id: column })))}
  </div></details>`;
}
