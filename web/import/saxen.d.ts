/** saxen ships no types. These cover the part of its API that workbook-xml.ts calls. */
declare module 'saxen' {
  export class Parser {
    on(event: 'openTag', listener: (name: string, getAttributes: () => Record<string, string>) => void): this;
    on(event: 'closeTag' | 'text' | 'cdata', listener: (value: string) => void): this;
    /** Throws if `xml` is not well formed. */
    parse(xml: string): void;
  }
}
