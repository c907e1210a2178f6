import { type Font, measureTextWidth, wrapText } from '../measure-text.ts';
import messages from '../messages/tree.gen.ts';
import type { NodeContent } from './content.ts';

// A card is a node's size and the position of each of its parts, relative to its top left corner.

export interface Line {
  text: string;
  role: 'answer' | 'title' | 'detail';
  font: Font;
  x: number;
  y: number;
  anchor: 'start' | 'middle';
}

export interface Card {
  content: NodeContent;
  width: number;
  height: number;
  /** The outline. The answer may be above it. */
  box: { x: number; y: number; width: number; height: number };
  lines: Line[];
  /** The position of the class distribution, which is drawn as marks or as a bar. */
  distribution: { x: number; y: number; width: number; columns: number; pitch: number };
}

export interface CardStyle {
  fonts: Record<Line['role'], Font>;
  padding: number;
  /** Text wraps at this width, and a single word may be twice as wide. */
  textWidth: number;
  markPitch: number;
  markColumns: number;
  siblingGap: number;
  levelGap: number;
}

const createFonts = (titleSize: number, detailSize: number) => ({
  answer: { size: detailSize + 1, weight: 600 },
  title: { size: titleSize, weight: 700 },
  detail: { size: detailSize, weight: 400 },
});

/** A tree uses the first style that fits its width. */
export const CARD_STYLES = {
  wide: {
    fonts: createFonts(15, 13),
    padding: 8,
    textWidth: 130,
    markPitch: 22,
    markColumns: 5,
    siblingGap: 20,
    levelGap: 32,
  },
  medium: {
    fonts: createFonts(15, 13),
    padding: 8,
    textWidth: 116,
    markPitch: 22,
    markColumns: 3,
    siblingGap: 10,
    levelGap: 32,
  },
  compact: {
    fonts: createFonts(13, 12),
    padding: 4,
    textWidth: 62,
    markPitch: 20,
    markColumns: 2,
    siblingGap: 5,
    levelGap: 24,
  },
} satisfies Record<string, CardStyle>;

/** An answer shares a line with the next question, and must not read as part of it. */
const HORIZONTAL_FONTS = { ...CARD_STYLES.compact.fonts, answer: { size: 13, weight: 400 } };

export const BAR_HEIGHT = 8;
const getLineHeight = (font: Font) => Math.round(font.size * 1.28);

/** Lays out lines one below the other. */
class TextColumn {
  readonly lines: Line[] = [];
  maxLineWidth = 0;

  constructor(
    private readonly style: CardStyle,
    public y: number,
    private readonly wrapWidth: number,
    private readonly maxWordWidth: number,
  ) {}

  appendText(text: string, role: Line['role']): void {
    const font = this.style.fonts[role];
    for (const line of wrapText(text, font, this.wrapWidth, this.maxWordWidth)) {
      this.lines.push({ text: line, role, font, x: 0, y: this.y + font.size, anchor: 'start' });
      this.y += getLineHeight(font);
      this.maxLineWidth = Math.max(this.maxLineWidth, measureTextWidth(line, font));
    }
  }
}

function measureDistribution(
  { rows, children }: NodeContent,
  pitch: number,
  maxColumnCount: number,
  barWidth: number,
) {
  if (!rows) return { width: barWidth, height: BAR_HEIGHT, columns: 0, pitch };
  if (children.length > 0 || rows.length === 0) return { width: 0, height: 0, columns: 0, pitch };
  // The last line is kept nearly full.
  const lines = Math.ceil(rows.length / maxColumnCount);
  const columns = Math.ceil(rows.length / lines);
  return { width: columns * pitch, height: lines * pitch, columns, pitch };
}

/** For the top-down layout: the answer above a box of centred content. */
export function createVerticalCard(content: NodeContent, style: CardStyle): Card {
  const { padding } = style;
  const answerColumn = new TextColumn(style, 0, style.textWidth, style.textWidth * 2);
  answerColumn.appendText(content.answer, 'answer');
  const boxTop = content.answer ? answerColumn.y + 2 : 0;

  const boxColumn = new TextColumn(style, boxTop + padding, style.textWidth, style.textWidth * 2);
  boxColumn.appendText(content.title, 'title');
  // A large set of marks gets more columns as well as more rows.
  const columns = Math.max(style.markColumns, Math.ceil(Math.sqrt(content.rows?.length ?? 0)));
  const distribution = measureDistribution(content, style.markPitch, columns, style.textWidth * 0.6);
  const distributionTop = boxColumn.y + 3;
  if (distribution.height > 0) boxColumn.y = distributionTop + distribution.height + 3;
  for (const detail of content.details) boxColumn.appendText(detail, 'detail');

  const boxWidth = Math.max(boxColumn.maxLineWidth, distribution.width) + 2 * padding + 4;
  const width = Math.max(boxWidth, answerColumn.maxLineWidth);
  const height = boxColumn.y + padding;
  const distributionWidth = content.rows ? distribution.width : boxWidth - 2 * padding;
  return {
    content,
    width,
    height,
    box: { x: (width - boxWidth) / 2, y: boxTop, width: boxWidth, height: height - boxTop },
    lines: [...answerColumn.lines, ...boxColumn.lines].map((line) => ({
      ...line,
      x: width / 2,
      anchor: 'middle',
    })),
    distribution: {
      ...distribution,
      width: distributionWidth,
      x: (width - distributionWidth) / 2,
      y: distributionTop,
    },
  };
}

/** For the horizontal and outline layouts: text flows in a box of `width`, with the distribution on its right. */
export function createHorizontalCard(content: NodeContent, width: number): Card {
  const { markPitch } = CARD_STYLES.compact;
  const [PADDING, PHRASE_GAP, LINE_HEIGHT] = [7, 6, 17];
  const distribution = measureDistribution(
    content,
    markPitch,
    Math.max(1, Math.floor((0.38 * width) / markPitch)),
    width < 240 ? 24 : 40,
  );
  const availableWidth = width - distribution.width - 2.5 * PADDING;

  const lines: Line[] = [];
  let [x, y] = [0, 0];
  const phrases: [Line['role'], string][] = [
    ['answer', content.answer && messages.leadsTo({ answer: content.fullAnswer })],
    ['title', content.title],
  ];
  for (const detail of content.details) phrases.push(['detail', detail]);
  for (const [role, phrase] of phrases) {
    const font = HORIZONTAL_FONTS[role];
    for (const text of wrapText(phrase, font, availableWidth)) {
      const lineWidth = measureTextWidth(text, font);
      if (x > 0 && x + lineWidth > availableWidth) [x, y] = [0, y + LINE_HEIGHT];
      lines.push({ text, role, font, x: PADDING + x, y: y + 19, anchor: 'start' });
      x += lineWidth + PHRASE_GAP;
    }
  }

  const height = Math.max(y + 29, distribution.height + 6);
  return {
    content,
    width,
    height,
    box: { x: 0, y: 0, width, height },
    lines,
    distribution: {
      ...distribution,
      x: width - PADDING - distribution.width,
      y: (height - distribution.height) / 2,
    },
  };
}
