import type { Engine, Proxies } from '../../engine/api.ts';
import { memoizeByOwner } from '../memoize.ts';
import type { Study } from '../study/types.ts';

export const listNonGroupFeatures = ({ features, groupColumns }: Study) =>
  features.filter((name) => !groupColumns.includes(name));

/** Uses `unpooledTable`: pooling would hide a proxy with few people per value, such as a postcode. */
export const findProxies = (engine: Engine, study: Study): Promise<Proxies> =>
  memoizeByOwner(study, 'proxies', () =>
    engine.proxies(study.table, {
      featureTable: study.unpooledTable,
      group: study.group,
      features: listNonGroupFeatures(study),
      allowTooFew: true,
    }),
  );
