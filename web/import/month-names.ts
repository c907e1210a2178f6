const ENGLISH_MONTHS =
  'january february march april may june july august september october november december'.split(' ');
/** No month name means different months in two of these. */
const LOCALES = 'de de-AT fr es pt it nl sv da nb fi pl cs ro tr el ru uk id'.split(' ');

let monthByName: Map<string, number> | undefined;

/** Full and short names, alone and inflected as in a date. */
function loadMonthNames(): Map<string, number> {
  const months = new Map<string, number>();
  for (const locale of LOCALES)
    for (const month of ['long', 'short'] as const)
      for (const day of [undefined, 'numeric'] as const) {
        const format = new Intl.DateTimeFormat(locale, { month, day, timeZone: 'UTC' });
        for (const index of ENGLISH_MONTHS.keys()) {
          const part = format.formatToParts(Date.UTC(2024, index)).find(({ type }) => type === 'month');
          if (part) months.set(part.value.toLowerCase().replace(/\.$/, ''), index + 1);
        }
      }
  return months;
}

/** The month from 1 for a lower-case `name`, or 0 if it names none. */
export function parseMonth(name = ''): number {
  const englishMonth = ENGLISH_MONTHS.findIndex((month) => month.startsWith(name)) + 1;
  if (englishMonth > 0) return englishMonth;
  monthByName ??= loadMonthNames();
  return monthByName.get(name) ?? 0;
}
