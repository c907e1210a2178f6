import { BiasLabError } from '../../import/error.ts';
import type { EngineContext } from '../context.ts';
import messages from '../messages/preparation.gen.ts';
import { storeTable } from '../operations/tables.ts';
import { quoteValue } from '../quote.ts';
import { toCategories } from '../requests.ts';
import { getRecipe } from '../store.ts';
import type {
  OpenQuestion,
  Preparation,
  PreparationSpec,
  PreparedDecisions,
  PreparedRows,
  RowSpec,
  ValueRules,
} from '../types/preparation.ts';
import type { Table } from '../types/table.ts';
import { labels } from './labels.ts';
import { describeQuestion } from './questions.ts';
import { type InspectedColumn, inspectColumn, labelColumn, type RowScope } from './values.ts';

/** The result of inspecting a table's rows and values. The table is not yet transformed. */
export interface Inspection {
  table: Table;
  scope: RowScope;
  decision: InspectedColumn;
  outcome: InspectedColumn | undefined;
  questions: OpenQuestion[];
}

/** Converts two count columns to a decision column and a count column. */
async function toLongFormat(
  context: EngineContext,
  table: Table,
  { decision, count }: PreparationSpec,
): Promise<{ table: Table; rules: ValueRules; count: PreparationSpec['count'] }> {
  if (!('positiveCount' in decision)) return { table, rules: decision, count };
  const { positiveCount, negativeCount } = decision;
  const otherColumn = negativeCount ?? count;
  if (!otherColumn)
    throw new BiasLabError('setting', messages.errors.needsTotal({ column: quoteValue(positiveCount) }));
  const longTable = await storeTable(context, 'splitCounts', {
    table: getRecipe(table, 'table'),
    yesColumn: positiveCount,
    otherColumn,
    isOtherTotal: negativeCount === undefined,
    labels: toCategories(labels.countLabels),
  });
  return {
    table: longTable,
    rules: { column: positiveCount, positive: labels.countLabels[0] },
    count: otherColumn,
  };
}

async function findRowQuestions(
  { store }: EngineContext,
  table: Table,
  decision: string,
  { groups, outcome, weight, count, id }: Omit<PreparationSpec, 'decision'>,
): Promise<OpenQuestion[]> {
  const checksCounts = count === undefined && weight === undefined && !id;
  const checksIds = id === undefined && !count;
  if (!checksCounts && !checksIds) return [];
  const finding = await store.runQuery<OpenQuestion | { kind?: undefined }>('inspectRows', {
    table: getRecipe(table, 'table'),
    groups,
    decision,
    others: outcome ? [outcome.column] : [],
    checksCounts,
    checksIds,
  });
  if (finding.kind === 'repeatedPeople') return [{ ...finding, rows: table.rows }];
  if (finding.kind === 'totalCount' || finding.kind === 'negativeCount') return [{ ...finding, decision }];
  return finding.kind ? [finding] : [];
}

export async function inspectDecisions(
  context: EngineContext,
  source: Table,
  spec: PreparationSpec,
  listsValues: boolean,
): Promise<Inspection> {
  const { table, rules, count } = await toLongFormat(context, source, spec);
  if (count && spec.id) throw new BiasLabError('setting', messages.errors.idWithCount);
  const scope = { groups: spec.groups, weight: spec.weight, count: count || undefined };
  const decision = await inspectColumn(context, table, scope, rules, { role: 'decision', listsValues });
  const outcome =
    spec.outcome &&
    (await inspectColumn(context, table, scope, spec.outcome, { role: 'outcome', listsValues }));
  // Row questions come first, since their answers change the number of people with each value.
  const rowQuestions = await findRowQuestions(context, table, rules.column, { ...spec, count });
  const questions = [...rowQuestions, ...decision.questions, ...(outcome?.questions ?? [])];
  return { table, scope, decision, outcome, questions };
}

/** Applies an inspection that listed the values. */
export async function applyInspection(
  context: EngineContext,
  inspection: Inspection,
  { id, perPerson }: PreparationSpec,
): Promise<PreparedDecisions> {
  const { scope, decision, outcome } = inspection;
  const usedColumns = [
    ...scope.groups,
    scope.weight,
    scope.count,
    decision.rules.column,
    outcome?.rules.column,
  ];
  const getOutputName = ({ rules: { column, threshold } }: InspectedColumn, role: 'decision' | 'outcome') => {
    const isShared = usedColumns.indexOf(column) !== usedColumns.lastIndexOf(column);
    return isShared || (threshold !== undefined && !perPerson)
      ? messages.labels.derivedColumn[role]({ column, position: 1 })
      : column;
  };
  const labelledOutcome =
    outcome &&
    (await labelColumn(context, inspection.table, scope, outcome, getOutputName(outcome, 'outcome')));
  const labelledDecision = await labelColumn(
    context,
    labelledOutcome?.table ?? inspection.table,
    scope,
    decision,
    getOutputName(decision, 'decision'),
  );

  const prepared: PreparedDecisions = {
    table: labelledDecision.table,
    decision: labelledDecision.reading,
    outcome: labelledOutcome?.reading,
    count: scope.count,
    notices: [...decision.notices, ...(outcome?.notices ?? [])],
  };
  const table = getRecipe(labelledDecision.table, 'table');
  if (id) {
    const { column, positive } = labelledDecision.reading;
    const request = { table, idColumn: id, groups: scope.groups, column, positive: toCategories(positive) };
    prepared.table = await storeTable(context, 'deduplicatePeople', request);
    if (prepared.table.rows < labelledDecision.table.rows)
      prepared.notices.push(
        messages.notices.deduplicated({
          column: quoteValue(id),
          rowCount: labelledDecision.table.rows,
          personCount: prepared.table.rows,
        }),
      );
  } else if (perPerson && scope.count) {
    prepared.table = await storeTable(context, 'expandCounts', { table, count: scope.count });
    prepared.count = undefined;
  }
  return prepared;
}

export async function prepareDecisions(
  context: EngineContext,
  table: Table,
  spec: PreparationSpec,
): Promise<Preparation> {
  const inspection = await inspectDecisions(context, table, spec, true);
  const { decision, outcome, questions } = inspection;
  return {
    decisionValues: decision.values ?? [],
    outcomeValues: outcome?.values ?? [],
    questions: questions.map((question) => ({ ...question, message: describeQuestion(question) })),
    prepared: questions.length > 0 ? undefined : await applyInspection(context, inspection, spec),
  };
}

export async function prepareRows(
  context: EngineContext,
  source: Table,
  spec: RowSpec,
): Promise<PreparedRows> {
  const { groups, decision = '', count, id } = spec;
  if (count && id) throw new BiasLabError('setting', messages.errors.idWithCount);
  const [question] = await findRowQuestions(context, source, decision, spec);
  if (question) return { question: { ...question, message: describeQuestion(question) } };
  const table = getRecipe(source, 'table');
  if (id) return { table: await storeTable(context, 'deduplicatePeople', { table, idColumn: id, groups }) };
  return { table: count ? await storeTable(context, 'expandCounts', { table, count }) : source };
}
