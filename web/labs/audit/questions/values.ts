import { html, nothing } from 'lit';
import type { DecisionValue, Meaning } from '../../../engine/api.ts';
import { formatThreshold } from '../../../engine/prepare/labels.ts';
import { renderChips } from '../../../figures/chips.ts';
import { renderSegmentedControl } from '../../../figures/controls.ts';
import { convertPercentToFraction } from '../../../i18n/number-format.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import type { PositiveValues } from '../../../report/answers.ts';
import {
  getSelectableValues,
  getSelectedValues,
  isSameValue,
  needsCutOff,
} from '../../../report/study/profile.ts';
import type { ColumnProfile } from '../../../report/study/types.ts';
import { createNameOptions, renderTextInput, toggleItem } from '../../../scenes/reading/inputs.ts';
import questionMessages from '../messages/questions.gen.ts';
import { parseNumber, type QuestionContext } from './context.ts';

// The questions that make each value of a column positive, negative or excluded.

const messages = questionMessages.values;

type AnswerField = 'decision' | 'yardstick';

interface ValueContext {
  field: AnswerField;
  answer: PositiveValues;
  profile: ColumnProfile;
  /** The meaning that the engine gave each value. */
  values: DecisionValue[];
  updateAnswer: (getChange: (answer: PositiveValues) => Partial<PositiveValues>) => void;
}

const removeMeaning = ({ meanings = [] }: PositiveValues, value: string) =>
  meanings.filter(([existingValue]) => !isSameValue(existingValue, value));

function renderValueChecklist({ field, answer, profile, values, updateAnswer }: ValueContext) {
  const selectableValues = getSelectableValues(profile);
  if (!selectableValues) return nothing;
  // The engine also counts synonyms of a selected value, such as "Y" for "yes".
  const synonyms = values.flatMap(({ label, meaning }) => (meaning === 'positive' ? label : []));
  const selectedValues = [...new Set([...getSelectedValues(answer, profile), ...synonyms])].filter((value) =>
    selectableValues.includes(value),
  );
  const toggleValue = (value: string) =>
    updateAnswer((latestAnswer) => {
      const currentValues =
        latestAnswer === answer ? selectedValues : getSelectedValues(latestAnswer, profile);
      const nextValues = toggleItem(currentValues, value);
      const isDeselectedSynonym = !nextValues.includes(value) && nextValues.length > 0;
      return {
        values: nextValues,
        meanings: [
          ...removeMeaning(latestAnswer, value),
          ...(isDeselectedSynonym ? [[value, 'negative'] as const] : []),
        ],
      };
    });
  return renderChips(
    messages[field].positiveValues,
    createNameOptions(selectableValues),
    selectedValues,
    toggleValue,
  );
}

/** In the notation that the cut-off input accepts. */
const formatCutOff = (cutOff: number, { isPercent }: ColumnProfile) =>
  isPercent ? formatThreshold(cutOff, true) : String(cutOff);

const describeDefaultCutOff = (profile: ColumnProfile) =>
  joinSentences(
    profile.range &&
      messages.range({
        min: formatCutOff(profile.range[0], profile),
        max: formatCutOff(profile.range[1], profile),
      }),
    messages.defaultCutOff,
  );

function renderCutOff({ field, answer, profile, updateAnswer }: ValueContext) {
  const setCutOff = (text: string) => {
    const value = parseNumber(profile.isPercent ? text.replace(/\s*%$/, '') : text);
    if (!Number.isFinite(value)) return messages.invalidCutOff;
    return updateAnswer(() => ({ cutOff: profile.isPercent ? convertPercentToFraction(value) : value }));
  };
  const { high, atMost, low, any } = messages.sides;
  const mayBeAmounts = answer.side === 'any' || profile.missingCount > 0 || profile.range?.[0] === 0;
  const options: Record<string, string> = {
    high,
    ...(answer.side === 'low' ? { low } : { atMost }),
    ...(mayBeAmounts && { any }),
  };
  const sideControl = renderSegmentedControl({ label: messages[field].side, options }, answer.side, (side) =>
    updateAnswer(() => ({ side: side as PositiveValues['side'] })),
  );
  if (answer.side === 'any') return sideControl;
  return html`${sideControl}
    <div class="cut-off">
      ${renderTextInput(messages.cutOff, formatCutOff(answer.cutOff ?? profile.medianCut ?? 0, profile), setCutOff, answer.column)}
      ${answer.cutOff === null ? html`<p class="aside">${describeDefaultCutOff(profile)}</p>` : nothing}
    </div>`;
}

/** One row for each value that is neither selected nor determined by the cut-off. */
function renderMeanings({ field, profile, values, updateAnswer }: ValueContext) {
  const isSelectable = ({ label }: DecisionValue) =>
    !needsCutOff(profile) && !!profile.values?.includes(label);
  const otherValues = values.filter(
    (value) =>
      value.kind !== 'passing' &&
      value.kind !== 'failing' &&
      !(isSelectable(value) && value.meaning === 'positive'),
  );
  if (otherValues.length === 0) return nothing;

  const renderRow = (value: DecisionValue) => {
    const { positive, ...nonPositiveOptions } = messages.meanings;
    const setMeaning = (meaning: Meaning) =>
      updateAnswer((answer) =>
        value.kind === 'blank'
          ? { missing: meaning }
          : { meanings: [...removeMeaning(answer, value.label), [value.label, meaning]] },
      );
    const control = {
      label: messages.valueWithCount({
        value: html`<bdi>${value.kind === 'blank' ? messages.blank : value.label}</bdi>`,
        personCount: value.people,
      }),
      options: (isSelectable(value) ? nonPositiveOptions : messages.meanings) as Record<Meaning, string>,
      name: `${field}/${value.kind}/${value.label}`,
    };
    return html`<div class="meaning ${value.isAmbiguous ? 'open-question' : ''}">
      ${renderSegmentedControl(control, value.isAmbiguous ? undefined : value.meaning, setMeaning)}
    </div>`;
  };
  return html`<fieldset class="control meanings"><legend>${messages.otherValues}</legend>${otherValues.map(renderRow)}</fieldset>`;
}

export function renderValueQuestions(context: QuestionContext, field: AnswerField) {
  const { session, profiles, updateAnswers } = context;
  const answer = session.input.answers[field];
  const profile = answer && profiles.get(answer.column);
  if (!answer || !profile) return nothing;
  const valueContext: ValueContext = {
    field,
    answer,
    profile,
    values: field === 'decision' ? context.decisionValues : context.outcomeValues,
    updateAnswer: (getChange) =>
      updateAnswers(({ [field]: latestAnswer }) => ({
        [field]: latestAnswer && { ...latestAnswer, ...getChange(latestAnswer) },
      })),
  };
  return html`${needsCutOff(profile) ? renderCutOff(valueContext) : renderValueChecklist(valueContext)}
    ${renderMeanings(valueContext)}`;
}
