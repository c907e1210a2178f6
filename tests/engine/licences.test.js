import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each([
  'site/third-party-licenses.md',
  'package/third-party-licenses.md',
  'biaslab-parts/third-party-licenses.md',
  'biaslab-offline.html',
])('dist/%s has the licence of each library and data set', (path) => {
  const headings = readFileSync(`dist/${path}`, 'utf8')
    .match(/^## .*/gm)
    .join('\n');
  for (const name of ['Boost', 'Eigen', 'Emscripten', 'lit-html', 'papaparse', 'numfmt', 'saxen', 'Data'])
    expect(headings).toContain(`## ${name}`);
});
