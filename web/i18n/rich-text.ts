// Messages with tags. Arguments are bound as template values, so a user's text is never parsed as markup.
import { html, type TemplateResult } from 'lit';
import { type CompiledMessage, formatCompiled } from './message.ts';

export type Text = string | TemplateResult;

/** Wraps the content of a message's tag. */
export type TagRenderer = (content: Text[]) => TemplateResult;

/** The tags that any message may use. The caller passes a `TagRenderer` for each other tag. */
export const BUILT_IN_TAGS: Record<string, TagRenderer> = {
  b: (content) => html`<b>${content}</b>`,
  i: (content) => html`<i>${content}</i>`,
  code: (content) => html`<code>${content}</code>`,
  sub: (content) => html`<sub>${content}</sub>`,
  sup: (content) => html`<sup>${content}</sup>`,
  small: (content) => html`<small>${content}</small>`,
  span: (content) => html`${content}`,
  br: () => html`<br />`,
};

/** `<term-base-rate>` marks the glossary term `base-rate`. */
export const TERM_TAG_PREFIX = 'term-';

const plainTextByTemplate = new WeakMap<object, string>();

/** The words of a message or of `joinSentences`, without tags, for an attribute, a description or a file. */
export function toPlainText(text: Text | readonly Text[]): string {
  if (typeof text === 'string') return text;
  if (!('strings' in text)) return text.map(toPlainText).join('');
  return plainTextByTemplate.get(text) ?? toPlainText(text.values as Text[]);
}

function attachPlainText(template: TemplateResult, content: readonly Text[]): TemplateResult {
  plainTextByTemplate.set(template, toPlainText(content));
  return template;
}

const createTermRenderer =
  (tag: string): TagRenderer =>
  (content) =>
    html`<span data-term=${tag.slice(TERM_TAG_PREFIX.length)}>${content}</span>`;

/** `tags` lists the tags of `message`. The compiler turns `{name}` into the tag `x_name`, so it may hold markup. */
export const createRichMessage =
  <Values extends object>(message: CompiledMessage, tags: string[]) =>
  (values: Values): TemplateResult => {
    const bindings = { ...values } as Record<string, unknown>;
    for (const [name, value] of Object.entries(values)) bindings[`x_${name}`] = () => value;
    for (const tag of tags) {
      const renderTag =
        (bindings[tag] as TagRenderer | undefined) ?? BUILT_IN_TAGS[tag] ?? createTermRenderer(tag);
      bindings[tag] = (content: Text[]) => attachPlainText(renderTag(content), content);
    }
    return html`${formatCompiled(message, bindings)}`;
  };

/** Joins whole sentences with a space, and skips those that are absent. */
export function joinSentences(...sentences: (string | false | null | undefined)[]): string;
export function joinSentences(...sentences: (Text | false | null | undefined)[]): Text;
export function joinSentences(...sentences: (Text | false | null | undefined)[]): Text {
  const parts = sentences.flatMap((sentence) => (sentence ? [' ', sentence] : [])).slice(1);
  return parts.every((part) => typeof part === 'string') ? parts.join('') : html`${parts}`;
}
