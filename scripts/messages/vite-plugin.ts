import { basename, dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { compileSection, SECTION_SUFFIX } from './compile-catalogue.ts';
import { PSEUDO_INTL_LOCALE, PSEUDO_LANGUAGE, pseudoLocalize } from './pseudo-locale.ts';

/** Compiles each section from its catalogue when it is loaded, so that `make dev` follows edits to en.json. */
export function createMessagesPlugin(language = process.env.BIASLAB_LANGUAGE): Plugin {
  const isPseudoLocale = language === PSEUDO_LANGUAGE;
  return {
    name: 'messages',
    enforce: 'pre',
    load: {
      filter: { id: /\/messages\/[^/]+\.gen\.ts$|\/web\/i18n\/locale\.ts$/ },
      handler(id) {
        if (!id.endsWith(SECTION_SUFFIX))
          return isPseudoLocale ? `export const LOCALE = '${PSEUDO_INTL_LOCALE}';` : undefined;
        const cataloguePath = join(dirname(id), 'en.json');
        this.addWatchFile(cataloguePath);
        return compileSection(
          cataloguePath,
          basename(id, SECTION_SUFFIX),
          isPseudoLocale ? pseudoLocalize : undefined,
        );
      },
    },
  };
}
