// SVG does not wrap text, so figures measure and break their own lines.

export interface Font {
  size: number;
  weight: number;
}

/** The font of series and point labels. */
export const LABEL_FONT: Font = { size: 13, weight: 700 };

/** The same as --sans in tokens.css. */
const FONT_FAMILY = 'system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif';

let context: CanvasRenderingContext2D | null = null;
let currentFont: Font | undefined;

export function measureTextWidth(text: string, font: Font): number {
  context ??= document.createElement('canvas').getContext('2d');
  if (!context) return text.length * font.size;
  if (currentFont !== font) context.font = `${font.weight} ${font.size}px ${FONT_FAMILY}`;
  currentFont = font;
  return context.measureText(text).width;
}

const splitGraphemes = (text: string) =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/**
 * Breaks after spaces, hyphens and underscores, and inside a word only if it is wider than `maxWordWidth`.
 * A hyphen before a digit is no break, so a date and a negative number stay whole.
 * Nothing is truncated, since two names may differ only in their suffix.
 */
export function wrapText(text: string, font: Font, width: number, maxWordWidth = width): string[] {
  const tokens = (text.match(/(?:[^ _-]|-(?=\d))+(?:[ _]|-(?!\d))*|[ _-]+/g) ?? []).flatMap((word) =>
    measureTextWidth(word.trimEnd(), font) > maxWordWidth ? splitGraphemes(word) : [word],
  );
  const lines: string[] = [];
  for (const token of tokens) {
    const extendedLine = (lines.at(-1) ?? '') + token;
    if (lines.length > 0 && measureTextWidth(extendedLine.trimEnd(), font) <= width)
      lines[lines.length - 1] = extendedLine;
    else lines.push(token);
  }
  return lines.map((line) => line.trimEnd());
}
