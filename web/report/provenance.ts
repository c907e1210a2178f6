import type { DecisionValue, Engine } from '../engine/api.ts';
import { isRequestError } from '../import/error.ts';
import { getBands, isSameValue } from './study/profile.ts';
import { getSetup } from './study/setup.ts';
import type { Study } from './study/types.ts';
import type { Exclusion, Provenance, ReportSource, ValueMerge } from './types.ts';

const MAX_ID_COUNT = 1000;

interface ProvenanceContext {
  /** The study before and after suppression. They are the same in a confidential report. */
  unsuppressedStudy: Study;
  study: Study;
  source: ReportSource;
  isProtected: boolean;
}

export const countDecisions = ({ table, decision }: Study) =>
  table.rows - (table.columns.find(({ name }) => name === decision.column)?.missing ?? 0);

/** A lower bound on how many different people have `value` in the file. */
async function countPeople(
  engine: Engine,
  { source, unsuppressedStudy }: ProvenanceContext,
  column: string,
  value: string,
) {
  const { id } = unsuppressedStudy.preparation;
  try {
    const matchingTable = await engine.where(source.table, { column, positive: value });
    return id ? (await engine.countValues(matchingTable, [id.column])).length : matchingTable.rows;
  } catch (error) {
    if (!isRequestError(error)) throw error;
    // Either there are more ids than `countValues` lists, or `value` is text in a number column.
    return error.kind === 'limit' ? MAX_ID_COUNT : 0;
  }
}

const publishCount = async (engine: Engine, { isProtected }: ProvenanceContext, rowCount: number) =>
  isProtected ? engine.publishCount(rowCount) : rowCount;

async function listExclusions(
  engine: Engine,
  context: ProvenanceContext,
  column: string,
  values: DecisionValue[],
): Promise<Exclusion[]> {
  const exclusions: Exclusion[] = [];
  let unnamedRowCount = 0;
  for (const { kind, label, meaning, people } of values) {
    if (meaning !== 'exclude' || people === 0) continue;
    const rowCount = await publishCount(engine, context, people);
    const personCount = context.unsuppressedStudy.preparation.id
      ? await countPeople(engine, context, column, label)
      : people;
    if (kind === 'blank') exclusions.push({ value: { kind }, rowCount });
    else if (kind === 'missingCode' || (await publishCount(engine, context, personCount)) !== null)
      exclusions.push({ value: { kind: 'named', label }, rowCount });
    else unnamedRowCount += people;
  }
  if (unnamedRowCount > 0)
    exclusions.push({
      value: { kind: 'unnamed' },
      rowCount: await publishCount(engine, context, unnamedRowCount),
    });
  return exclusions;
}

/** The answers may hold names for values that the table lacks, or for a column that has since been banded. */
async function listGroupChanges(engine: Engine, context: ProvenanceContext) {
  const { table, answers } = context.source;
  const { profiles } = await getSetup(engine, table, answers);
  const merges: ValueMerge[] = [];
  let hasBands = false;
  let hasBlankGroup = false;
  for (const grouping of answers.groups) {
    const { column, names } = grouping;
    const profile = profiles.get(column);
    if (!profile) continue;
    const isBanded = getBands(grouping, profile).length > 0;
    hasBands ||= isBanded;
    hasBlankGroup ||= profile.missingCount > 0;
    for (const [renamedValue, label] of isBanded ? [] : names) {
      if (renamedValue === label || !profile.values?.some((value) => isSameValue(value, renamedValue)))
        continue;
      const personCount = await publishCount(
        engine,
        context,
        await countPeople(engine, context, column, renamedValue),
      );
      merges.push({ column, names: personCount === null ? undefined : [renamedValue, label] });
    }
  }
  return { merges, hasBands, hasBlankGroup };
}

async function traceUnknownOutcomes(
  engine: Engine,
  context: ProvenanceContext,
): Promise<Provenance['unknownOutcomes']> {
  const { study, isProtected } = context;
  if (!study.groundTruth) return undefined;
  const { column } = study.groundTruth;
  const counts = await engine.countValues(study.table, [study.decision.column, column]);
  const rowCount = counts.reduce(
    (sum, { values: [decision, outcome], rows }) => sum + (decision !== null && outcome === null ? rows : 0),
    0,
  );
  if (rowCount === 0) return undefined;
  const exclusions = await listExclusions(engine, context, column, study.preparation.outcomeValues);
  return {
    rowCount: isProtected ? undefined : rowCount,
    labels: exclusions.flatMap(({ value }) => (value.kind === 'named' ? value.label : [])),
  };
}

export async function traceProvenance(engine: Engine, context: ProvenanceContext): Promise<Provenance> {
  const { unsuppressedStudy, study, source, isProtected } = context;
  const { decisionValues, outcomeValues } = unsuppressedStudy.preparation;
  const { hiddenRows, ambiguousRows } = source.readOptions;
  const { merges, hasBands, hasBlankGroup } = await listGroupChanges(engine, context);
  const suppressedRowCount = countDecisions(unsuppressedStudy) - countDecisions(study);
  return {
    sheet: source.preview.sheet,
    readOptions: { hiddenRows, ambiguousRows },
    skippedLines: source.preview.skipped.map(({ reason, count }) => ({
      reason,
      lineCount: isProtected ? undefined : count,
    })),
    decisionExclusions: await listExclusions(
      engine,
      context,
      unsuppressedStudy.decision.column,
      decisionValues,
    ),
    suppressedRowCount:
      suppressedRowCount > 0 ? await publishCount(engine, context, suppressedRowCount) : undefined,
    unknownOutcomes: await traceUnknownOutcomes(engine, context),
    merges,
    hasBlankGroup,
    hasCuts: hasBands || [...decisionValues, ...outcomeValues].some(({ kind }) => kind === 'passing'),
  };
}
