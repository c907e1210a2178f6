import { html, nothing } from 'lit';
import { renderChips } from '../../../figures/chips.ts';
import { renderSegmentedControl } from '../../../figures/controls.ts';
import { createGrouping, createPositiveValues } from '../../../report/answers.ts';
import type { Study } from '../../../report/study/types.ts';
import { createNameOptions, renderMenu, toggleItem } from '../../../scenes/reading/inputs.ts';
import type { Option } from '../../../scenes/reading/option.ts';
import { renderReadQuestion } from '../../../scenes/reading/question.ts';
import messages from '../messages/questions.gen.ts';
import { getPendingRead } from '../session.ts';
import { listAvailableColumns, type QuestionContext } from './context.ts';
import { renderGroupEditor, renderMergeSuggestions, renderMissingCodeQuestions } from './groups.ts';
import { renderRowQuestion, renderRowSettings } from './rows.ts';
import { renderValueQuestions } from './values.ts';

// The questions that assign columns to roles.

/** The questions that every study needs. */
export function renderMainQuestions(context: QuestionContext) {
  const { updateAnswers, session } = context;
  const pendingRead = getPendingRead(session);
  if (pendingRead)
    return renderReadQuestion(pendingRead.question, pendingRead.input.options, (options) =>
      context.rereadTable({ ...pendingRead.input, options }),
    );
  const { decision, groups } = session.input.answers;
  const groupColumn = groups[0]?.column;
  const setDecisionColumn = (column: string) =>
    updateAnswers(({ counts }) => ({
      decision: createPositiveValues(column),
      features: null,
      traits: null,
      // A paired count column applies only to the previous decision column.
      counts: counts && counts.kind !== 'count' ? undefined : counts,
    }));
  const setGroupColumn = (column: string) =>
    updateAnswers((answers) => ({
      groups: [createGrouping(column), ...answers.groups.slice(1)],
      traits: null,
    }));
  return html`${renderMenu(messages.decision, listAvailableColumns(context, decision?.column), decision?.column, setDecisionColumn)}
    ${renderValueQuestions(context, 'decision')}
    ${renderMenu(messages.groups.column, listAvailableColumns(context, groupColumn), groupColumn, setGroupColumn)}
    ${renderRowQuestion(context)} ${renderMissingCodeQuestions(context)} ${renderMergeSuggestions(context)} ${renderGroupEditor(context)}
    ${renderRowSettings(context)}`;
}

export function renderGroundTruthQuestions(context: QuestionContext) {
  const { updateAnswers, session, profiles } = context;
  const { yardstick: groundTruth, isScore } = session.input.answers;
  const profile = groundTruth ? profiles.get(groundTruth.column) : undefined;
  const options: Option<string | undefined>[] = [
    [undefined, messages.groundTruth.none],
    ...listAvailableColumns(context, profile?.column),
  ];
  const setColumn = (column: string | undefined) =>
    updateAnswers(() => ({ yardstick: column === undefined ? null : createPositiveValues(column) }));
  const kindControl = { label: messages.groundTruth.kind, options: messages.groundTruth.kinds };
  const setKind = (kind: string) => updateAnswers(() => ({ isScore: kind === 'score' }));
  return html`${renderMenu(messages.groundTruth.column, options, profile?.column, setColumn)}
    ${profile ? renderSegmentedControl(kindControl, isScore ? 'score' : 'outcome', setKind) : nothing}
    ${renderValueQuestions(context, 'yardstick')}`;
}

/** A checklist of `usableColumns` for `answers[field]`. */
export function renderColumnChecklist(
  { updateAnswers }: QuestionContext,
  { usableColumns }: Study,
  field: 'features' | 'traits',
  selectedColumns: string[],
) {
  const toggleColumn = (column: string) =>
    updateAnswers((answers) => ({ [field]: toggleItem(answers[field] ?? selectedColumns, column) }));
  return html`<details><summary>${messages.columns.summary}</summary>${renderChips(messages.columns[field], createNameOptions(usableColumns), selectedColumns, toggleColumn)}</details>`;
}
