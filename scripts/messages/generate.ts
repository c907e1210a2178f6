// Writes the module of every catalogue section, for `tsc`, the tests and the bundler, and deletes stale ones.
import { globSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compileSection, ROOT_DIRECTORY, readCatalogue, SECTION_SUFFIX } from './compile-catalogue.ts';

const stalePaths = new Set(globSync(join(ROOT_DIRECTORY, `web/**/messages/*${SECTION_SUFFIX}`)));
for (const cataloguePath of globSync(join(ROOT_DIRECTORY, 'web/**/messages/en.json')))
  for (const section of Object.keys(readCatalogue(cataloguePath))) {
    const path = join(dirname(cataloguePath), section + SECTION_SUFFIX);
    writeFileSync(path, compileSection(cataloguePath, section));
    stalePaths.delete(path);
  }
for (const path of stalePaths) rmSync(path);
