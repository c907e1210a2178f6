import type { ColumnSummary, Engine, Table, ValueCount } from '../../engine/api.ts';
import { isRequestError } from '../../import/error.ts';
import { getSpellingKey } from '../../import/spelling.ts';
import type { Grouping, PositiveValues } from '../answers.ts';
import { memoizeByOwner } from '../memoize.ts';
import type { ColumnProfile } from './types.ts';

const MAX_SELECTABLE_VALUE_COUNT = 40;
const MAX_ABBREVIATION_LENGTH = 3;

async function createProfile(engine: Engine, table: Table, summary: ColumnSummary): Promise<ColumnProfile> {
  const { name: column, kind, missing: missingCount, unit, texts = [] } = summary;
  const valueCounts = await engine.countValues(table, [column]).catch((error): ValueCount[] | undefined => {
    if (isRequestError(error) && error.kind === 'limit') return undefined;
    throw error;
  });
  const values = valueCounts?.flatMap(({ values: [value] }) => (value === null ? [] : String(value)));
  const isNumber = kind === 'number';
  const numbers = isNumber && values ? values.map(Number).filter(Number.isFinite) : [];
  const { cuts, missingCodes } = await engine.groupBands(table, column);
  return {
    column,
    isNumber,
    isPercent: unit === '%',
    missingCount,
    values,
    texts,
    medianCut: isNumber ? (await engine.evenCuts(table, column, 2))[0] : undefined,
    bands: cuts,
    missingCodes,
    range: numbers.length > 0 ? [Math.min(...numbers), Math.max(...numbers)] : undefined,
  };
}

/** Undefined if the table has no such column. */
export async function getProfile(
  engine: Engine,
  table: Table,
  column: string | undefined,
): Promise<ColumnProfile | undefined> {
  const summary = table.columns.find(({ name }) => name === column);
  return summary && memoizeByOwner(table, ['profile', column], () => createProfile(engine, table, summary));
}

export const needsCutOff = ({ isNumber, values }: ColumnProfile) =>
  isNumber && (!values || values.length > 2);

export const getSelectableValues = ({ values }: ColumnProfile) =>
  values && values.length <= MAX_SELECTABLE_VALUE_COUNT ? values : undefined;

export const isSameValue = (first: string, second: string) =>
  getSpellingKey(first) === getSpellingKey(second);

/** The values of `positiveValues`, as the table spells them. */
export const getSelectedValues = (positiveValues: PositiveValues, { values = [] }: ColumnProfile) =>
  values.filter((value) => positiveValues.values.some((selectedValue) => isSameValue(selectedValue, value)));

/** Pairs such as “F” and “female” that are not renamed: a short value that is the prefix of exactly one long one. */
export function findAbbreviations({ names }: Grouping, { isNumber, values = [] }: ColumnProfile) {
  if (isNumber) return [];
  const unrenamedValues = values.filter((value) => !names.some(([renamedValue]) => renamedValue === value));
  return unrenamedValues
    .filter(
      (abbreviation) => abbreviation.length <= MAX_ABBREVIATION_LENGTH && /^\p{L}+$/u.test(abbreviation),
    )
    .flatMap((abbreviation) => {
      const [fullValue, ...otherMatches] = unrenamedValues.filter(
        (value) =>
          value.length > MAX_ABBREVIATION_LENGTH &&
          getSpellingKey(value).startsWith(getSpellingKey(abbreviation)),
      );
      return fullValue && otherMatches.length === 0 ? { abbreviation, fullValue } : [];
    });
}

export const getBands = ({ bands }: Grouping, profile: ColumnProfile) =>
  profile.isNumber ? (bands ?? profile.bands) : [];
