import type { EngineContext } from '../context.ts';
import { storeTable } from '../operations/tables.ts';
import { toScoreSpec } from '../requests.ts';
import { readScoreAudit } from '../score-reader.ts';
import { getRecipe } from '../store.ts';
import type { AnswerSource } from '../types/audit.ts';
import type { OpenQuestion } from '../types/preparation.ts';
import type { ScoreAudit, ScoreAuditSpec } from '../types/scores.ts';
import type { Table } from '../types/table.ts';
import { type Resolved, resolveAudit } from './audit-requests.ts';
import { needsPreparation } from './needs-preparation.ts';

/** Inspects a score column as a decision with an arbitrary threshold, and ignores questions about that threshold. */
async function resolveScores(
  context: EngineContext,
  table: Table,
  { score, exclude, keep, ...scope }: ScoreAuditSpec,
): Promise<Resolved<ScoreAuditSpec>> {
  const decision: AnswerSource = typeof score === 'string' ? { column: score, threshold: 0 } : score;
  if (!exclude && !keep && !needsPreparation(table, { ...scope, decision }))
    return { table, spec: { ...scope, score }, notices: [] };
  const rules =
    typeof score === 'string' ? ({ ...decision, missing: 'exclude', exclude, keep } as const) : decision;
  const isAboutThreshold = (question: OpenQuestion) =>
    question.kind === 'value' && question.value.kind === 'bound';
  const resolved = await resolveAudit(context, table, { ...scope, decision: rules }, isAboutThreshold);
  const { decision: _, ...spec } = resolved.spec;
  return { ...resolved, spec: { ...spec, score } };
}

/** Restores the original sign of the scores in an audit of negated scores. */
function restoreSigns({ groups }: ScoreAudit): void {
  for (const { sweep, calibration, versusReference } of groups) {
    sweep.thresholds = sweep.thresholds.map((threshold) => 0 - threshold);
    for (const band of calibration.bands) band.score = 0 - band.score;
    if (versusReference) versusReference.ks.at = 0 - versusReference.ks.at;
  }
}

export async function auditScores(
  context: EngineContext,
  source: Table,
  originalSpec: ScoreAuditSpec,
): Promise<ScoreAudit> {
  const { lowerIsPositive, ...scoreSpec } = { ...originalSpec };
  let { table, spec, notices } = await resolveScores(context, source, scoreSpec);
  if (lowerIsPositive)
    table = await storeTable(context, 'maskNumbers', {
      table: getRecipe(table, 'table'),
      column: spec.score,
      masked: [],
      isNegated: true,
    });
  const audit = readScoreAudit(
    await context.store.runQuery('auditScores', {
      table: getRecipe(table, 'table'),
      spec: toScoreSpec(spec),
    }),
  );
  if (lowerIsPositive) restoreSigns(audit);
  audit.notices.unshift(...notices);
  return audit;
}
