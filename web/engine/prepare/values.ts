import { convertPercentToFraction, formatExactNumber } from '../../i18n/number-format.ts';
import { BiasLabError } from '../../import/error.ts';
import { getSpellingKey } from '../../import/spelling.ts';
import type { EngineContext } from '../context.ts';
import messages from '../messages/preparation.gen.ts';
import { storeTable } from '../operations/tables.ts';
import { quoteValue } from '../quote.ts';
import { toCategories } from '../requests.ts';
import { getRecipe } from '../store.ts';
import type { DecisionValue, OpenQuestion, PreparedColumn, ValueRules } from '../types/preparation.ts';
import type { Table } from '../types/table.ts';
import { formatThreshold, labels, OPPOSITE_SIDES } from './labels.ts';

/** The columns that group and weight the rows. */
export interface RowScope {
  groups: readonly string[];
  weight?: string;
  count?: string;
}

export interface InspectedColumn {
  /** With a threshold for percentages converted to the column's scale. */
  rules: ValueRules;
  /** Undefined if `listsValues` was false and the column needs no labelling. */
  values: DecisionValue[] | undefined;
  questions: OpenQuestion[];
  notices: string[];
}

const toRulesRequest = (rules: ValueRules) => ({
  ...rules,
  positive: toCategories(rules.positive),
  negative: toCategories(rules.negative),
  exclude: toCategories(rules.exclude),
});

const isPercentColumn = (table: Table, column: string) =>
  table.columns.some(({ name, unit }) => name === column && unit === '%');

const hasNoValue = ({ kind }: DecisionValue) => ['blank', 'missingText', 'declared'].includes(kind);

function getSideLabels(table: Table, rules: ValueRules): [string, string] {
  const { column, threshold } = rules;
  const { otherNumbers, groupSides } = messages.labels;
  if (threshold === undefined) return [otherNumbers, otherNumbers];
  const side = rules.side ?? 'atLeast';
  if (typeof threshold !== 'number') return [groupSides[side], groupSides[OPPOSITE_SIDES[side]]];
  return labels.formatSides(side, formatThreshold(threshold, isPercentColumn(table, column)));
}

/**
 * Converts a threshold of 50 to 0.5 for a percentage column. For any other, returns a question if it is off by a
 * factor of 100.
 */
async function checkThresholdScale(
  { store }: EngineContext,
  table: Table,
  rules: ValueRules,
): Promise<Omit<InspectedColumn, 'values'>> {
  const { column, threshold, missing } = rules;
  const unscaledResult = { rules, questions: [], notices: [] };
  const { mean = Number.NaN, missing: missingCount = 0 } =
    table.columns.find(({ name }) => name === column) ?? {};
  if (typeof threshold !== 'number' || threshold <= 0) return unscaledResult;
  // The mean rules out nearly every threshold without a pass over the rows.
  const isPercent = isPercentColumn(table, column);
  const mayBeTooHigh = threshold >= 2 * mean && (isPercent || (threshold >= 10 && mean <= 1));
  const mayBeTooLow = threshold < 1 && mean > 1 && !(missingCount > 0 && missing !== 'exclude');
  if (!mayBeTooHigh && !mayBeTooLow) return unscaledResult;

  const { min, max } = await store.runQuery<{ min: number; max: number }>('inspectNumbers', {
    table: getRecipe(table, 'table'),
    column,
  });
  if (isPercent) {
    if (threshold < 2 * max || (threshold < 1 && threshold / 100 < min)) return unscaledResult;
    const scaledRules = { ...rules, threshold: convertPercentToFraction(threshold) };
    const notice = messages.notices.percentThreshold({
      column: quoteValue(column),
      threshold: formatExactNumber(threshold),
    });
    return { rules: scaledRules, questions: [], notices: [notice] };
  }
  const isWrongScale = mayBeTooHigh
    ? max <= 1 && min < max && threshold < 100
    : threshold < min && threshold * 100 > min && max > 10 && max <= 100;
  return isWrongScale
    ? { ...unscaledResult, questions: [{ kind: 'thresholdScale', column, threshold, min, max }] }
    : unscaledResult;
}

export async function inspectColumn(
  context: EngineContext,
  table: Table,
  scope: RowScope,
  originalRules: ValueRules,
  { role, listsValues }: { role: 'decision' | 'outcome'; listsValues: boolean },
): Promise<InspectedColumn> {
  const scaleCheck = await checkThresholdScale(context, table, originalRules);
  const { rules } = scaleCheck;
  const { column } = rules;
  const inspection = await context.store.runQuery<{
    values?: Omit<DecisionValue, 'label'>[];
    absent?: string[];
  }>('inspectValues', {
    table: getRecipe(table, 'table'),
    ...scope,
    rules: toRulesRequest(rules),
    listsValues,
    isOutcome: role === 'outcome',
  });
  const [absent] = inspection.absent ?? [];
  if (absent !== undefined)
    throw new BiasLabError(
      'column',
      messages.errors.absentValue({ column: quoteValue(column), value: quoteValue(absent) }),
    );

  const [passing, failing] = getSideLabels(table, rules);
  const labelByKind: Partial<Record<DecisionValue['kind'], string>> = {
    passing,
    failing,
    blank: labels.blank,
  };
  const values = inspection.values?.map((value) => ({
    ...value,
    label: labelByKind[value.kind] ?? String(value.value),
  }));
  // Without a positive value there is no question, since the audit's error lists the column's values.
  const hasPositive = values?.some(({ meaning }) => meaning === 'positive');
  const ambiguousValues = values?.filter(({ isAmbiguous }) => isAmbiguous && hasPositive) ?? [];
  return {
    ...scaleCheck,
    values,
    questions: [
      ...scaleCheck.questions,
      ...ambiguousValues.map((value): OpenQuestion => ({ kind: 'value', role, column, value })),
    ],
  };
}

/** Whether `{ column, positive }` or `{ column, threshold }` alone gives every value its meaning. */
export function hasPlainRules({ rules, values = [] }: InspectedColumn): boolean {
  if ((rules.side ?? 'atLeast') !== 'atLeast' || [rules.negative ?? []].flat().length > 0) return false;
  return values.every((value) => {
    // In a column of text, a word such as "Unknown" is an ordinary value to the core.
    if (hasNoValue(value))
      return value.meaning === 'exclude' && (value.kind !== 'missingText' || rules.threshold !== undefined);
    return rules.threshold === undefined ? value.meaning !== 'exclude' : value.value === null;
  });
}

/** Writes the decisions to the column `name`. Numbers with a meaning of their own become missing in a score. */
export async function labelColumn(
  context: EngineContext,
  table: Table,
  scope: RowScope,
  { rules, values = [] }: InspectedColumn,
  name: string,
): Promise<{ table: Table; reading: PreparedColumn }> {
  const { column } = rules;
  let labelledTable = await storeTable(context, 'labelDecision', {
    table: getRecipe(table, 'table'),
    ...scope,
    rules: toRulesRequest(rules),
    labels: toCategories(values.map(({ label }) => label)),
    name,
  });
  const masked = values.flatMap(({ value }) => (typeof value === 'number' ? value : []));
  if (name !== column && rules.threshold !== undefined && masked.length > 0)
    labelledTable = await storeTable(context, 'maskNumbers', {
      table: getRecipe(labelledTable, 'table'),
      column,
      masked,
    });

  const positive = values.filter(({ meaning }) => meaning === 'positive').map(({ label }) => label);
  // A positive value that never occurs is kept, so that the audit's error names it.
  const isAbsent = (text: string) =>
    !values.some(
      ({ value, label }) => value === Number(text) || getSpellingKey(label) === getSpellingKey(text),
    );
  const absent = [rules.positive ?? []].flat().map(String).filter(isAbsent);
  return {
    table: labelledTable,
    reading: { column: name, positive: [...new Set([...positive, ...absent])] },
  };
}
