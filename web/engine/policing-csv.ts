import type { CitySpec, DayTotals } from './types/policing.ts';

const DAY_COLUMNS = ['day', 'crimes', 'reported', 'found', 'records', 'exposureA', 'exposureB'] as const;

/** One [header, value] pair for each setting. No value contains a comma, a quote or user input. */
function flattenSettings({ change, orders = [], ...scalars }: CitySpec): [string, string | number][] {
  return Object.entries({
    ...scalars,
    changeDay: change?.day ?? '',
    changePolicy: change?.policy ?? '',
    ...(orders.length > 0 && { orders: orders.join(' ') }),
  });
}

/**
 * Formats `days` as CSV: a header, then one row a day. With `settings`, each setting is appended as a constant
 * column, so that the file remains one rectangular table and files of different runs can be concatenated.
 */
export function formatDaysCsv(days: readonly DayTotals[], settings?: CitySpec): string {
  const settingColumns = settings ? flattenSettings(settings) : [];
  const header = [...DAY_COLUMNS, ...settingColumns.map(([name]) => name)];
  const settingValues = settingColumns.map(([, value]) => value);
  const rows = days.map((day) => [...DAY_COLUMNS.map((column) => day[column]), ...settingValues]);
  return [header, ...rows].map((row) => `${row.join(',')}\n`).join('');
}
