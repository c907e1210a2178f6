import type { DecisionValue, Meaning, ValueRules } from '../../engine/api.ts';
import type { PositiveValues } from '../answers.ts';
import { quoteValue } from '../format/values.ts';
import messages from '../messages/prompts.gen.ts';
import { getSelectableValues, getSelectedValues, isSameValue, needsCutOff } from './profile.ts';
import type { ColumnProfile } from './types.ts';

// Converts the user's answers about one column to the engine's rules.

/** Decision values that may mean that no decision was made. */
const UNDECIDED_VALUE_PATTERN =
  /withdr[ae]w|pending|cancell?ed|incomplete|in progress|under review|awaiting|deferred|no[- ]show/i;

const CUT_SIDES = { high: 'atLeast', atMost: 'atMost', low: 'below', any: 'above' } as const;

/** The question that must be answered before any value of the column is positive. Undefined if there is none. */
export function findValuePrompt(positiveValues: PositiveValues, profile: ColumnProfile): string | undefined {
  const column = quoteValue(positiveValues.column);
  if (needsCutOff(profile)) return positiveValues.side ? undefined : messages.chooseSide({ column });
  const selectableValues = getSelectableValues(profile);
  if (!selectableValues) return messages.tooManyValues({ column });
  if (selectableValues.length === 0) return messages.emptyColumn({ column });
  const hasPositiveText =
    positiveValues.missing === 'positive' ||
    positiveValues.meanings?.some(([, meaning]) => meaning === 'positive');
  return hasPositiveText || getSelectedValues(positiveValues, profile).length > 0
    ? undefined
    : messages.choosePositiveValues({ column });
}

export function createValueRules(positiveValues: PositiveValues, profile: ColumnProfile): ValueRules {
  const { column, cutOff, side, missing, meanings = [] } = positiveValues;
  const { values, texts, isNumber } = profile;
  // A read option may have removed a value since it was given a meaning.
  const isInColumn = (value: string) =>
    [...(values ?? []), ...texts.map(({ text }) => text)].some((other) => isSameValue(other, value)) ||
    (isNumber && !values);
  const listValues = (meaning: Meaning) =>
    meanings.flatMap(([value, assignedMeaning]) =>
      assignedMeaning === meaning && isInColumn(value) ? value : [],
    );
  // An answer about blanks must not override the exclusion of a value that a read option declared missing.
  const declaredMissingValues = texts.flatMap(({ kind, text }) =>
    kind === 'declared' && !meanings.some(([value]) => isSameValue(value, text)) ? text : [],
  );
  const rules = {
    column,
    missing,
    negative: listValues('negative'),
    exclude: [...listValues('exclude'), ...declaredMissingValues],
  };
  if (!needsCutOff(profile))
    return { ...rules, positive: [...getSelectedValues(positiveValues, profile), ...listValues('positive')] };
  const threshold = side === 'any' ? 0 : (cutOff ?? profile.medianCut ?? 0);
  return { ...rules, positive: listValues('positive'), threshold, side: CUT_SIDES[side ?? 'high'] };
}

/** Marks as ambiguous each negative value that matches `UNDECIDED_VALUE_PATTERN` and has no explicit meaning. */
export function markUndecidedValues(
  { meanings = [] }: PositiveValues,
  values: DecisionValue[],
): DecisionValue[] {
  const isUndecided = ({ label, meaning }: DecisionValue) =>
    meaning === 'negative' &&
    UNDECIDED_VALUE_PATTERN.test(label) &&
    !meanings.some(([value]) => isSameValue(value, label));
  const hasOtherNegative = values.some((value) => value.meaning === 'negative' && !isUndecided(value));
  return values.map((value) =>
    hasOtherNegative && isUndecided(value) ? { ...value, isAmbiguous: true } : value,
  );
}
