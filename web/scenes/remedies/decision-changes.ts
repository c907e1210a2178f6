import type { Audit } from '../../engine/api.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import type { Case, GroupValues } from '../cases/case.ts';
import type { Trial } from './trial.ts';

/** The number of decisions that became positive, and that became negative. */
interface ChangeCounts {
  gained: number;
  lost: number;
}

/** The test decisions of one group that differ between two models. */
export interface DecisionChanges extends ChangeCounts {
  values: GroupValues;
  rowCount: number;
  /** The changes among rows whose ground truth is positive. Undefined without a ground truth. */
  amongPositives?: ChangeCounts;
}

/** With the previous decision as `outcome`, a false positive is a gain and a false negative is a loss. */
const countChanges = (counts?: Audit['overall']['counts']): ChangeCounts => ({
  gained: counts?.falsePositive ?? 0,
  lost: counts?.falseNegative ?? 0,
});

export const sumChanges = (changes: readonly ChangeCounts[]): ChangeCounts =>
  changes.reduce(
    (sum, { gained, lost }) => ({ gained: sum.gained + gained, lost: sum.lost + lost }),
    countChanges(),
  );

export async function computeDecisionChanges(
  { engine }: CachedEngine,
  dataset: Case,
  previousTrial: Trial,
  currentTrial: Trial,
): Promise<DecisionChanges[]> {
  const auditChanges = (groups: readonly string[]) =>
    engine.audit(dataset.test, { groups, decision: currentTrial.model, outcome: previousTrial.model });
  const { truth } = dataset;
  const positiveValues = [truth?.positive ?? []].flat().map(String);
  const positiveSubgroups =
    truth &&
    (await auditChanges([...dataset.groups, truth.column])).groups.filter(({ values }) =>
      positiveValues.includes(String(values.at(-1))),
    );

  return (await auditChanges(dataset.groups)).groups.map(({ values, rows, counts }) => {
    const subgroupChanges = positiveSubgroups
      ?.filter((subgroup) => values.every((value, index) => subgroup.values[index] === value))
      .map((subgroup) => countChanges(subgroup.counts));
    return {
      values,
      rowCount: rows,
      ...countChanges(counts),
      amongPositives: subgroupChanges && sumChanges(subgroupChanges),
    };
  });
}
