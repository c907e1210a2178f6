// A catalogue is `messages/en.json`. Each top-level key is a section, which compiles to `messages/KEY.gen.ts`,
// so that a page loads only the sections that it imports.
import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { compileMessage, type Elements } from './compile-message.ts';

export const ROOT_DIRECTORY = join(import.meta.dirname, '../..');
export const SECTION_SUFFIX = '.gen.ts';

interface MessageTree {
  [key: string]: string | MessageTree;
}

export function readCatalogue(path: string): MessageTree {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch (error) {
    throw new Error(`Cannot read the catalogue ${path}: ${error}`);
  }
}

const listTermIds = () =>
  Object.keys(readCatalogue(join(ROOT_DIRECTORY, 'web/teach/messages/en.json')).terms ?? {});

/** The TypeScript module for one section of the catalogue at `path`. */
export function compileSection(
  path: string,
  section: string,
  transform?: (elements: Elements) => Elements,
): string {
  const termIds = listTermIds();
  const compileNode = (node: unknown, keyPath: string): string => {
    if (typeof node === 'object' && node && !Array.isArray(node)) {
      const entries = Object.entries(node).map(
        ([key, child]) => `${JSON.stringify(key)}: ${compileNode(child, `${keyPath}.${key}`)},\n`,
      );
      return `{\n${entries.join('')}}`;
    }
    try {
      if (typeof node !== 'string') throw new Error('Expected a string or an object');
      return compileMessage(node, termIds, transform);
    } catch (error) {
      throw new Error(`Invalid message ${keyPath} in ${path}: ${error}`);
    }
  };

  const body = compileNode(readCatalogue(path)[section], section);
  const i18nDirectory = relative(dirname(path), join(ROOT_DIRECTORY, 'web/i18n'));
  return [
    '// Generated from en.json by `make messages`.',
    body.includes('createMessage<') && `import { createMessage } from '${i18nDirectory}/message.ts';`,
    body.includes('createRichMessage') &&
      `import { createRichMessage, type TagRenderer, type Text } from '${i18nDirectory}/rich-text.ts';`,
    `export default ${body};\n`,
  ]
    .filter(Boolean)
    .join('\n');
}
