import { BiasLabError, type Engine, type Proxies, type Share } from '../engine/api.ts';
import { isRequestError } from '../import/error.ts';
import { compareGroups } from './findings/groups.ts';
import { findProxies } from './findings/proxies.ts';
import { findSubgroups, getSubgroupSpec } from './findings/subgroups.ts';
import { getDefaultTree } from './findings/tree.ts';
import { memoizeByOwner } from './memoize.ts';
import { countDecisions, traceProvenance } from './provenance.ts';
import { getSetup } from './study/setup.ts';
import type { Study } from './study/types.ts';
import { suppressStudy, suppressValueNames } from './suppression.ts';
import type { Report, ReportSource, TreePart } from './types.ts';

/** Undefined on a request error, so that one failing part does not fail the report. */
const catchRequestError = <Result>(promise: Promise<Result>): Promise<Result | undefined> =>
  promise.catch((error) => {
    if (isRequestError(error)) return undefined;
    throw error;
  });

/** A figure's geometry is drawn from its value, so a value must hold no more digits than are printed. */
const roundFractions = <Value>(result: Value): Value =>
  JSON.parse(
    JSON.stringify(result, (_, value) => (typeof value === 'number' ? Math.round(value * 100) / 100 : value)),
  );

async function buildProxiesPart(engine: Engine, study: Study, isProtected: boolean): Promise<Proxies> {
  if (!isProtected) return findProxies(engine, study);
  // The association of a leaking column with the groups would disclose their counts of decisions or outcomes.
  const leakingColumns = [...study.flags.decisionLeaks, ...study.flags.outcomeLeaks].map(
    ({ column }) => column,
  );
  const features = study.features.filter((name) => !leakingColumns.includes(name));
  return roundFractions({ ...(await findProxies(engine, { ...study, features })), rule: null });
}

async function buildTreePart(
  engine: Engine,
  study: Study,
  isProtected: boolean,
  hasSubgroups: boolean,
): Promise<TreePart> {
  const decisionTree = await getDefaultTree(
    engine,
    isProtected ? { ...study, table: await engine.coarsenNumbers(study.table, study.features) } : study,
  );
  const leafShares = new Map<number, Share>();
  if (decisionTree && isProtected) {
    const spec = getSubgroupSpec(hasSubgroups ? study : { ...study, subgroupColumns: [] });
    for (const { id, share } of await engine.publishLeaves(study.table, decisionTree.model, spec))
      leafShares.set(id, share);
  } else {
    for (const { id, yesRows, rows, children } of decisionTree?.model.nodes ?? []) {
      if (children.length === 0) leafShares.set(id, await engine.share(yesRows, rows));
    }
  }
  return { decisionTree, leafShares };
}

/**
 * Computes every part of a report. Small counts and rare values are suppressed unless `isProtected` is false.
 * Rejects with the next question if `source.answers` are incomplete.
 */
export async function buildReport(
  engine: Engine,
  source: ReportSource,
  { isProtected = true } = {},
): Promise<Report> {
  const { study: unsuppressedStudy, prompt = '' } = await getSetup(engine, source.table, source.answers);
  if (!unsuppressedStudy) throw new BiasLabError('setting', prompt);
  const content = await memoizeByOwner(unsuppressedStudy, ['report', isProtected], async () => {
    const study = isProtected ? await suppressStudy(engine, unsuppressedStudy, source) : unsuppressedStudy;
    const subgroups = await catchRequestError(findSubgroups(engine, study, { publish: isProtected }));
    return {
      study: isProtected ? await suppressValueNames(engine, study, source) : study,
      decisionCount: countDecisions(study),
      comparisons: await catchRequestError(compareGroups(engine, study, isProtected)),
      subgroups,
      proxies: await catchRequestError(buildProxiesPart(engine, study, isProtected)),
      tree: await catchRequestError(buildTreePart(engine, study, isProtected, !!subgroups)),
      provenance: await traceProvenance(engine, { unsuppressedStudy, study, source, isProtected }),
    };
  });
  return { ...content, fileName: source.fileName, isSample: !!source.isSample, isProtected };
}
