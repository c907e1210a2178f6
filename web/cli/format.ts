import { getSystemErrorMap } from 'node:util';
import type { Measure } from '../engine/api.ts';
import { getNumberFormat } from '../i18n/intl.ts';
import { formatExactNumber } from '../i18n/number-format.ts';
import { roundToDigits } from '../i18n/rounding.ts';
import messages from './messages/format.gen.ts';

const getFixedOptions = (digits: number) => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
  useGrouping: false,
});

/** `value` with exactly `digits` decimals. It is rounded as `getDistinguishingDigits` assumes, and not by `Intl`. */
export const formatDecimal = (value: number, digits: number): string =>
  getNumberFormat(getFixedOptions(digits)).format(roundToDigits(value, digits));

/** `percent` is from 0 to 100. Trailing zeros are dropped down to `minDigits` decimals. */
export const formatPercent = (percent: number, digits: number, minDigits = digits): string =>
  getNumberFormat({ ...getFixedOptions(digits), minimumFractionDigits: minDigits, style: 'percent' }).format(
    roundToDigits(percent, digits) / 100,
  );

/** A sum of weights, to at most three decimals. */
export const formatWeight = (weight: number): string => formatExactNumber(roundToDigits(weight, 3));

export const formatMeasure = (measure: Measure, formatValue: (value: number) => string): string =>
  measure.value === null
    ? messages.undefinedBecause({ reason: measure.reason })
    : messages.interval({
        value: formatValue(measure.value),
        low: formatValue(measure.low),
        high: formatValue(measure.high),
      });

/** The operating system's description of `error`. */
export const describeSystemError = (error: NodeJS.ErrnoException): string =>
  getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;

/** The command-line flag of a camel-case setting. */
export const toFlag = (setting: string): string => `--${setting.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
