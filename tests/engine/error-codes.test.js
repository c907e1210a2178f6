import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMON_CODES } from '../../web/engine/codes/common.ts';
import { FULL_MODULE_CODES } from '../../web/engine/codes/full.ts';
import { createError, formatNotice, loadFullModuleCodes } from '../../web/engine/codes/registry.ts';

await loadFullModuleCodes();

const listErrorCodes = ({ errors }) => Object.values(errors).flatMap(Object.keys);

test('every error code in the source has a message', () => {
  const source = globSync(['{core,wasm}/**/*.{cpp,hpp}', 'web/engine/**/*.ts'])
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  const codes = [...source.matchAll(/\b(?:throw |create)Error\(["'](\w+)["']/g)].map(([, code]) => code);
  const knownCodes = ['notOffered', ...[COMMON_CODES, FULL_MODULE_CODES].flatMap(listErrorCodes)];
  expect(codes.length).toBeGreaterThan(50);
  expect(codes.filter((code) => !knownCodes.includes(code))).toEqual([]);
});

test('the small module sends no code whose message loads with the full module', () => {
  const smallModule = readFileSync('build/wasm/wasm/biaslab-small.wasm');
  const codes = [...Object.keys(FULL_MODULE_CODES.notices), ...listErrorCodes(FULL_MODULE_CODES)];
  expect(codes.filter((code) => smallModule.includes(`${code}\0`))).toEqual([]);
});

test.each([
  ['unknownValue', ['c', 'y', 0], '"c" never occurs in "y". It is empty.'],
  [
    'unknownValue',
    ['c', 'y', 1002, 'a', 2],
    '"c" never occurs in "y". Its values are "a", 2 and 1,000 more.',
  ],
  ['countText', ['n', '<5'], 'A row has "<5" in "n"'],
  ['countText', ['n', '<5', 1234], 'Line 1234 has "<5" in "n"'],
  ['groupHasNoYes', ['f', ''], 'Nobody in group "f" × blank has'],
  ['wrongHandle', ['tuning'], 'The tuning table must be'],
])('the error %s formats the details %j', (code, details, expected) => {
  expect(createError(code, ...details).message).toContain(expected);
});

test.each([
  [1, '1 row has no "y"'],
  [1200, '1,200 rows have no "y"'],
])('a notice about %i rows agrees in number', (rowCount, expected) => {
  expect(formatNotice('missingOutcome', [rowCount, 'y'])).toContain(expected);
});
