import { findProvenMark, parseNumber } from './numbers.ts';
import { normalizeText } from './spelling.ts';

/** Up to this fraction of the values, words among numbers are treated as typing errors. */
export const MAX_INVALID_FRACTION = 0.05;

/**
 * If `texts` are numbers, returns a parser for their notation. It returns NaN for a text in another unit, or whose
 * value depends on a decimal mark that `texts` do not determine.
 */
export function inferNotation(texts: string[]): ((text: string) => number) | undefined {
  const parsedNumbers = texts.flatMap((text) => parseNumber(text) ?? []);
  if (parsedNumbers.length < (1 - MAX_INVALID_FRACTION) * texts.length) return undefined;
  const unit = parsedNumbers[0]?.unit;
  const mark = parsedNumbers.map(findProvenMark).find(Boolean);
  return (text) => {
    const parsed = parseNumber(normalizeText(text));
    // A code keeps its text.
    if (!parsed || parsed.unit !== unit || /^\s*(?:0\d|\d{16})/.test(text)) return Number.NaN;
    if (mark) return parsed[mark];
    return parsed['.'] === parsed[','] ? parsed['.'] : Number.NaN;
  };
}
