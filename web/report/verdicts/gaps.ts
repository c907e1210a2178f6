import type { Standing } from '../../engine/api.ts';
import { formatPoints } from '../../figures/rate-format.ts';
import { getBenchmarkGroup, getWorstGroup, isTooFew } from '../findings/groups.ts';
import { formatSharePercent, needsDecimalPlace } from '../format/shares.ts';
import { quoteValue } from '../format/values.ts';
import messages from '../messages/verdicts.gen.ts';

/** The message arguments that compare the worst-off group with the benchmark. Undefined if either is absent. */
export function formatWorstPair(comparison: Standing, startsSentence = false) {
  const [worst, benchmark] = [getWorstGroup(comparison), getBenchmarkGroup(comparison)];
  if (!worst || !benchmark) return undefined;
  const hasDecimal = needsDecimalPlace(comparison);
  return {
    worstShare: worst.rate ? formatSharePercent(worst.rate, { hasDecimal, startsSentence }) : '',
    worstGroup: quoteValue(worst.value),
    benchmarkShare: benchmark.rate ? formatSharePercent(benchmark.rate, { hasDecimal }) : '',
    benchmarkGroup: quoteValue(benchmark.value),
  };
}

/** Compares the largest gap with `tolerance`. Undefined if there is no finding. */
export function describeTolerance({ finding, groups }: Standing, tolerance: number): string | undefined {
  const limit = formatPoints(tolerance);
  switch (finding) {
    case 'met':
      return messages.tolerance.met({ limit, hasSmallGroups: groups.some(({ rate }) => isTooFew(rate)) });
    case 'unmet':
      return messages.tolerance.unmet({ limit });
    case 'tooClose':
      return messages.tolerance.tooClose({ limit, hasManyGroups: groups.length > 2 });
    default:
      return undefined;
  }
}
