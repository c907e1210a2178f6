import { LOCALE } from './locale.ts';

/** Constructing an `Intl` formatter loads locale data, so each is cached by its options. */
function memoizeFormatter<Options, Formatter>(
  FormatterClass: new (locale: string, options?: Options) => Formatter,
): (options?: Options) => Formatter {
  const cache = new Map<string | undefined, Formatter>();
  return (options) => {
    const key = JSON.stringify(options);
    const formatter = cache.get(key) ?? new FormatterClass(LOCALE, options);
    cache.set(key, formatter);
    return formatter;
  };
}

export const getNumberFormat = memoizeFormatter(Intl.NumberFormat);
export const getDateTimeFormat = memoizeFormatter(Intl.DateTimeFormat);
export const getListFormat = memoizeFormatter(Intl.ListFormat);
export const getPluralRules = memoizeFormatter(Intl.PluralRules);
