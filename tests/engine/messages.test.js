import { spawnSync } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { compileSection } from '../../scripts/messages/compile-catalogue.ts';
import { compileMessage } from '../../scripts/messages/compile-message.ts';
import { pseudoLocalizeText } from '../../scripts/messages/pseudo-locale.ts';
import { joinSentences, toPlainText } from '../../web/i18n/rich-text.ts';

const directory = resolve('build/message-tests');
const cataloguePath = join(directory, 'en.json');
const sample = {
  title: 'It’s a tree',
  leaves: '{count, plural, one {# leaf} other {# leaves}}',
  verdict: '{isTied, select, true {It is a tie.} other {{name} wins.}}',
  rich: 'The <term-base-rate>base rate</term-base-rate> of <b>{name}</b>.',
};
mkdirSync(directory, { recursive: true });
writeFileSync(cataloguePath, JSON.stringify({ sample }));
writeFileSync(join(directory, 'sample.ts'), compileSection(cataloguePath, 'sample'));
const { default: messages } = await import(join(directory, 'sample.ts'));
afterAll(() => rmSync(directory, { recursive: true }));

/** The static markup of a template and of those nested in it, which is all that Lit parses as HTML. */
const collectMarkup = (value) =>
  Array.isArray(value)
    ? value.map(collectMarkup).join('')
    : value.strings
      ? value.strings.join('') + collectMarkup(value.values)
      : '';

describe('compiled messages', () => {
  test('plurals, numbers and selects follow the locale', () => {
    expect([
      messages.title,
      ...[0, 1, 1200].map((count) => messages.leaves({ count })),
      ...[true, false].map((isTied) => messages.verdict({ isTied, name: '{Ada}' })),
    ]).toEqual(['It’s a tree', '0 leaves', '1 leaf', '1,200 leaves', 'It is a tie.', '{Ada} wins.']);
  });

  test('tags become markup, and an argument that looks like markup stays text', () => {
    const text = messages.rich({ name: '<img src=x>' });
    expect(collectMarkup(text)).toBe('<span data-term=></span><b></b>');
    expect(toPlainText(joinSentences(text, false, 'Done.'))).toBe('The base rate of <img src=x>. Done.');
  });

  test('tsc rejects an unknown key, a missing argument and a wrong type', () => {
    const lines = [
      "import messages from './sample.ts';",
      'messages.leaves({ count: 2 });',
      'messages.titel;',
      'messages.verdict({ isTied: true });',
      "messages.leaves({ count: '2' });",
    ];
    writeFileSync(join(directory, 'usage.ts'), lines.join('\n'));
    writeFileSync(
      join(directory, 'tsconfig.json'),
      JSON.stringify({ extends: '../../tsconfig.json', include: ['usage.ts'] }),
    );
    const { stdout } = spawnSync('tsc', ['--project', directory], { encoding: 'utf8' });
    expect([...stdout.matchAll(/usage\.ts\((\d+),/g)].map(([, line]) => Number(line))).toEqual([3, 4, 5]);
  });

  test.each([
    ['{count, plural, one {# leaf}}', 'MISSING_OTHER_CLAUSE'],
    ['<b>open', 'UNCLOSED_TAG'],
    ['<term-putter>putter</term-putter>', 'names no glossary term'],
  ])('%s does not compile', (source, expected) => {
    expect(() => compileMessage(source, ['base-rate'])).toThrow(expected);
  });
});

test('the pseudo-locale is 40% longer, and has no unaccented letter', () => {
  const source = 'A good question leaves piles that are nearly all one answer, and a poor one does not';
  const text = pseudoLocalizeText(source);
  expect(text).not.toMatch(/[a-z]/i);
  expect(text.length).toBe(Math.ceil(1.4 * source.length));
});

test('every section of every catalogue is imported', () => {
  const importedPaths = globSync('{web,scripts}/**/*.ts').flatMap((path) =>
    [...readFileSync(path, 'utf8').matchAll(/'(\.[^']*\.gen\.ts)'/g)].map(([, specifier]) =>
      join(dirname(path), specifier),
    ),
  );
  const sectionPaths = globSync('web/**/messages/*.gen.ts');
  expect(sectionPaths.length).toBeGreaterThan(0);
  expect(sectionPaths.filter((path) => !importedPaths.includes(path))).toEqual([]);
});
