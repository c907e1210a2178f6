import type { Engine, SubgroupSpec, Subgroups } from '../../engine/api.ts';
import { memoizeByOwner } from '../memoize.ts';
import { getColumnRule } from '../study/binary-column.ts';
import type { Study } from '../study/types.ts';

export interface SubgroupSearch extends Subgroups {
  searchedColumns: string[];
  isPublished: boolean;
}

export const getSubgroupSpec = ({
  decision,
  subgroupColumns,
  group,
  hasCustomSubgroupColumns,
}: Study): SubgroupSpec => ({
  decision: getColumnRule(decision),
  columns: subgroupColumns,
  group,
  skipScores: !hasCustomSubgroupColumns,
});

export const findSubgroups = (
  engine: Engine,
  study: Study,
  { isAmongDeserving = false, publish = false },
): Promise<SubgroupSearch> =>
  memoizeByOwner(study, ['subgroups', isAmongDeserving, publish], async () => {
    const result = await engine.worstSubgroups(study.table, {
      ...getSubgroupSpec(study),
      among: isAmongDeserving && study.groundTruth ? getColumnRule(study.groundTruth) : undefined,
      publish,
    });
    const searchedColumns = study.subgroupColumns.filter((name) => !result.skippedScores.includes(name));
    return { ...result, searchedColumns, isPublished: publish };
  });
