import type { Engine, GroupStanding, Rate, Share, Standing, Standings } from '../../engine/api.ts';
import { memoizeByOwner } from '../memoize.ts';
import type { Study } from '../study/types.ts';
import { getDecisionSpec } from './common.ts';

export const compareGroups = (engine: Engine, study: Study, publish = false): Promise<Standings> =>
  memoizeByOwner(study, ['compare', publish], () =>
    engine.standings(study.table, { ...getDecisionSpec(study), publish }),
  );

export const isExact = (share: Share): share is Rate => 'count' in share;

/** The value of an exact share, the midpoint of a suppressed one, or -1 if it is undefined. */
export const getRateMidpoint = (share: Share | null): number =>
  share ? (isExact(share) ? (share.value ?? -1) : (share.fewest + share.most) / 2 / share.total) : -1;

export const getCountBounds = (share: Share): [min: number, max: number] =>
  isExact(share) ? [share.count, share.count] : [share.fewest, share.most];

/** The 95% interval of `share`. Its `value` is null if the count is suppressed. */
export const getShareInterval = (share: Share) => ({
  low: share.low,
  high: share.high,
  value: isExact(share) ? share.value : null,
});

export const isTooFew = (share: Share | null) => !share || (isExact(share) && share.tooFew);

export const countComparableGroups = ({ groups }: Standing) =>
  groups.filter(({ rate }) => !isTooFew(rate)).length;

/** The groups that are significantly worse off than the benchmark, worst first. */
export const getWorseGroups = ({ groups, worseGroups }: Standing): GroupStanding[] =>
  worseGroups.flatMap((index) => groups[index] ?? []);

export const getBenchmarkGroup = ({ groups, benchmark }: Standing) => groups[benchmark ?? -1];

/** The worst-off group, significantly so or not. Undefined unless two groups are comparable. */
export const getWorstGroup = ({ groups, worst }: Standing) => groups[worst ?? -1];

export const hasErrorRates = ({ falseNegativeRate, isOneSided }: Standings) =>
  !!falseNegativeRate && !isOneSided;
