const NON_PRINTABLE_ASCII = /[^ -~]/;
const SIMPLE_TEXT = /^[!-~]*\w$/;

/** Removes invisible differences: outer spaces, space variants, bidirectional controls and normalization form. */
export function normalizeText(text: string): string {
  if (!NON_PRINTABLE_ASCII.test(text)) return text.trim();
  return text
    .normalize('NFC')
    .replace(/[\0\u200b\ufeff\p{Bidi_Control}]/gu, '')
    .replace(/\p{Zs}/gu, ' ')
    .trim();
}

/** Equal for spellings of one value: case, spacing, Unicode form and a closing full stop do not count. */
export function getSpellingKey(text: string): string {
  if (SIMPLE_TEXT.test(text)) return text.toLowerCase();
  const key = normalizeText(text)
    .normalize('NFKC')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .toLowerCase();
  return /[^.]\.$/.test(key) ? key.slice(0, -1).trimEnd() : key;
}

/** By character code, so that no locale changes the order. */
export const compareTexts = (left: string, right: string) => Number(left > right) - Number(left < right);

/** The distinct texts, most frequent first; then shortest first; then by character code. */
export function rankSpellings(spellings: { text: string; count: number }[]): string[] {
  const counts = new Map<string, number>();
  for (const { text, count } of spellings) counts.set(text, (counts.get(text) ?? 0) + count);
  return [...counts]
    .sort(([a, countA], [b, countB]) => countB - countA || a.length - b.length || compareTexts(a, b))
    .map(([text]) => text);
}
