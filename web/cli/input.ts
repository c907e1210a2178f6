import { readFile, stat } from 'node:fs/promises';
import { type Command, InvalidArgumentError } from 'commander';
import { BiasLabError, type Engine, type ReadOptions, type Remark, type Table } from '../engine/node.ts';
import { checkFileSize } from '../import/limits.ts';
import { isReadOption } from '../import/options.ts';
import { getSpellingKey } from '../import/spelling.ts';
import { describeSystemError, toFlag } from './format.ts';
import messages from './messages/input.gen.ts';
import { createEngineWithProgress } from './progress.ts';

export interface FileOptions extends ReadOptions {
  json?: boolean;
}

const COLUMN_OPTIONS = [
  'outcome',
  'features',
  'weight',
  'group',
  'decision',
  'score',
  'count',
  'negativeCount',
  'id',
];

export function parseWholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError(messages.notWhole);
  return Number(text);
}

export function parseFiniteNumber(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError(messages.notNumber);
  return Number(text);
}

export const appendCommaSeparated = (text: string, previous: string[] = []): string[] => [
  ...previous,
  ...text.split(',').map((name) => name.trim()),
];

export const appendValue = (text: string, previous: string[] = []): string[] => [...previous, text];

/** A command that reads a file, with the options that all such commands share. */
export function addFileCommand(program: Command, name: string, description: string): Command {
  const help = messages.help;
  return program
    .command(name)
    .description(description)
    .argument('<file>', help.file)
    .option('--json', help.json)
    .optionsGroup(messages.readingHeading)
    .option('--sheet <name>', help.sheet)
    .option('--encoding <name>', help.encoding)
    .option('--delimiter <character>', help.delimiter)
    .option('--first-line <number>', help.firstLine, parseWholeNumber)
    .option('--last-line <number>', help.lastLine, parseWholeNumber)
    .option('--header', help.header)
    .option('--no-header', help.noHeader)
    .option('--hidden-rows <include|exclude>', help.hiddenRows)
    .option('--hidden-columns <include|exclude>', help.hiddenColumns)
    .option('--ambiguous-rows <include|exclude>', help.ambiguousRows)
    .option('--decimal <mark>', help.decimal)
    .option('--date-order <order>', help.dateOrder)
    .option('--categories <A,B>', help.categories, appendCommaSeparated)
    .option('--numbers <A,B>', help.numbers, appendCommaSeparated)
    .option('--dates <A,B>', help.dates, appendCommaSeparated)
    .option('--missing <text>', help.missing, appendValue)
    .optionsGroup(messages.optionsHeading);
}

/** The message of a remark, followed by the flag of its option. */
function appendFlag({ message, option }: Remark): string {
  if (!option) return message;
  return `${message} ${option === 'header' ? messages.seeHeaderFlags : messages.seeFlag({ flag: toFlag(option) })}`;
}

/** Reads the file at `path`. `settings` holds the options that are not reading options. */
export async function openFile<Options extends FileOptions>(
  path: string,
  { json, ...options }: Options,
): Promise<{ engine: Engine; table: Table; settings: Omit<Options, keyof FileOptions> }> {
  const selectOptions = (isForReader: boolean): Record<string, unknown> =>
    Object.fromEntries(Object.entries(options).filter(([name]) => isReadOption(name) === isForReader));
  const [engine, bytes] = await Promise.all([createEngineWithProgress(), readBytes(path)]);
  const preview = await engine.previewTable(bytes, selectOptions(true));
  if (preview.problem) throw new BiasLabError(preview.problem.kind, appendFlag(preview.problem));
  // The engine identifies a table by reference, so it is modified in place.
  const table = Object.assign(preview.table, { notices: preview.remarks.map(appendFlag) });
  const settings = selectOptions(false);
  for (const option of COLUMN_OPTIONS) {
    if (option in settings) settings[option] = resolveColumnName(settings[option], table);
  }
  return { engine, table, settings: settings as Omit<Options, keyof FileOptions> };
}

/** Matches a column name case-insensitively, unless that matches more than one column. */
function resolveColumnName(input: unknown, table: Table): unknown {
  if (input === false) return input;
  if (Array.isArray(input)) return input.map((name) => resolveColumnName(name, table));
  const [match, secondMatch] = table.columns.filter(
    ({ name }) => getSpellingKey(name) === getSpellingKey(String(input)),
  );
  return match && !secondMatch ? match.name : input;
}

async function readBytes(path: string): Promise<Uint8Array> {
  const throwReadError = (error: NodeJS.ErrnoException): never => {
    throw new BiasLabError(
      'file',
      messages.cannotRead({ path: JSON.stringify(path), cause: describeSystemError(error) }),
    );
  };
  checkFileSize((await stat(path).catch(throwReadError)).size);
  return readFile(path).catch(throwReadError);
}
