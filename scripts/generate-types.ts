// Writes web/engine/types/generated.ts. The type generator that CMake builds from wasm/ prints the declarations,
// with a marker at each type and field. This script replaces each marker with the doc comment in the C++ source.
// With `--check` it writes nothing, and fails if the file is out of date.
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync, writeFileSync } from 'node:fs';

const OUTPUT_PATH = 'web/engine/types/generated.ts';

const HEADER = `// Generated from wasm/ by \`make types\`. Do not edit.
import type { Measure, Rate, Share, Sweep } from './measure.ts';
import type { Table, Trait, Value } from './table.ts';
`;

const DOC_LINES = String.raw`((?:^ *///(?!<).*\n)+)`;

const source = globSync('{wasm,core}/**/*.{hpp,cpp}')
  .sort()
  .map((path) => readFileSync(path, 'utf8'))
  .join('\n');

const findMatch = (text: string, pattern: string) => new RegExp(pattern, 'm').exec(text)?.[1];

const getResultPattern = (name: string) => `makeObject<"(?:readonly )?${name}">`;

function findTypeDoc(name: string): string | undefined {
  return findMatch(source, `${DOC_LINES} *return ${getResultPattern(name)}`) ?? findDeclarationDoc(name);
}

function findDeclarationDoc(name: string): string | undefined {
  const isResult = new RegExp(getResultPattern(name)).test(source);
  return isResult ? undefined : findMatch(source, `${DOC_LINES}(?:struct|enum class) ${name} [:{]`);
}

/** The comment above `"key"_f` or, after `///<`, at the end of its line. */
function findResultFieldDoc(typeName: string, key: string): string | undefined {
  const call = typeName && findMatch(source, String.raw`${getResultPattern(typeName)}([^]*?\);)$`);
  if (!call) return undefined;
  return findMatch(call, `${DOC_LINES} *"${key}"_f`) ?? findMatch(call, `"${key}"_f.*///<(.*)`);
}

/** The comment above the field in its `DESCRIBE_STRUCT`, or else above the struct's member. */
function findInputFieldDoc(structName: string, key: string, member: string): string | undefined {
  const description = findMatch(source, String.raw`DESCRIBE_STRUCT\(\s*${structName},(.*(?:\n .*)*)`) ?? '';
  const body = findMatch(source, String.raw`^struct ${structName} (?::.*)?\{([^]*?)^\};`) ?? '';
  const memberName = /^\w+/.exec(member)?.[0];
  return (
    findMatch(description, String.raw`${DOC_LINES} *\(?${key}\b`) ??
    findMatch(body, String.raw`${DOC_LINES}[^/(\n]* ${memberName}(?:;| =|\{)`)
  );
}

function formatDocComment(marker: string): string {
  const [scope = '', key, member, defaultValue] = marker.split(' ');
  const findDoc = () => {
    if (key === undefined) return findTypeDoc(scope);
    return member === undefined ? findResultFieldDoc(scope, key) : findInputFieldDoc(scope, key, member);
  };
  const lines = (findDoc() ?? '').split('\n').map((line) => line.replace('///', '').trim());
  const docLines = [...lines, defaultValue && `Default: ${defaultValue}.`].filter(Boolean);
  if (docLines.length === 0) return '\n';
  const isOneLine = docLines.length === 1 || docLines.join(' ').length < 100;
  return isOneLine ? `\n/** ${docLines.join(' ')} */\n` : `\n/**\n * ${docLines.join('\n * ')}\n */\n`;
}

const declarations = execFileSync(process.execPath, ['build/wasm/wasm/type-generator.cjs'], {
  encoding: 'utf8',
});
const output = execFileSync('node_modules/.bin/biome', ['format', `--stdin-file-path=${OUTPUT_PATH}`], {
  input: HEADER + declarations.replace(/\/\*@(.*?)\*\//g, (_, marker: string) => formatDocComment(marker)),
  encoding: 'utf8',
});

if (!process.argv.includes('--check')) writeFileSync(OUTPUT_PATH, output);
else if (output !== readFileSync(OUTPUT_PATH, 'utf8'))
  throw new Error(`${OUTPUT_PATH} is out of date. Run \`make types\`.`);
