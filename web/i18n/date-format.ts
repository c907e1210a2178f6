export type NumberFormat = 'plain' | 'month' | 'date' | 'dateTime' | 'dateTimeUtc';

export const DAY_MS = 86_400_000;

/** Formats `days` since 1970-01-01 as the core's `formatNumber` does. Undefined unless `format` is for dates. */
export function formatDate(days: number, format: NumberFormat = 'plain'): string | undefined {
  if (format === 'plain') return undefined;
  const text = new Date(Math.round(days * DAY_MS)).toJSON().replace('T', ' ').replace('.000', '');
  if (format === 'dateTimeUtc') return text;
  if (format === 'dateTime') return text.replace(/( 00:00:00)?Z/, '');
  return text.slice(0, format === 'month' ? 7 : 10);
}
