// Computes the key of the correct option for each step's guess.
import type { BlockCounts, Policy, Urn } from '../../engine/api.ts';
import { type CityDay, getBlockCount, getExposureRatio } from './city-run.ts';
import type { BlockView } from './scenes/block.ts';
import type { RunsByPolicy } from './scenes/policies.ts';
import type { TwinsView } from './scenes/twins.ts';

/** No option is correct if `limit` is random (null), or if South gets nearly all patrols. */
export function classifyUrnLimit({ limit, fairShare }: Urn): string | [] {
  if (limit === null || limit < 0.1) return [];
  if (Math.abs(limit - (fairShare ?? 0)) < 0.005) return 'fair';
  return limit > 0.9 ? 'all' : 'partly';
}

export const classifyUrnDispersion = ({ low, high }: Urn): string =>
  (low.at(-1) ?? 0) > 0.4 && (high.at(-1) ?? 0) < 0.6 ? 'yes' : 'no';

export function compareRecordsPerResident({ report }: CityDay): string {
  const excessShare = (report.records.shareInBArea ?? 0) - (report.residents.shareInBArea ?? 0);
  if (Math.abs(excessShare) < 0.02) return 'same';
  return excessShare > 0 ? 'b' : 'a';
}

export function compareWithRandomPatrols({ city, report }: CityDay): string {
  const randomHitRate = report.patrolDays.total / report.days / getBlockCount(city);
  return (report.crimes.shareUnderPatrol ?? 0) > 1.5 * randomHitRate ? 'better' : 'same';
}

export function findMinDisparityPolicy(runs: RunsByPolicy, candidates: Policy[]): Policy[] {
  const getDisparity = (policy: Policy) => Math.abs(Math.log(getExposureRatio(runs[policy].finalReport)));
  return candidates.toSorted((first, second) => getDisparity(first) - getDisparity(second)).slice(0, 1);
}

export function compareBlockShares({ report, block }: BlockView): string {
  const getBlockShare = ({ byBlock, total }: BlockCounts) => (byBlock[block.block] ?? 0) / total;
  return getBlockShare(report.crimes) > getBlockShare(report.records) / 2 ? 'more' : 'same';
}

export function compareCrimesFound({ first, twin }: TwinsView): string {
  if (twin.finalReport.found > 1.05 * first.finalReport.found) return 'twin';
  return first.finalReport.found > 1.05 * twin.finalReport.found ? 'first' : 'same';
}
