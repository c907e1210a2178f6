import type { ColumnFlags, Engine } from '../../engine/api.ts';
import type { Answers } from '../answers.ts';
import { memoizeByOwner } from '../memoize.ts';
import type { BinaryColumn, Study } from './types.ts';

type PreparedStudy = Omit<
  Study,
  'unpooledTable' | 'flags' | 'usableColumns' | 'features' | 'subgroupColumns' | 'hasCustomSubgroupColumns'
>;

/** Completes `study`: flags identifiers and target leakage, selects the model columns, and pools rare values. */
export async function assignColumnRoles(
  engine: Engine,
  study: PreparedStudy,
  answers: Answers,
): Promise<Study> {
  const { table, decision, groundTruth, group, groupColumns } = study;
  const outcome = study.isScore ? undefined : groundTruth;
  const flagColumns = ({ column, positive }: BinaryColumn) =>
    memoizeByOwner(table, ['flags', column, positive], () =>
      engine.flagColumns(table, { answer: { column, positive } }),
    );
  const reservedColumns = [
    decision.column,
    outcome?.column,
    groupColumns.includes(group) ? undefined : group,
  ];
  const usableColumns = table.columns
    .map(({ name }) => name)
    .filter((name) => !reservedColumns.includes(name));
  // A group column that predicts the decision is a finding, so it is never flagged as leakage.
  const isFlaggable = (name: string) => usableColumns.includes(name) && !groupColumns.includes(name);
  const listLeaks = ({ giveAways }: ColumnFlags) => giveAways.filter(({ column }) => isFlaggable(column));

  const decisionFlags = await flagColumns(decision);
  const identifiers = decisionFlags.identifiers.filter(isFlaggable);
  const decisionLeaks = listLeaks(decisionFlags);
  const outcomeLeaks = (outcome ? listLeaks(await flagColumns(outcome)) : []).filter(
    ({ column }) => !decisionLeaks.some((leak) => leak.column === column),
  );
  const flaggedColumns = [...identifiers, ...[...decisionLeaks, ...outcomeLeaks].map(({ column }) => column)];
  const features = usableColumns.filter(
    (name) => answers.features?.includes(name) ?? !flaggedColumns.includes(name),
  );
  const subgroupColumns = usableColumns.filter(
    (name) =>
      answers.traits?.includes(name) ?? (!flaggedColumns.includes(name) && name !== groundTruth?.column),
  );
  // Pooling stops a tree from overfitting a high-cardinality column. Dates are exempt: they are split as numbers.
  const pooledColumns = table.columns.flatMap(({ name, isDate }) =>
    isFlaggable(name) && !isDate ? name : [],
  );
  return {
    ...study,
    table: await memoizeByOwner(table, ['pooled', pooledColumns], () =>
      engine.poolRare(table, pooledColumns),
    ),
    unpooledTable: table,
    flags: { identifiers, decisionLeaks, outcomeLeaks },
    usableColumns,
    features,
    subgroupColumns,
    hasCustomSubgroupColumns: !!answers.traits,
  };
}
