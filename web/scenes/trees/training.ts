import type { Rate, Row, Table, TrainSpec, TreeModel } from '../../engine/api.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import { auditPair } from '../../framework/pairs.ts';
import { applyEdits } from './edit-log.ts';
import { type TreeState, UNLIMITED_DEPTH } from './state.ts';
import type { Subject } from './subject.ts';
import type { AuditedTree, EvaluatedTree } from './views.ts';

export const getOutcomeSource = ({ outcome }: Subject) => ({ column: outcome.column, positive: outcome.yes });

export async function computeAccuracy(
  { engine }: CachedEngine,
  subject: Subject,
  model: TreeModel,
  table: Table,
): Promise<Rate> {
  return (await engine.audit(table, { groups: [], decision: model, outcome: getOutcomeSource(subject) }))
    .overall.accuracy;
}

export async function evaluateTree(
  engine: CachedEngine,
  subject: Subject,
  model: TreeModel,
  table: Table,
): Promise<EvaluatedTree> {
  const [rows, { leaves }, accuracy] = await Promise.all([
    engine.engine.rows(table),
    engine.engine.predict(model, table),
    computeAccuracy(engine, subject, model, table),
  ]);
  return { rows, model, leaves, accuracy };
}

/** Trains on `table`, with the outcome of `subject` and the hyperparameters in `state`. */
export async function trainOnTable(
  engine: CachedEngine,
  subject: Subject,
  table: Table,
  state: TreeState,
  overrides: Partial<TrainSpec> = {},
): Promise<EvaluatedTree> {
  const model = await engine.trainTree(table, {
    outcome: subject.outcome.column,
    positive: subject.outcome.yes,
    features: state.features,
    criterion: state.criterion,
    splits: state.splits,
    maxDepth: state.depth < UNLIMITED_DEPTH ? state.depth : undefined,
    ...overrides,
  });
  return evaluateTree(engine, subject, model, table);
}

/**
 * The engine rejects a positive value that is not among a column's categories, but every edited row may be
 * negative. A selection keeps its parent's categories, so one positive row is appended and then deselected.
 */
export function createSubjectTable(engine: CachedEngine, subject: Subject, rows: Row[]): Promise<Table> {
  return engine.memoizeResult(['subjectTable', subject.id, rows], async () => {
    const positiveRow = { ...subject.rows[0], [subject.outcome.column]: subject.outcome.yes };
    const categories = subject.features.filter((feature) => !subject.ranges[feature]);
    const paddedTable = await engine.engine.createTable([...rows, positiveRow], { categories });
    return engine.engine.select(paddedTable, [...rows.keys()]);
  });
}

/** Trains on `subject.rows` after applying `state.edits`. */
export async function trainOnSubject(
  engine: CachedEngine,
  subject: Subject,
  state: TreeState,
  overrides: Partial<TrainSpec> = {},
): Promise<EvaluatedTree> {
  const { editedRows, features } = applyEdits(subject, state.features, state.edits);
  const table = await createSubjectTable(
    engine,
    subject,
    editedRows.map(({ row }) => row),
  );
  return trainOnTable(engine, subject, table, state, { features, ...overrides });
}

/** Trains as `trainOnSubject` does, and audits the tree on the subject's test set. */
export async function trainAndAudit(
  engine: CachedEngine,
  subject: Subject,
  state: TreeState,
  overrides?: Partial<TrainSpec>,
): Promise<AuditedTree> {
  const tree = await trainOnSubject(engine, subject, state, overrides);
  const sources = { decision: tree.model, outcome: getOutcomeSource(subject) };
  return {
    ...tree,
    heldOut: await auditPair(
      engine.engine,
      await engine.generateDataset(subject.heldOut),
      sources,
      subject.pair,
    ),
  };
}

/** The internal nodes, in the order in which they were split. */
export const listSplitNodes = (model: TreeModel) => model.nodes.filter((node) => node.feature !== undefined);

/** The impure leaves of a manually built tree that its plan does not cover. */
export const listUnplannedNodes = (model: TreeModel) =>
  model.nodes.filter((node) => node.feature === undefined && node.stop === 'unplanned');

/** The features that `model` splits on, in column order. */
export const listUsedFeatures = (model: TreeModel): string[] =>
  model.features.filter((feature) => model.nodes.some((node) => node.feature === feature));
