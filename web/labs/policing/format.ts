import type { BlockReport } from '../../engine/api.ts';
import { formatPercent, formatPrecisePercent } from '../../figures/rate-format.ts';
import { formatDecimal } from '../../i18n/formatters.ts';
import messages from './messages/values.gen.ts';

/** `share` is null when its denominator is 0. */
export const formatShare = (share: number | null): string =>
  share === null ? messages.noShare : formatPercent(share);

export const formatPreciseShare = (share: number | null): string =>
  share === null ? messages.noShare : formatPrecisePercent(share);

export const formatRatioNumber = (ratio: number): string => formatDecimal(ratio, ratio < 0.095 ? 2 : 1);

/** `ratio` is null when group A's exposure is 0. */
export const formatRatio = (ratio: number | null): string =>
  ratio === null ? messages.infiniteRatio : messages.ratio({ ratio: formatRatioNumber(ratio) });

export function formatShareRange(lowShare = 0, highShare = 0): string {
  const [low, high] = [formatPercent(lowShare), formatPercent(highShare)];
  return low === high ? low : messages.range({ low, high });
}

export const formatDayTick = (day: number): string =>
  day < 0 ? formatDecimal(day, 0) : messages.dayTick({ day });

const RATE_DIGITS = 3;

export const formatRate = (rate: number): string => formatDecimal(rate, RATE_DIGITS);

/** The last of `rates`, rounded as `formatRate` prints it. */
export const roundLatestRate = (rates: Float64Array): number =>
  Number((rates.at(-1) ?? 0).toFixed(RATE_DIGITS));

/** `triggered` is the difference of the rounded rates, so that the printed terms add up exactly. */
export function formatForecastTerms(block: BlockReport) {
  const [background, forecast] = [roundLatestRate(block.background), roundLatestRate(block.forecast)];
  return {
    background: formatRate(background),
    triggered: formatRate(forecast - background),
    forecast: formatRate(forecast),
  };
}
