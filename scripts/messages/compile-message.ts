// Compiles one ICU message to a typed TypeScript expression.
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import compile from 'icu-minify/compile';
import { BUILT_IN_TAGS, TERM_TAG_PREFIX } from '../../web/i18n/rich-text.ts';

export type Elements = MessageFormatElement[];

function listChildren(element: MessageFormatElement): Elements[] {
  if (element.type === TYPE.tag) return [element.children];
  return 'options' in element ? Object.values(element.options).map(({ value }) => value) : [];
}

/** `elements` and all their descendants. */
export const flattenElements = (elements: Elements): Elements =>
  elements.flatMap((element) => [element, ...listChildren(element).flatMap(flattenElements)]);

function getArgumentType(element: MessageFormatElement, isRich: boolean): string | undefined {
  switch (element.type) {
    case TYPE.argument:
      return isRich ? 'Text' : 'string';
    case TYPE.number:
    case TYPE.plural:
      return 'number';
    case TYPE.date:
    case TYPE.time:
      return 'Date';
    case TYPE.select:
      return 'true' in element.options || 'false' in element.options ? 'boolean' : 'string';
    case TYPE.tag:
      return element.value in BUILT_IN_TAGS || element.value.startsWith(TERM_TAG_PREFIX)
        ? undefined
        : 'TagRenderer';
    default:
      return undefined;
  }
}

/** An argument that is used in two ways gets the intersection of both types. */
function formatValuesType(elements: Elements, isRich: boolean): string {
  const typesByName = new Map<string, Set<string>>();
  for (const element of elements) {
    const type = getArgumentType(element, isRich);
    if (type && 'value' in element)
      typesByName.set(element.value, new Set(typesByName.get(element.value)).add(type));
  }
  return [...typesByName].map(([name, types]) => `'${name}': ${[...types].join(' & ')}`).join('; ');
}

/** A string for a message without arguments or tags, and otherwise a call of web/i18n. */
export function compileMessage(
  source: string,
  termIds: string[],
  transform?: (elements: Elements) => Elements,
): string {
  const parsedElements = parse(source);
  const root = transform?.(parsedElements) ?? parsedElements;
  const elements = flattenElements(root);
  const tags = [...new Set(elements.flatMap((element) => (element.type === TYPE.tag ? element.value : [])))];
  for (const tag of tags)
    if (tag.startsWith(TERM_TAG_PREFIX) && !termIds.includes(tag.slice(TERM_TAG_PREFIX.length)))
      throw new Error(`The tag <${tag}> names no glossary term`);

  const isRich = tags.length > 0;
  const valuesType = formatValuesType(elements, isRich);
  if (!isRich) {
    const compiledJson = JSON.stringify(compile(transform ? printAST(root) : source));
    return valuesType ? `/* @__PURE__ */ createMessage<{ ${valuesType} }>(${compiledJson})` : compiledJson;
  }

  for (const element of elements)
    if (element.type === TYPE.argument)
      Object.assign(element, { type: TYPE.tag, value: `x_${element.value}`, children: [] });
  const parameters = `${JSON.stringify(compile(printAST(root)))}, ${JSON.stringify(tags)}`;
  return valuesType
    ? `/* @__PURE__ */ createRichMessage<{ ${valuesType} }>(${parameters})`
    : `/* @__PURE__ */ createRichMessage(${parameters})({})`;
}
