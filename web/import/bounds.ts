import { type ParsedNumber, parseNumber } from './numbers.ts';
import type { Entry } from './raw-column.ts';
import type { BoundKind } from './types.ts';

/** A censored value, such as "<30" or "65 and over". */
export interface Bound {
  kind: BoundKind;
  /** The number at the bound. */
  parsed: ParsedNumber;
}

/** A number that the fast path did not parse: one with a unit or grouping, or a bound. */
export interface FormattedNumber extends Partial<Bound> {
  entry: Entry;
  parsed: ParsedNumber;
}

/** Patterns for the text before and after the number. */
const AFFIXES: [BoundKind, prefix: string, suffix: string][] = [
  [
    'atMost',
    '<=|=<|≤|≦|up to|at most|bis|hasta|até',
    '(?:and|or|&) (?:under|below|younger|less|fewer|lower)|(?:und|oder) (?:jünger|weniger)|(?:et|ou) moins|(?:y|o|ou) menos|以下',
  ],
  [
    'atLeast',
    '>=|=>|≥|≧|at least|ab|mindestens',
    '[+＋]|plus|(?:and|or|&) (?:over|above|older|more|up|higher|greater)|(?:und|oder) (?:älter|mehr)|(?:et|ou) plus|[yo] más|ou mais|e oltre|(?:en|of) ouder|以上',
  ],
  [
    'below',
    '[<＜]|under|below|(?:less|fewer|younger|lower) than|unter|weniger als|moins de|meno[sr] de|meno di|onder',
    '未満',
  ],
  [
    'above',
    '[>＞]|over|above|(?:more|greater|older|higher) than|über|mehr als|plus de|(?:más|mayor|mais) de|più di|oltre|boven',
    '超',
  ],
];
const BOUND_PATTERNS = AFFIXES.map(
  ([kind, prefix, suffix]) =>
    [kind, new RegExp(`^(?:(?:${prefix}) ?(.+)|(.+?) ?(?:${suffix}))$`, 'iu')] as const,
);
const AGE_UNIT =
  /(?<=[\d+]) ?(?:(?:years?|yrs?)(?: old)?|jahren?|an[ño]?s|años|anni|jaar|[歳岁])(?![a-zà-ÿ])/iu;
const MAX_BOUND_LENGTH = 40;
/** Rejects names and identifiers in one pass, before the slower patterns run. */
const HAS_AFFIX = new RegExp(AFFIXES.map(([, prefix, suffix]) => `^(?:${prefix})|${suffix}`).join('|'), 'i');

export function parseBound(text: string): Bound | undefined {
  if (text.length > MAX_BOUND_LENGTH || !/\d/.test(text) || !HAS_AFFIX.test(text)) return undefined;
  const unitless = text.replace(AGE_UNIT, '');
  for (const [kind, pattern] of BOUND_PATTERNS) {
    const [, afterPrefix, beforeSuffix] = pattern.exec(unitless) ?? [];
    const parsed = parseNumber(afterPrefix ?? beforeSuffix ?? '');
    if (parsed) return { kind, parsed };
  }
  return undefined;
}

/**
 * The number that represents a censored cell: `bound` if that is included, otherwise one unit of its last
 * digit further. It depends on nothing else in the column, so it is the same in training and in prediction.
 */
export function getBoundValue(kind: BoundKind, bound: number, unit: string): number {
  if (kind === 'atMost' || kind === 'atLeast') return bound;
  const [mantissa = '', exponent] = bound.toExponential().split('e');
  const decimals = (mantissa.split('.')[1]?.length ?? 0) - Number(exponent);
  const step = 10 ** -Math.max(decimals, unit === '%' ? 2 : 0);
  return Number((kind === 'below' ? bound - step : bound + step).toPrecision(15));
}
