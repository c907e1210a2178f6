// Serialises Lit templates without a DOM, to the markup that `innerHTML` gives after a render. It supports what
// figures use: bindings in text and in attribute values, and `styleMap`. Anything else throws.
import { nothing, type TemplateResult } from 'lit';
import { getDirectiveClass, isPrimitive, isTemplateResult } from 'lit/directive-helpers.js';
import { styleMap } from 'lit/directives/style-map.js';

/** Replaces each binding in a template's source. Only the source is scanned, never a bound value. */
const BINDING_MARKER = '\0';
const TAG_OR_BINDING_PATTERN = /<([a-z][\w-]*)((?:"[^"]*"|[^">])*?)(\/?)>|\0/gi;
const ATTRIBUTE_PATTERN = /([^\s="]+)(?:=(?:"([^"]*)"|([^\s"]+)))?/g;
const VOID_ELEMENT_PATTERN = /^(br|col|hr|img|input|wbr)$/;
const RAW_TEXT_ELEMENT_PATTERN = /^(script|style)$/i;

const escapeText = (text: string) =>
  text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('\u00a0', '&nbsp;');
const escapeAttribute = (text: string) => escapeText(text).replaceAll('"', '&quot;');

/** The significant digits of a number that the CSS object model serialises. */
const CSS_PRECISION = 6;

function serializeStyles(styles: Record<string, unknown>): string {
  const serializeDeclaration = ([name, value]: [string, unknown]) => {
    const property = name.includes('-') ? name : name.replace(/[A-Z]/g, '-$&').toLowerCase();
    const roundedValue = String(value).replace(/\d+\.\d+/g, (digits) =>
      String(+Number(digits).toPrecision(CSS_PRECISION)),
    );
    return `${property}: ${roundedValue};`;
  };
  return Object.entries(styles)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(serializeDeclaration)
    .join(' ');
}

function formatAttributeValue(value: unknown): string {
  if (isPrimitive(value)) return String(value ?? '');
  if (getDirectiveClass(value) === getDirectiveClass(styleMap({})))
    return serializeStyles((value as { values: [Record<string, unknown>] }).values[0]);
  throw new TypeError('An attribute binding must be a primitive or a styleMap');
}

/** Removes the attributes' bindings from the front of `values`. Lit sets bound attributes after static ones. */
function serializeAttributes(source: string, values: unknown[]): string {
  let [staticMarkup, boundMarkup] = ['', ''];
  for (const [, name = '', quotedValue, unquotedValue = ''] of source.matchAll(ATTRIBUTE_PATTERN)) {
    if (!/^[a-z][\w:-]*$/i.test(name)) throw new TypeError(`Cannot serialise the binding ${name}`);
    const [prefix, ...suffixes] = (quotedValue ?? unquotedValue).split(BINDING_MARKER);
    const bindings = values.splice(0, suffixes.length);
    if (bindings.includes(nothing)) continue;
    const parts = bindings.map(
      (value, index) => escapeAttribute(formatAttributeValue(value)) + suffixes[index],
    );
    const markup = ` ${name}="${prefix}${parts.join('')}"`;
    if (bindings.length > 0) boundMarkup += markup;
    else staticMarkup += markup;
  }
  return staticMarkup + boundMarkup;
}

/** `content` is a template, a primitive or an array of those. Every bound value is escaped. */
export function serializeTemplate(content: unknown): string {
  if (content === nothing) return '';
  if (isPrimitive(content)) return escapeText(String(content ?? ''));
  if (Array.isArray(content)) return content.map(serializeTemplate).join('');
  if (!isTemplateResult(content))
    throw new TypeError('A child binding must be a template, a primitive or an array');

  const { strings, values } = content as TemplateResult;
  const remainingValues = [...values];
  const serializeToken = (
    _: string,
    tag: string | undefined,
    attributes: string,
    selfClosingSlash: string,
  ) => {
    if (tag === undefined) return serializeTemplate(remainingValues.shift());
    if (RAW_TEXT_ELEMENT_PATTERN.test(tag))
      throw new TypeError(`Cannot serialise the raw text element ${tag}`);
    const endTag = selfClosingSlash && !VOID_ELEMENT_PATTERN.test(tag) ? `</${tag}>` : '';
    return `<${tag}${serializeAttributes(attributes, remainingValues)}>${endTag}`;
  };
  return strings.join(BINDING_MARKER).replace(TAG_OR_BINDING_PATTERN, serializeToken);
}
