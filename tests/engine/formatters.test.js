import { expect, test } from 'vitest';
import { formatPercent, formatPointsBeside, formatPrecisePercent } from '../../web/figures/rate-format.ts';
import { formatCount, formatDecimal, formatList, formatSigned } from '../../web/i18n/formatters.ts';
import { formatExactNumber } from '../../web/i18n/number-format.ts';

test('decimals are rounded as binary values, and have no digit grouping', () => {
  // 1.005 is stored as 1.00499…, but `Intl` alone rounds it to 1.01.
  expect(formatDecimal(1.005)).toBe('1.00');
  expect(formatDecimal(1234.5, 1)).toBe('1234.5');
});

test('a negative value has the sign U+2212, unless it rounds to zero', () => {
  expect([formatDecimal(-0.5), formatDecimal(-0.001), formatCount(-0.2)]).toEqual(['−0.50', '0.00', '0']);
  expect([0.5, -0.5, 0.001].map((value) => formatSigned(value))).toEqual(['+0.50', '−0.50', '0.00']);
});

test('a share strictly between 0 and 1 is never 0% or 100%', () => {
  expect([0, 0.001, 0.999, 1, null].map(formatPercent)).toEqual(['0%', '1%', '99%', '100%', 'undefined']);
  expect(formatPrecisePercent(0.1234)).toBe('12.3%');
});

test.each([
  [0.01, 0.05, '1 point'],
  [-0.21, 0.05, '21 points'],
  [0.052, 0.05, '5.2 points'],
  [0.01, 0.014, '1.0 points'],
])('a gap of %d beside a limit of %d is "%s"', (gap, limit, expected) => {
  expect(formatPointsBeside(gap, limit)).toBe(expected);
});

test('an exact number keeps every significant digit', () => {
  expect([-1234567.125, 0.1 + 0.2, 1e-7].map(formatExactNumber)).toEqual([
    '-1,234,567.125',
    '0.30000000000000004',
    '1e-7',
  ]);
});

test('lists have no serial comma', () => {
  const items = ['a', 'b', 'c'];
  expect([formatList(items), formatList(items, 'or'), formatList(items, 'comma')]).toEqual([
    'a, b and c',
    'a, b or c',
    'a, b, c',
  ]);
});
