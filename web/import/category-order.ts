import { parseBound } from './bounds.ts';

const MAX_LABEL_COUNT = 500;
const NUMBER = /\d+(?:[.,' ]\d{3}(?!\d))*(?:[.,]\d+)?/;
const RANGE = /\d\D{0,12}(?:[-–—~<]| (?:to|bis|a|à|tot) )\D{0,12}\d/;
const MULTIPLIERS: [RegExp, number][] = [
  [/^ ?k\b/, 1e3],
  [/^ ?(?:m|million)\b/, 1e6],
  [/^ ?weeks?\b/, 7],
  [/^ ?months?\b/, 365 / 12],
  [/^\+? ?(?:years?|yrs?)\b/, 365],
];

/**
 * A sort key for each of `labels` if most are ranges ("under 18", "18-24", "65+") or numbered alike ("Grade 9",
 * "Grade 10"). Labels without a number sort last. Undefined if alphabetical order applies.
 */
export function getSortOrders(labels: string[]): Float64Array | undefined {
  if (labels.length > MAX_LABEL_COUNT) return undefined;
  const numberedLabels = labels.map((label) => label.toLowerCase()).filter((label) => NUMBER.test(label));
  if (numberedLabels.length < Math.max(2, labels.length / 2)) return undefined;
  if (numberedLabels.every((label) => /^\d+(?:[.,;] ?\d+)*$/.test(label))) return rankCodes(labels);

  const prefixes = new Set(numberedLabels.map((label) => label.slice(0, label.search(/\d/))));
  if (prefixes.size > 1 && !numberedLabels.some(isRangeOrBound)) return undefined;
  // "AB1 2CD" and "XY-12-34" are codes, which have more prefixes than any set of ranges.
  if (prefixes.size > 6) return undefined;
  // A unit matters only where it differs: "6 months" against "2 years", but not "under 18" against "18-24 years".
  const hasTimeUnits = numberedLabels.some((label) => /\b(?:days?|weeks?|months?)\b/.test(label));
  const multipliers = hasTimeUnits ? MULTIPLIERS : MULTIPLIERS.slice(0, 2);
  return Float64Array.from(labels, (label) => getLowerBound(label.toLowerCase(), multipliers));
}

const isRangeOrBound = (label: string) => RANGE.test(label) || getDirection(label) !== 0;

/** Whether `labels` lie on a scale, as ranges and ISO dates do, and are not merely numbered like "Office 7". */
export const isScale = (labels: string[]) =>
  labels.some((label) => isRangeOrBound(label.toLowerCase())) && getSortOrders(labels) !== undefined;

/** Compares each run of digits as a number, so that 1.9 precedes 1.10. */
function rankCodes(labels: string[]): Float64Array {
  const sortedLabels = labels.toSorted(new Intl.Collator('en', { numeric: true }).compare);
  return Float64Array.from(labels, (label) =>
    /\d/.test(label) ? sortedLabels.indexOf(label) : Number.POSITIVE_INFINITY,
  );
}

/** -1 if the values of `label` lie below its first number, 1 if they lie above it, otherwise 0. */
function getDirection(label: string): number {
  if (RANGE.test(label)) return 0;
  const { index = 0, 0: digits = '' } = NUMBER.exec(label) ?? {};
  // Units and other words would stop the bound from parsing: "x < 5", "aged under 5k a year".
  const before = label
    .slice(0, index)
    .replace(/[\p{Sc}\s]+$/u, '')
    .split(' ');
  const after = label
    .slice(index + digits.length)
    .trim()
    .split(' ');
  const candidates = [2, 1].flatMap((count) => [
    `${before.slice(-count).join(' ')} 1`,
    `1 ${after.slice(-count).join(' ')}`,
  ]);
  const kind = candidates.map(parseBound).find(Boolean)?.kind;
  if (!kind) return 0;
  return kind === 'below' || kind === 'atMost' ? -1 : 1;
}

function getLowerBound(label: string, multipliers: typeof MULTIPLIERS): number {
  const matches = [...label.matchAll(new RegExp(NUMBER, 'g'))];
  const [first] = matches;
  if (!first) return Number.POSITIVE_INFINITY;
  const digits = first[0].startsWith('0') ? first[0] : first[0].replace(/[.,' ](?=\d{3}(?!\d))/g, '');
  const sign =
    /(?:^|[\s([<>=])[-−]\p{Sc}?$/u.test(label.slice(0, first.index)) &&
    !/\w - ?$/.test(label.slice(0, first.index))
      ? -1
      : 1;
  // In "10-20k" the unit of the upper bound applies to both.
  const [multiplier = 1] = matches.flatMap(({ index, 0: text }) =>
    multipliers.flatMap(([pattern, factor]) =>
      pattern.test(label.slice(index + text.length)) ? factor : [],
    ),
  );
  const value = sign * Number.parseFloat(digits.replace(',', '.')) * multiplier;
  return value + getDirection(label) * 1e-9 * Math.max(1, Math.abs(value));
}
