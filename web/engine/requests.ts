import { getSpellingKey } from '../import/spelling.ts';
import { getRecipe } from './store.ts';
import type { AuditScope, AuditSpec } from './types/audit.ts';
import type { GroupedDecisions } from './types/findings.ts';
import type { ScoreAuditSpec } from './types/scores.ts';
import type { Value } from './types/table.ts';

// Converts API arguments to the core's request format. Malformed values pass through, so that the core's
// validation error names them.

/** The core compares spelling keys, so "Yes" matches "yes". */
export function toCategories(values: Value | readonly Value[] | undefined) {
  if (values === undefined || values === null) return undefined;
  return [values].flat().map((value) => ({ key: getSpellingKey(String(value)), label: String(value) }));
}

export function toAnswerSource(source: AuditSpec['decision'] | undefined): unknown {
  if (typeof source !== 'object' || source === null) return source;
  if ('model' in source) return { model: getRecipe(source, 'model') };
  if ('all' in source) return { all: [source.all].flat().map(toAnswerSource) };
  return 'positive' in source ? { ...source, positive: toCategories(source.positive) } : source;
}

export const toScope = <Spec extends AuditScope>(spec: Spec) => ({
  ...spec,
  outcome: toAnswerSource(spec?.outcome),
  reference: toCategories(spec?.reference),
});

export const toScoreSpec = (spec: ScoreAuditSpec) => ({
  ...toScope(spec),
  score: typeof spec?.score === 'object' ? toAnswerSource(spec.score) : spec?.score,
});

export const toGroupedDecisions = (spec: GroupedDecisions) => ({
  ...spec,
  decision: toAnswerSource(spec?.decision),
  outcome: toAnswerSource(spec?.outcome),
});
