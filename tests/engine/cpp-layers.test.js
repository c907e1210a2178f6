import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('the core includes nothing of the bindings, JSON or Emscripten', () => {
  const paths = globSync('core/**/*.{cpp,hpp}');
  expect(paths.length).toBeGreaterThan(100);
  const isForbidden = (path) => /^#include [<"](wasm|web|emscripten)\b/m.test(readFileSync(path, 'utf8'));
  expect(paths.filter(isForbidden)).toEqual([]);
});
