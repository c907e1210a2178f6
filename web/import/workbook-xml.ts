/// <reference path="./saxen.d.ts" />
import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';

/** Attribute values still hold their XML entities. */
export type Attributes = Record<string, string | undefined>;

interface XmlVisitor {
  openElement(name: string, getAttributes: () => Attributes): void;
  /** `text` is the decoded character data since the last start tag. */
  closeElement?(name: string, text: string): void;
}

const getLocalName = (name: string) => name.slice(name.indexOf(':') + 1);

/** Streams the elements of `xml`, without their namespace prefixes. Throws if `xml` is malformed. */
export function visitXml(xml: string, visitor: XmlVisitor): void {
  let text = '';
  const parser = new Parser();
  parser.on('openTag', (name, getAttributes) => {
    text = '';
    visitor.openElement(getLocalName(name), getAttributes);
  });
  // saxen's own entity decoder truncates code points above U+FFFF.
  parser.on('text', (value) => {
    text += value.includes('&') ? decodeXML(value) : value;
  });
  parser.on('cdata', (value) => {
    text += value;
  });
  parser.on('closeTag', (name) => visitor.closeElement?.(getLocalName(name), text));
  parser.parse(xml);
}

/** Parses an xsd:boolean attribute. */
export const isTrue = (value: string | undefined) => value === '1' || value === 'true';

/** Decodes ST_Xstring escapes such as `_x000D_`, and normalises line ends to \n. */
export function decodeCellText(text: string): string {
  if (!/[_\r]/.test(text)) return text;
  return text
    .replace(/_x([\dA-Fa-f]{4})_/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\r+\n?/g, '\n');
}

/** Concatenates the runs of a rich text string, without its phonetic hints (`rPh`). */
export class RichTextBuilder {
  private text = '';
  private hintStart = 0;

  openElement(name: string): void {
    if (name === 'rPh') this.hintStart = this.text.length;
  }

  closeElement(name: string, text: string): void {
    if (name === 't') this.text += text;
    else if (name === 'rPh') this.text = this.text.slice(0, this.hintStart);
  }

  /** Returns the string and starts a new one. */
  flushText(): string {
    const { text } = this;
    this.text = '';
    return decodeCellText(text);
  }
}
