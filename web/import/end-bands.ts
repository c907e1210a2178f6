/** Recognizes the top and bottom bands of a number column by their position, in any language: "65-99" above 18 to 64. */
import type { FormattedNumber } from './bounds.ts';
import { getProvisionalValue, parseNumber, UNIT } from './numbers.ts';
import type { Entry, RawColumn } from './raw-column.ts';

/** A number that is no part of a word, as the 3 of "3o" is. A plural such as "65s" counts. */
const SEPARATE_NUMBER = new RegExp(
  String.raw`(?<![a-zA-Z\d.,])${UNIT}?\d+(?:[.,' ]\d{3}(?!\d))*(?:[.,]\d+)?(?: ?%)?(?=s?(?![a-zA-Z\d]))`,
  'gu',
);
const MIN_NUMBER_COUNT = 3;
/** The maximum distance from a band's start to the nearest number, as a fraction of the column's range. */
const MAX_GAP_FRACTION = 0.05;

/** Whether `entry` states a value that would be lost as missing, as opposed to a status or a single typing error. */
export const containsNumber = ({ text, count }: Entry) =>
  /\d/.test(text) && (count > 1 || text.search(SEPARATE_NUMBER) >= 0);

/** The bounds that `words` stand for. Empty unless every word that holds a number adjoins an end of the numbers. */
export function findEndBands(
  raw: RawColumn,
  formattedNumbers: FormattedNumber[],
  words: Entry[],
): FormattedNumber[] {
  const MAX_WORD_COUNT = 100;
  const candidates = words.length > MAX_WORD_COUNT ? [] : words.filter(containsNumber);
  if (candidates.length === 0) return [];
  const formattedValues = formattedNumbers.flatMap(({ parsed, kind }) =>
    kind ? [] : getProvisionalValue(parsed),
  );
  let [min, max] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  const extendRange = (value: number) => {
    [min, max] = [Math.min(min, value), Math.max(max, value)];
    return true;
  };
  formattedValues.forEach(extendRange);
  raw.isEveryNumber(extendRange);
  if (!(max > min) || raw.countDistinctNumbers(formattedValues) < MIN_NUMBER_COUNT) return [];

  const unit = formattedNumbers.find(({ parsed }) => parsed.unit)?.parsed.unit ?? '';
  const isAdjacent = (gap: number) =>
    gap >= 0 && gap <= Math.max(unit === '%' ? 0.01 : 1, MAX_GAP_FRACTION * (max - min));
  const bands = candidates.flatMap((entry): FormattedNumber | [] => {
    const parsedNumbers = (entry.text.match(SEPARATE_NUMBER) ?? []).flatMap(
      (text) => parseNumber(text) ?? [],
    );
    const [low, high] = [parsedNumbers[0], parsedNumbers.at(-1)];
    if (!low || !high || parsedNumbers.length > 2) return [];
    if (parsedNumbers.some((parsed) => parsed.unit !== unit && (parsed.unit || unit === '%'))) return [];
    const [lowValue, highValue] = [getProvisionalValue(low), getProvisionalValue(high)];
    if (lowValue > highValue) return [];
    // "65 years" beside 65 may be that number, so only a range can start at the last number.
    const isRange = lowValue < highValue;
    if (isAdjacent(lowValue - max) && (isRange || lowValue > max))
      return { entry, parsed: low, kind: lowValue > max ? 'atLeast' : 'above' };
    if (isAdjacent(min - highValue) && (isRange || highValue < min))
      return { entry, parsed: high, kind: highValue < min ? 'atMost' : 'below' };
    return [];
  });
  return bands.length === candidates.length ? bands : [];
}
