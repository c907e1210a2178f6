// Finds JavaScript and CSS that a browser in `OLDEST_VERSIONS` lacks, according to MDN's compatibility data.
import compatibilityData, { type Identifier } from '@mdn/browser-compat-data' with { type: 'json' };
import { Linter } from 'eslint';
import stylelint from 'stylelint';
import { BROWSERSLIST, OLDEST_VERSIONS } from './browsers.ts';

const ALLOWED_NAMES = new Set([
  // Libraries call this only after a feature test.
  'captureStackTrace',
  // Also a method of `WebAssembly.Memory`.
  'grow',
]);

/** CSS that an older browser ignores with no loss of function. */
const OPTIONAL_CSS = [
  'at-rules.page',
  'properties.field-sizing',
  'properties.forced-color-adjust',
  'properties.resize',
  'properties.text-wrap',
];

const compareVersions = new Intl.Collator('en', { numeric: true }).compare;

function isSupported({ __compat }: Identifier): boolean {
  return Object.entries(OLDEST_VERSIONS).every(([browser, oldestVersion]) =>
    [__compat?.support[browser as keyof typeof OLDEST_VERSIONS] ?? []]
      .flat()
      .some(
        ({ version_added: version, flags, prefix, alternative_name: alias }) =>
          version &&
          !flags &&
          !prefix &&
          !alias &&
          compareVersions(version.replace('≤', ''), oldestVersion) <= 0,
      ),
  );
}

const getChildren = (parent: Identifier | undefined) =>
  Object.entries(parent ?? {}).filter(([name]) => name !== '__compat') as [string, Identifier][];

function createRestrictionRules(): Linter.RulesRecord {
  const { api, javascript } = compatibilityData;
  const interfaces = [...getChildren(api), ...getChildren(javascript.builtins)];
  const members = interfaces.flatMap(([object, feature]) =>
    getChildren(feature).map(([name, member]) => ({
      object,
      property: name.replace(/_static$/, ''),
      isAvailable: isSupported(member),
      isOwnerAvailable: isSupported(feature),
    })),
  );
  const availableNames = new Set(members.flatMap((member) => (member.isAvailable ? member.property : [])));
  const missingMembers = members.filter(
    ({ property, isAvailable, isOwnerAvailable }) =>
      isOwnerAvailable && !isAvailable && !ALLOWED_NAMES.has(property),
  );
  const missingGlobals = [
    ...interfaces.flatMap(([name, feature]) => (isSupported(feature) || ALLOWED_NAMES.has(name) ? [] : name)),
    ...missingMembers.flatMap(({ object, property }) => (object === 'Window' ? property : [])),
  ];
  // A bundle has no types, so an instance method is matched by name. One-word DOM names collide with our own.
  const missingMethods = missingMembers
    .filter(({ object, property }) => javascript.builtins?.[object] || /[A-Z]/.test(property))
    .map(({ property }) => property)
    .filter((name) => /^\w+$/.test(name) && !availableNames.has(name));
  return {
    'no-restricted-globals': ['error', ...new Set(missingGlobals)],
    'no-restricted-properties': [
      'error',
      ...missingMembers.map(({ object, property }) => ({ object, property })),
    ],
    'no-restricted-syntax': [
      'error',
      {
        selector: `CallExpression > .callee[property.name=/^(${missingMethods.join('|')})$/]`,
        message: 'Unsupported method',
      },
    ],
  };
}

const restrictionRules = createRestrictionRules();

/** Lists syntax newer than `ecmaVersion`, and unsupported globals, static members and methods. */
export function findScriptProblems(code: string, ecmaVersion: Linter.EcmaVersion): string[] {
  const lines = code.split('\n');
  const sourceType = ecmaVersion === 5 ? 'script' : 'module';
  return new Linter()
    .verify(
      code,
      { languageOptions: { ecmaVersion, sourceType }, rules: restrictionRules },
      { allowInlineConfig: false },
    )
    .map(({ message, line, column }) => `${message}: ${lines[line - 1]?.slice(column - 1, column + 39)}`);
}

export async function findStyleProblems(code: string): Promise<string[]> {
  const options = {
    browserslist: BROWSERSLIST,
    allow: { features: OPTIONAL_CSS, partialImplementation: true },
  };
  const { results } = await stylelint.lint({
    code,
    config: { plugins: ['stylelint-browser-compat'], rules: { 'plugin/browser-compat': [true, options] } },
  });
  return [...new Set(results.flatMap(({ warnings }) => warnings.map(({ text }) => text)))];
}
