// Serializes a rendered SVG as a standalone file, with inlined styles, a background, headings, a legend and footnotes.

import { type Font, measureTextWidth, wrapText } from './measure-text.ts';

const NAMESPACE = 'http://www.w3.org/2000/svg';
const INLINED_STYLES = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'opacity',
  'font-weight',
];
const PAGE_ONLY_ATTRIBUTE = /^(class|role|tabindex|data-|aria-)/;
const TITLE_FONT: Font = { size: 20, weight: 700 };
const BODY_FONT: Font = { size: 14, weight: 400 };
const FOOTNOTE_FONT: Font = { size: 12, weight: 400 };
const MARGIN = 20;
const MIN_CONTENT_WIDTH = 520;
const MAX_TEXT_WIDTH = 900;
const SYMBOL_WIDTH = 22;

function createElement(name: string, attributes: Record<string, string | number>, text = ''): SVGElement {
  const element = document.createElementNS(NAMESPACE, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  // XML cannot hold control characters, even escaped.
  element.textContent = text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');
  return element;
}

function cloneWithStyles(original: Element): SVGElement {
  const style = getComputedStyle(original);
  const isGroup = original.children.length > 0;
  const attributes = [
    ...[...original.attributes]
      .filter(({ name }) => !PAGE_ONLY_ATTRIBUTE.test(name))
      .map(({ name, value }) => [name, value]),
    ...(isGroup ? ['opacity'] : INLINED_STYLES).map((name) => [name, style.getPropertyValue(name)]),
  ];
  const clone = createElement(
    original.localName,
    Object.fromEntries(attributes),
    isGroup ? '' : (original.textContent ?? ''),
  );
  for (const child of original.children) clone.append(cloneWithStyles(child));
  return clone;
}

/** The children of `picture` in a group whose origin is at (`x`, `y`). */
function cloneChildrenWithOffset(picture: Element, x: number, y: number): SVGElement {
  const group = createElement('g', { transform: `translate(${x} ${y})` });
  for (const child of picture.children) group.append(cloneWithStyles(child));
  return group;
}

export interface PictureFile {
  blob: Blob;
  width: number;
  height: number;
}

export interface Annotations {
  title: string;
  subtitle: string;
  /** Rendered legend entries: each has text, and may have an SVG symbol centred on its origin. */
  legend: Element[];
  footnotes: string[];
}

export function createSvgFile(
  picture: SVGSVGElement,
  { title, subtitle, legend, footnotes }: Annotations,
): PictureFile {
  for (const animation of picture.getAnimations({ subtree: true })) animation.finish();
  const style = getComputedStyle(picture);
  const viewBox = picture.viewBox.baseVal;
  const contentWidth = Math.max(viewBox.width, MIN_CONTENT_WIDTH);
  const right = MARGIN + Math.min(contentWidth, MAX_TEXT_WIDTH);
  const root = createElement('svg', { 'font-family': style.fontFamily });
  root.append(
    createElement('title', {}, title),
    createElement('rect', { width: '100%', height: '100%', fill: style.getPropertyValue('--card') }),
  );

  let y = MARGIN;
  /** Wraps `text` between `x` and `right`, and advances `y` past it. */
  const appendText = (text: string, font: Font, color: string, x = MARGIN) => {
    const attributes = {
      x,
      'font-size': font.size,
      'font-weight': font.weight,
      fill: style.getPropertyValue(color),
    };
    for (const line of wrapText(text, font, right - x)) {
      root.append(createElement('text', { ...attributes, y: y + font.size }, line));
      y += Math.round(font.size * 1.4);
    }
  };

  appendText(title, TITLE_FONT, '--ink');
  appendText(subtitle, BODY_FONT, '--ink-soft');

  // The legend precedes the picture, which may be many screens tall.
  y += 8;
  let [x, rowTop] = [MARGIN, y];
  for (const entry of legend) {
    const label = entry.textContent ?? '';
    const symbol = entry.querySelector('svg');
    const indent = symbol ? SYMBOL_WIDTH : 0;
    const entryWidth = indent + measureTextWidth(label, BODY_FONT);
    if (x + entryWidth > right) [x, rowTop] = [MARGIN, y];
    y = rowTop;
    if (symbol) root.append(cloneChildrenWithOffset(symbol, x + 8, y + 9));
    appendText(label, BODY_FONT, '--ink', x + indent);
    x += entryWidth + MARGIN;
  }

  root.append(cloneChildrenWithOffset(picture, MARGIN + (contentWidth - viewBox.width) / 2, y + MARGIN));
  y += viewBox.height + 2 * MARGIN;
  for (const footnote of footnotes) appendText(footnote, FOOTNOTE_FONT, '--ink-soft');

  const size = { width: Math.ceil(contentWidth + 2 * MARGIN), height: Math.ceil(y + MARGIN) };
  for (const [name, value] of Object.entries({ ...size, viewBox: `0 0 ${size.width} ${size.height}` }))
    root.setAttribute(name, String(value));
  return {
    blob: new Blob([new XMLSerializer().serializeToString(root)], { type: 'image/svg+xml' }),
    ...size,
  };
}

/** Rasterizes at a scale of 2, reduced to fit the canvas limits of mobile browsers. */
export async function createPngFile({ blob, width, height }: PictureFile): Promise<Blob> {
  const [MAX_PIXEL_COUNT, MAX_SIDE] = [16e6, 16_000];
  const scale = Math.min(
    2,
    Math.sqrt(MAX_PIXEL_COUNT / (width * height)),
    MAX_SIDE / Math.max(width, height),
  );
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
