import { html, nothing } from 'lit';
import { renderSegmentedControl } from '../../../figures/controls.ts';
import { createGrouping, type Grouping } from '../../../report/answers.ts';
import { formatMissingCodes, quoteValue } from '../../../report/format/values.ts';
import { findAbbreviations, getBands } from '../../../report/study/profile.ts';
import { renderMenu, renderTextInput } from '../../../scenes/reading/inputs.ts';
import type { Option } from '../../../scenes/reading/option.ts';
import questionMessages from '../messages/questions.gen.ts';
import type { UpdateAnswers } from '../session.ts';
import { listAvailableColumns, parseNumber, type QuestionContext } from './context.ts';

const messages = questionMessages.groups;

const MAX_RENAMABLE_VALUE_COUNT = 300;
const MAX_MERGE_SUGGESTION_COUNT = 3;

const updateGrouping = (
  updateAnswers: UpdateAnswers,
  column: string,
  getChange: (grouping: Grouping) => Partial<Grouping>,
) =>
  updateAnswers(({ groups }) => ({
    groups: groups.map((grouping) =>
      grouping.column === column ? { ...grouping, ...getChange(grouping) } : grouping,
    ),
  }));

export function renderMergeSuggestions({ session, profiles, updateAnswers }: QuestionContext) {
  return session.input.answers.groups.flatMap((grouping) => {
    const profile = profiles.get(grouping.column);
    const mergeValues = (abbreviation: string, fullValue: string) =>
      updateGrouping(updateAnswers, grouping.column, ({ names }) => ({
        names: [...names, [abbreviation, fullValue]],
      }));
    return (profile ? findAbbreviations(grouping, profile) : [])
      .slice(0, MAX_MERGE_SUGGESTION_COUNT)
      .map(({ abbreviation, fullValue }) => {
        const prompt = messages.mergeQuestion({
          abbreviation: quoteValue(abbreviation),
          fullValue: quoteValue(fullValue),
        });
        return html`<p class="merge-offer" data-single-press>${prompt} <button class="link" @click=${() => mergeValues(abbreviation, fullValue)}>${messages.merge}</button></p>`;
      });
  });
}

export function renderMissingCodeQuestions({ session, profiles, updateAnswers }: QuestionContext) {
  return session.input.answers.groups.map(({ column, codes }) => {
    const profile = profiles.get(column);
    if (!profile || profile.missingCodes.length === 0) return nothing;
    const label = messages.missingCodes({
      column: quoteValue(column),
      codes: formatMissingCodes(profile.missingCodes),
    });
    const setMeaning = (meaning: 'missing' | 'kept') =>
      updateGrouping(updateAnswers, column, () => ({ codes: meaning }));
    return html`<div class=${codes ? '' : 'open-question'}>${renderSegmentedControl({ label, options: messages.codeMeanings }, codes, setMeaning)}</div>`;
  });
}

/** The inputs for one column's band cuts and value labels. */
function renderGroupingInputs(grouping: Grouping, { profiles, updateAnswers }: QuestionContext) {
  const { column } = grouping;
  const profile = profiles.get(column);
  if (!profile) return nothing;
  const setBands = (text: string) => {
    const cuts = (text.match(/\S+/g) ?? []).map((cut) => parseNumber(cut.replace(/[,;]$/, '')));
    if (!cuts.every(Number.isFinite)) return messages.invalidBands;
    return updateGrouping(updateAnswers, column, () => ({
      bands: [...new Set(cuts)].sort((first, second) => first - second),
    }));
  };
  const renameValue = (value: string, label: string) =>
    updateGrouping(updateAnswers, column, ({ names }) => ({
      names: [
        ...names.filter(([existingValue]) => existingValue !== value),
        ...(label && label !== value ? [[value, label] as const] : []),
      ],
    }));
  const labelsByValue = new Map(grouping.names);
  const renderLabelInput = (value: string) =>
    renderTextInput(
      value,
      labelsByValue.get(value) ?? value,
      (label) => renameValue(value, label),
      `${column}/${value}`,
    );
  const bands = getBands(grouping, profile);
  const values =
    bands.length === 0 && profile.values && profile.values.length <= MAX_RENAMABLE_VALUE_COUNT
      ? profile.values
      : [];
  return html`${profile.isNumber ? renderTextInput(messages.bands({ column: quoteValue(column) }), bands.join(' '), setBands, column) : nothing}
    ${
      values.length > 0
        ? html`<fieldset class="names"><legend>${messages.names({ column: quoteValue(column) })}</legend><div class="pairs">
          ${values.map(renderLabelInput)}
        </div></fieldset>`
        : nothing
    }`;
}

/** The controls that band, merge and cross the groups. */
export function renderGroupEditor(context: QuestionContext) {
  const { session, profiles, updateAnswers } = context;
  const { groups } = session.input.answers;
  const [firstColumn, secondColumn] = groups.map(({ column }) => column);
  if (firstColumn === undefined || !profiles.has(firstColumn)) return nothing;
  const setSecondColumn = (column: string | undefined) =>
    updateAnswers((answers) => ({
      groups: [...answers.groups.slice(0, 1), ...(column === undefined ? [] : [createGrouping(column)])],
    }));
  const options: Option<string | undefined>[] = [
    [undefined, messages.noSecondColumn],
    ...listAvailableColumns(context, secondColumn),
  ];
  return html`<details><summary>${messages.editorSummary}</summary><div class="panel">
    ${groups.map((grouping) => renderGroupingInputs(grouping, context))}
    ${renderMenu(messages.secondColumn, options, secondColumn, setSecondColumn)}
  </div></details>`;
}
