// The core sends a code with positional details, and a message takes named arguments. This module converts them.
import { formatUngrouped } from '../../i18n/number-format.ts';
import { formatTruncatedList } from '../../import/diagnostics/format.ts';
import type { ErrorKind } from '../../import/types.ts';
import messages from '../messages/common.gen.ts';
import { quoteList, quoteValue } from '../quote.ts';

export type Detail = string | number;
type Formatters = Record<string, (details: Detail[]) => string>;

export interface CodeTable {
  notices: Formatters;
  errors: Partial<Record<ErrorKind, Formatters>>;
}

/** The converter for each argument name. A list takes all of the details from `index` on. */
const CONVERTERS = {
  column: quoteValue,
  totalColumn: quoteValue,
  setting: quoteValue,
  file: quoteValue,
  value: quoteValue,
  name: String,
  cause: String,
  /** A value from the request, as JavaScript source. */
  literal: String,
  amount: (detail) => formatUngrouped(Number(detail)),
  count: Number,
  rowCount: Number,
  min: Number,
  max: Number,
  /** 0 if the core does not know it. */
  line: (detail = 0) => Number(detail),
  names: (_, index, details) => quoteList(details.slice(index)),
  /** The first few values of a column. The preceding detail is the total number of values. */
  values: (_, index, details) =>
    formatTruncatedList(
      details.slice(index).map(quoteValue),
      details.length - index,
      Number(details[index - 1]),
    ),
  group: (_, index, details) =>
    details
      .slice(index)
      .map((value) => (value === '' ? messages.blankGroupValue : quoteValue(value)))
      .join(' × '),
} satisfies Record<string, (detail: Detail, index: number, details: Detail[]) => Detail>;

type Arguments = { [Name in keyof typeof CONVERTERS]: ReturnType<(typeof CONVERTERS)[Name]> };
type DetailNames = Record<string, readonly (keyof Arguments)[]>;

/** Compiles only if `namesByCode` gives each message all of its arguments, with the right types. */
export function bindDetails<Code extends string, const Names extends DetailNames>(
  messageByCode: Record<Code, unknown> &
    NoInfer<{
      [Key in Code | keyof Names]: Key extends keyof Names
        ? (values: Pick<Arguments, Names[Key][number]>) => string
        : string;
    }>,
  namesByCode: Names,
): Formatters {
  const formatters: Formatters = {};
  for (const [code, message] of Object.entries<string | ((values: object) => string)>(messageByCode as never))
    formatters[code] = (details) => {
      if (typeof message === 'string') return message;
      const entries = (namesByCode[code] ?? []).map((name, index) => [
        name,
        CONVERTERS[name](details[index] as Detail, index, details),
      ]);
      return message(Object.fromEntries(entries));
    };
  return formatters;
}
