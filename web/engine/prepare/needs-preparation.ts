import { getRecipe, type Recipe } from '../store.ts';
import type { Table } from '../types/table.ts';

/** A table that comes from one of these operations has no open questions. */
const RESOLVED_OPERATIONS = ['invent', 'labelDecision', 'publishable'];
const PLAIN_KEYS = ['column', 'positive', 'threshold'];

function isResolved({ operation, request }: Recipe): boolean {
  return (
    RESOLVED_OPERATIONS.includes(operation) || ('table' in request && isResolved(request.table as Recipe))
  );
}

export const mayHaveQuestions = (table: Table) => !isResolved(getRecipe(table, 'table'));

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

function hasValueSettings(source: unknown): boolean {
  if (!isObject(source) || 'model' in source) return false;
  if ('all' in source) return [source.all].flat().some(hasValueSettings);
  return Object.keys(source).some((key) => !PLAIN_KEYS.includes(key));
}

/** Whether `spec` must be resolved before the audit. A malformed spec is left to the core's validation. */
export function needsPreparation(
  table: Table,
  spec: { decision?: unknown; outcome?: unknown; count?: unknown; id?: unknown },
): boolean {
  if (!isObject(spec?.decision)) return false;
  if (spec.count === false || 'id' in spec || [spec.decision, spec.outcome].some(hasValueSettings))
    return true;
  return !('model' in spec.decision) && mayHaveQuestions(table);
}
