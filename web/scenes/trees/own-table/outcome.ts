import type { Engine, Table } from '../../../engine/api.ts';
import messages from '../messages/ownTable.gen.ts';
import type { OutcomeClass, OwnTable } from './state.ts';
import { abbreviateList } from './text.ts';

export const BLANK = '';

/** A value of the outcome column. `outcomeClass` is undefined until the reader has chosen it. */
export interface OutcomeValue {
  value: string;
  outcomeClass: OutcomeClass | undefined;
}

/**
 * The class of each of `values` other than `positive`. Spellings of `positive` default to yes. Spellings of
 * "no", and the second of two values, default to no. An embed's author has declared the only yes, so there every
 * other value defaults to no, and blanks are excluded if any value means no.
 */
export async function classifyValues(
  values: string[],
  { positive, valueClasses, isFromAuthor }: OwnTable,
  findSpellings: (value: string) => Promise<string[]>,
): Promise<OutcomeValue[]> {
  const yesSpellings = await findSpellings(positive);
  const remainingValues = values.filter((value) => value !== BLANK && !yesSpellings.includes(value));
  const noSpellings = await findSpellings('no');
  const getDefaultClass = (value: string): OutcomeClass | undefined => {
    if (value === BLANK) return isFromAuthor && remainingValues.length > 0 ? 'excluded' : undefined;
    if (yesSpellings.includes(value)) return 'yes';
    return isFromAuthor || values.length === 2 || noSpellings.includes(value) ? 'no' : undefined;
  };
  return values
    .filter((value) => value !== positive)
    .map((value) => ({ value, outcomeClass: valueClasses?.get(value) ?? getDefaultClass(value) }));
}

/** Whether the outcome is one yes value and at most one no value, and so needs no recoding and no question. */
export const isBinaryOutcome = (otherValues: OutcomeValue[]): boolean =>
  otherValues.length <= 1 &&
  otherValues.every(({ value, outcomeClass }) => value !== BLANK && outcomeClass === 'no');

/** `table` without the excluded rows, and with `column` merged into one yes label and one no label. */
export async function recodeOutcome(
  engine: Engine,
  table: Table,
  { column, positive, otherValues }: { column: string; positive: string; otherValues: OutcomeValue[] },
): Promise<{ table: Table; positive: string }> {
  if (isBinaryOutcome(otherValues)) return { table, positive };
  const getValues = (expectedClass: OutcomeClass) =>
    otherValues
      .filter(({ outcomeClass }) => outcomeClass === expectedClass)
      .map(({ value }) => value || messages.blank);
  const [yesValues, noValues] = [[positive, ...getValues('yes')], getValues('no')];
  const filledTable = await engine.derive(table, { name: column, column, merge: [], blank: messages.blank });
  const includedRows = await engine.where(filledTable, { column, positive: [...yesValues, ...noValues] });
  const yesLabel = abbreviateList(yesValues, 'or');
  const merge = [
    { label: yesLabel, values: yesValues },
    { label: abbreviateList(noValues, 'or'), values: noValues },
  ];
  return { table: await engine.derive(includedRows, { name: column, column, merge }), positive: yesLabel };
}
