import type { Audit, AuditSpec, Engine, Gap, GroupRates, Metric, Rates, Table } from '../engine/api.ts';
import type { GapRow } from '../figures/gaps.ts';
import type { GroupRate } from '../figures/rates.ts';
import { commonMessages, type PairNames } from './text.ts';

/** Two groups to compare: the value of a column that marks the reference group, and its other value. */
export interface Pair {
  column: string;
  reference: string;
  names: PairNames;
}

export const GENDER: Pair = { column: 'gender', reference: 'man', names: commonMessages.pairs.gender };

/** Gaps are the focus group's rate minus the reference group's. */
export interface PairAudit {
  names: PairNames;
  focus: GroupRates;
  reference: GroupRates;
  overall: Rates;
  gaps: Record<Metric, Gap>;
  /** The gap in selection rate. */
  gap: Gap;
  criteria: Audit['criteria'];
  tolerance: number;
}

export async function auditPair(
  engine: Engine,
  table: Table,
  spec: Omit<AuditSpec, 'groups'>,
  pair = GENDER,
): Promise<PairAudit> {
  const { groups, overall, criteria, tolerance } = await engine.audit(table, {
    ...spec,
    groups: [pair.column],
    reference: [pair.reference],
  });
  const [focus, reference] = [groups.find((group) => group.gaps), groups.find((group) => !group.gaps)];
  if (!focus?.gaps || !reference) throw new Error(commonMessages.needsBothGroups);
  return {
    names: pair.names,
    focus,
    reference,
    overall,
    criteria,
    tolerance,
    gaps: focus.gaps,
    gap: focus.gaps.selectionRate,
  };
}

export const listPairRates = (
  { names, focus, reference }: PairAudit,
  metric: Metric = 'selectionRate',
): GroupRate[] => [
  { label: names.focus, group: 1, rate: focus[metric] },
  { label: names.reference, group: 0, rate: reference[metric] },
];

export const createGapRow = (
  label: string,
  audit: PairAudit,
  isCurrent = false,
  metric: Metric = 'selectionRate',
): GapRow => ({
  label,
  groups: listPairRates(audit, metric),
  gap: audit.gaps[metric],
  isCurrent,
});

/** An outcome whose positive value in `column` is "yes", as in all synthetic datasets. */
export const createYesOutcome = (column: string) => ({ column, positive: 'yes' });
