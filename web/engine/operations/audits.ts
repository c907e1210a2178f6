import type { EngineContext } from '../context.ts';
import { loadPreparation } from '../prepare/load.ts';
import { needsPreparation } from '../prepare/needs-preparation.ts';
import { toAnswerSource, toScope, toScoreSpec } from '../requests.ts';
import { readThresholdMap } from '../score-reader.ts';
import { getRecipe } from '../store.ts';
import type { Audit, AuditSpec, IntervalComparison } from '../types/audit.ts';
import type { GroupedDecisions } from '../types/findings.ts';
import type { Measure } from '../types/measure.ts';
import type { Preparation, PreparationSpec, PreparedRows, RowSpec } from '../types/preparation.ts';
import type { ScoreAudit, ScoreAuditSpec, ThresholdMap, ThresholdMapSpec } from '../types/scores.ts';
import type { Table } from '../types/table.ts';

export async function auditDecisions(
  context: EngineContext,
  source: Table,
  originalSpec: AuditSpec,
): Promise<Audit> {
  const { table, spec, notices } = needsPreparation(source, originalSpec)
    ? await (await loadPreparation()).resolveAudit(context, source, originalSpec)
    : { table: source, spec: originalSpec, notices: [] };
  const request = { ...toScope(spec), decision: toAnswerSource(spec?.decision) };
  const audit = await context.store.runQuery<Audit>('audit', {
    table: getRecipe(table, 'table'),
    spec: request,
  });
  audit.notices.unshift(...notices);
  return audit;
}

export async function auditScores(
  context: EngineContext,
  source: Table,
  originalSpec: ScoreAuditSpec,
): Promise<ScoreAudit> {
  return (await loadPreparation()).auditScores(context, source, originalSpec);
}

export async function prepareDecisions(
  context: EngineContext,
  table: Table,
  spec: PreparationSpec,
): Promise<Preparation> {
  return (await loadPreparation()).prepareDecisions(context, table, spec);
}

export async function prepareRows(
  context: EngineContext,
  table: Table,
  spec: RowSpec,
): Promise<PreparedRows> {
  return (await loadPreparation()).prepareRows(context, table, spec);
}

export async function mapThresholds(
  context: EngineContext,
  table: Table,
  spec: ThresholdMapSpec,
): Promise<ThresholdMap> {
  return readThresholdMap(
    await context.store.runQuery('mapThresholds', {
      table: getRecipe(table, 'table'),
      spec: toScoreSpec(spec),
    }),
  );
}

export async function compareIntervals(
  context: EngineContext,
  estimate: Measure,
  reference: Measure,
  { tolerance }: Pick<AuditSpec, 'tolerance'> = {},
): Promise<IntervalComparison | null> {
  if (estimate?.value === null || reference?.value === null) return null;
  return context.store.runQuery('compareIntervals', { estimate, reference, tolerance });
}

export async function requireNoQuestions(
  context: EngineContext,
  table: Table,
  spec: GroupedDecisions,
): Promise<void> {
  if (needsPreparation(table, spec) && typeof spec.group === 'string')
    await (await loadPreparation()).requireNoQuestions(context, table, spec);
}
