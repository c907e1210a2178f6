import { BiasLabError } from '../../import/error.ts';
import type { EngineContext } from '../context.ts';
import messages from '../messages/preparation.gen.ts';
import { quoteValue } from '../quote.ts';
import type { AnswerSource, AuditScope, AuditSpec } from '../types/audit.ts';
import type { GroupedDecisions } from '../types/findings.ts';
import type { OpenQuestion, PreparationSpec, ValueRules } from '../types/preparation.ts';
import type { Table } from '../types/table.ts';
import { applyInspection, inspectDecisions } from './prepare.ts';
import { describeQuestion, describeSetting } from './questions.ts';
import { hasPlainRules, type InspectedColumn, inspectColumn, labelColumn, type RowScope } from './values.ts';

// Resolves an audit request to one that the core accepts, or throws an error with its first open question.

export interface Resolved<Spec> {
  table: Table;
  spec: Spec;
  notices: string[];
}

const isValueRules = (source: unknown): source is ValueRules =>
  typeof source === 'object' && source !== null && 'column' in source;

function throwFirstQuestion([question]: OpenQuestion[]): void {
  if (!question) return;
  const [setting, instruction] = describeSetting(question);
  throw new BiasLabError('column', `${describeQuestion(question)} ${instruction}`, undefined, setting);
}

/** Throws if `table` has an open question. For methods that have no setting to resolve one. */
export async function requireNoQuestions(
  context: EngineContext,
  table: Table,
  { group, decision, outcome }: GroupedDecisions,
): Promise<void> {
  const { questions } = await inspectDecisions(context, table, { groups: [group], decision, outcome }, false);
  if (questions[0])
    throw new BiasLabError(
      'column',
      `${describeQuestion(questions[0])} ${messages.instructions.prepareFirst}`,
    );
}

/** Throws if the outcome has only positive and blank values, since blank then probably means negative. */
export async function requireNegativeOutcome(
  context: EngineContext,
  table: Table,
  { outcome, positive }: Pick<ValueRules, 'positive'> & { outcome: string },
): Promise<void> {
  const role = { role: 'outcome', listsValues: true } as const;
  const { values = [] } = await inspectColumn(
    context,
    table,
    { groups: [] },
    { column: outcome, positive },
    role,
  );
  const hasMeaning = (meaning: string) => values.some((value) => value.meaning === meaning);
  if (hasMeaning('positive') && !hasMeaning('negative'))
    throw new BiasLabError('column', messages.errors.onlyYesOrBlank({ column: quoteValue(outcome) }));
}

const toPlainRules = ({ rules: { column, positive, threshold } }: InspectedColumn): ValueRules =>
  threshold === undefined ? { column, positive } : { column, threshold };

/** Resolves the columns of a source that is not the audit's one decision column: an outcome, or a rule's parts. */
async function resolveSource(
  context: EngineContext,
  target: Omit<Resolved<unknown>, 'spec'>,
  scope: RowScope,
  source: AnswerSource | undefined,
  role: 'decision' | 'outcome',
): Promise<AnswerSource | undefined> {
  const resolveRules = async (rules: ValueRules, index = 0): Promise<ValueRules> => {
    const inspectedColumn = await inspectColumn(context, target.table, scope, rules, {
      role,
      listsValues: false,
    });
    throwFirstQuestion(inspectedColumn.questions);
    target.notices.push(...inspectedColumn.notices);
    if (hasPlainRules(inspectedColumn)) return toPlainRules(inspectedColumn);
    const name = messages.labels.derivedColumn[role]({ column: rules.column, position: index + 1 });
    const { table, reading } = await labelColumn(context, target.table, scope, inspectedColumn, name);
    target.table = table;
    return reading;
  };
  if (isValueRules(source)) return resolveRules(source);
  if (!source || !('all' in source) || ![source.all].flat().every(isValueRules)) return source;
  const all = [];
  for (const [index, rules] of [source.all].flat().entries()) all.push(await resolveRules(rules, index));
  return { all };
}

export async function resolveAudit<Spec extends AuditScope & Pick<AuditSpec, 'decision'>>(
  context: EngineContext,
  source: Table,
  { id, ...spec }: Spec,
  isIgnored: (question: OpenQuestion) => boolean = () => false,
): Promise<Resolved<Omit<Spec, 'id'>>> {
  const { groups, weight, decision } = spec;
  const target = { table: source, notices: [] as string[] };
  const count: string | undefined = spec.count || undefined;
  const resolvedSpec = { ...spec, count };

  if (isValueRules(decision) || 'positiveCount' in decision) {
    const outcome = isValueRules(spec.outcome) ? spec.outcome : undefined;
    const request: PreparationSpec = { groups, weight, count: spec.count, id, decision, outcome };
    let inspection = await inspectDecisions(context, source, request, false);
    throwFirstQuestion(inspection.questions.filter((question) => !isIgnored(question)));
    const columns = [inspection.decision, inspection.outcome].filter((column) => !!column);
    if (id || !columns.every(hasPlainRules)) {
      inspection = await inspectDecisions(context, source, request, true);
      const { table, notices, ...readings } = await applyInspection(context, inspection, request);
      Object.assign(target, { table, notices });
      Object.assign(resolvedSpec, readings, { outcome: readings.outcome ?? spec.outcome });
    } else {
      const [plainDecision, plainOutcome = spec.outcome] = columns.map(toPlainRules);
      Object.assign(target, { table: inspection.table, notices: columns.flatMap(({ notices }) => notices) });
      Object.assign(resolvedSpec, {
        decision: plainDecision,
        outcome: plainOutcome,
        count: inspection.scope.count,
      });
    }
    if (outcome) return { ...target, spec: resolvedSpec };
  } else {
    if (id) throw new BiasLabError('setting', messages.errors.idNeedsColumn);
    const scope = { groups, weight, count: resolvedSpec.count };
    Object.assign(resolvedSpec, {
      decision: await resolveSource(context, target, scope, decision, 'decision'),
    });
  }
  const scope = { groups, weight, count: resolvedSpec.count };
  const outcome = await resolveSource(context, target, scope, spec.outcome, 'outcome');
  return { ...target, spec: { ...resolvedSpec, outcome } };
}
