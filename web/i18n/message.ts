// The run-time half of a catalogue. scripts/messages compiles each ICU message to a call of this module.
import format from 'icu-minify/format';
import { getDateTimeFormat, getNumberFormat, getPluralRules } from './intl.ts';
import { LOCALE } from './locale.ts';

export type CompiledMessage = Parameters<typeof format>[0];
type FormatValues = Parameters<typeof format>[2];

const FORMAT_OPTIONS: Parameters<typeof format>[3] = {
  formatters: {
    getNumberFormat: (_locale, options) => getNumberFormat(options),
    getDateTimeFormat: (_locale, options) => getDateTimeFormat(options),
    getPluralRules: (_locale, options) => getPluralRules(options),
  },
  formats: { number: { integer: { maximumFractionDigits: 0 } } },
};

export const formatCompiled = (message: CompiledMessage, values: object): unknown =>
  format(message, LOCALE, values as FormatValues, FORMAT_OPTIONS);

export const createMessage =
  <Values extends object>(message: CompiledMessage) =>
  (values: Values): string =>
    formatCompiled(message, values) as string;

/** For a message selected by an enum, where only some of the alternatives take `values`. */
export const formatMessage = <Values, Result>(
  message: Result | ((values: Values) => Result),
  values: NoInfer<Values>,
): Result => (typeof message === 'function' ? (message as (values: Values) => Result)(values) : message);
