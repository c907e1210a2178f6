import { createInvalidOptionError, createUnknownOptionError } from './diagnostics/request.ts';
import type { ReadOptions } from './types.ts';

const DELIMITER_BY_NAME = new Map([
  ['comma', ','],
  ['semicolon', ';'],
  ['tab', '\t'],
  ['\\t', '\t'],
  ['space', ' '],
  ['pipe', '|'],
]);

const isText = (value: unknown) => typeof value === 'string';
const isTextArray = (value: unknown) => Array.isArray(value) && value.every(isText);
const isInclusion = (value: unknown) => value === 'include' || value === 'exclude';
const isPosition = (value: unknown) => Number.isInteger(value) && Number(value) >= 1;

const VALIDATORS: Record<keyof ReadOptions, (value: unknown) => boolean> = {
  sheet: (value) => isText(value) || isPosition(value),
  encoding: isText,
  delimiter: (value) => isText(value) && (DELIMITER_BY_NAME.has(value) || /^[^"\r\n\w]$/.test(value)),
  firstLine: isPosition,
  lastLine: isPosition,
  header: (value) => typeof value === 'boolean',
  hiddenRows: isInclusion,
  hiddenColumns: isInclusion,
  ambiguousRows: isInclusion,
  decimal: (value) => value === '.' || value === ',',
  dateOrder: (value) => value === 'dmy' || value === 'mdy',
  categories: isTextArray,
  numbers: isTextArray,
  dates: isTextArray,
  missing: isTextArray,
};

export const isReadOption = (name: string): name is keyof ReadOptions => Object.hasOwn(VALIDATORS, name);

/** Validates `options` at run time, for JavaScript callers. */
export function checkOptions(options: ReadOptions): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!isReadOption(name)) throw createUnknownOptionError(name);
    if (!VALIDATORS[name](value)) throw createInvalidOptionError(name, value);
  }
}

export function getDelimiterCharacter(option: string): string {
  return DELIMITER_BY_NAME.get(option) ?? option;
}
