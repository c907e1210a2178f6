import type { Reader } from '../import/reader.ts';
import type { CellOptions, ReadOptions } from '../import/types.ts';
import type { EngineContext } from './context.ts';
import { Core, type Modules } from './core.ts';
import type { Kernel } from './kernel.ts';
import * as audits from './operations/audits.ts';
import * as derivedColumns from './operations/derived-columns.ts';
import * as explanations from './operations/explanations.ts';
import * as findings from './operations/findings.ts';
import * as loops from './operations/loops.ts';
import * as models from './operations/models.ts';
import * as proxies from './operations/proxies.ts';
import * as publication from './operations/publication.ts';
import * as remedies from './operations/remedies.ts';
import * as tables from './operations/tables.ts';
import { loadPreparation } from './prepare/load.ts';
import { ProgressReporter } from './progress.ts';
import { Store } from './store.ts';
import { type Launcher, Thread } from './thread.ts';
import type { Audit, AuditSpec, IntervalComparison } from './types/audit.ts';
import type {
  ColumnFlags,
  CutsSpec,
  Derivation,
  GroupedDecisions,
  LeafShare,
  Publishing,
  Share,
  Standings,
  SubgroupSpec,
  Subgroups,
  ValueCount,
  YesNo,
} from './types/findings.ts';
import type {
  Contributions,
  Formula,
  LogisticModel,
  LogisticSpec,
  TrainedLogistic,
} from './types/logistic.ts';
import type {
  GoodhartRound,
  GoodhartSpec,
  LendingSpec,
  LendingYear,
  RecommenderSpec,
  Urn,
  UrnSpec,
  ViewingWeek,
} from './types/loops.ts';
import type { Measure } from './types/measure.ts';
import type {
  BlockReport,
  BlockSpec,
  City,
  CitySpec,
  CitySpread,
  DayTotals,
  ManySpec,
  PolicingReport,
  PolicingSpec,
} from './types/policing.ts';
import type { GroupBands, Preparation, PreparationSpec, PreparedRows, RowSpec } from './types/preparation.ts';
import type {
  AssociationSpec,
  Associations,
  DecisionTree,
  DecisionTreeSpec,
  Proxies,
  ProxySpec,
  TooFewDecisions,
} from './types/proxies.ts';
import type { Preview } from './types/reading.ts';
import type {
  ForestModel,
  ForestSpec,
  LearnerSpec,
  Model,
  NetworkModel,
  NetworkSpec,
  RemediedModel,
  RemediedPredictions,
  RemedySpec,
  ScoreShares,
  Trained,
} from './types/remedies.ts';
import type { ScoreAudit, ScoreAuditSpec, ThresholdMap, ThresholdMapSpec } from './types/scores.ts';
import type { InputRow, Row, Table } from './types/table.ts';
import type {
  Candidate,
  Explanation,
  Flip,
  FlipSpec,
  Predictions,
  TrainSpec,
  TreeModel,
  TreePredictions,
} from './types/tree.ts';
import type { SplitSpec, WorldSpec } from './types/worlds.ts';

export interface Runtime extends Modules {
  kernel: Launcher<Kernel>;
  reader: Launcher<Reader>;
}

/** Everything that Bias Lab computes. A refused request rejects with a `BiasLabError` and changes no state. */
export class Engine {
  private readonly progress = new ProgressReporter();
  private readonly core: Core;
  private readonly context: EngineContext;

  private constructor(runtime: Runtime) {
    this.core = new Core(runtime, runtime.kernel, this.progress);
    this.context = { store: new Store(this.core), reader: new Thread(runtime.reader, this.progress) };
  }

  /** Use `createEngine`. */
  static async launch(runtime: Runtime): Promise<Engine> {
    const engine = new Engine(runtime);
    await engine.core.start();
    return engine;
  }

  /** Calls `listener` with the progress of long tasks, ending with 1. Returns the unsubscribe function. */
  watch(listener: (share: number) => void): () => void {
    return this.progress.addListener(listener);
  }

  /** Rejects the calls that are running or waiting. Every table and model stays usable. */
  cancel(): void {
    this.context.store.cancelRequests();
    this.context.reader.cancelCalls();
  }

  /** Loads now whatever would otherwise be loaded when first needed. */
  async preload(): Promise<void> {
    const { store, reader } = this.context;
    await Promise.all([store.upgradeModule(), reader.callService(async () => {}), loadPreparation()]);
  }

  /** Stops the workers and frees the memory. Later calls are refused. */
  close(): void {
    this.core.closeThread();
    this.context.reader.closeService();
  }

  /** Reads the bytes of a CSV, TSV or xlsx file. */
  readTable(bytes: Uint8Array, options?: ReadOptions): Promise<Table> {
    return tables.readTable(this.context, bytes, options);
  }

  /** Reads a file, and tells how it was understood. Gives the table, or else the problem that stopped it. */
  previewTable(bytes: Uint8Array, options?: ReadOptions): Promise<Preview> {
    return tables.previewTable(this.context, bytes, options);
  }

  /** Makes a table from objects, typing their values as a file's would be. */
  createTable(rows: readonly InputRow[], options?: CellOptions): Promise<Table> {
    return tables.createTable(this.context, rows, options);
  }

  /** Generates a synthetic population whose ground truth is known. */
  invent(spec: WorldSpec): Promise<Table> {
    return tables.generateDataset(this.context, spec);
  }

  /** The rows at these indexes, which may repeat. */
  select(table: Table, rows: ArrayLike<number>): Promise<Table> {
    return tables.selectRows(this.context, table, rows);
  }

  /** Holds out a seeded random share of the rows. */
  split(table: Table, spec?: SplitSpec): Promise<{ train: Table; test: Table }> {
    return tables.splitTable(this.context, table, spec);
  }

  rows(table: Table): Promise<Row[]> {
    return tables.getRows(this.context, table);
  }

  /** A column's distinct values, in order. */
  values(table: Table, column: string): Promise<(string | number)[]> {
    return tables.getDistinctValues(this.context, table, column);
  }

  train(table: Table, spec: TrainSpec): Promise<TreeModel>;
  train(table: Table, spec: LogisticSpec): Promise<TrainedLogistic>;
  train(table: Table, spec: ForestSpec): Promise<Trained<ForestModel>>;
  train(table: Table, spec: NetworkSpec): Promise<Trained<NetworkModel>>;
  train(table: Table, spec: LearnerSpec): Promise<Model>;
  train(table: Table, spec: LearnerSpec): Promise<Model> {
    return models.trainModel(this.context, table, spec);
  }

  /** A logistic model from a published formula. */
  createLogistic(spec: Formula): Promise<LogisticModel> {
    return models.createLogisticModel(this.context, spec);
  }

  /** Scores a table, or rows given as objects. */
  predict(model: TreeModel, rows: Table | readonly InputRow[]): Promise<TreePredictions>;
  predict(model: RemediedModel, rows: Table | readonly InputRow[]): Promise<RemediedPredictions>;
  predict(model: Model, rows: Table | readonly InputRow[]): Promise<Predictions>;
  predict(model: Model, rows: Table | readonly InputRow[]): Promise<Predictions> {
    return models.predictRows(this.context, model, rows);
  }

  /** Each feature's best split of a node, in column order. */
  candidates(model: TreeModel, node?: number): Promise<Candidate[]> {
    return explanations.listCandidates(this.context, model, node);
  }

  /** Why one row got its decision: a tree's path, or what each feature adds in any other model. */
  explain(model: TreeModel, row: InputRow): Promise<Explanation>;
  explain(model: LogisticModel, row: InputRow): Promise<Contributions>;
  explain(model: ForestModel | NetworkModel, row: InputRow): Promise<ScoreShares>;
  explain(model: Model, row: InputRow): Promise<Explanation | Contributions | ScoreShares> {
    return explanations.explainDecision(this.context, model, row);
  }

  /** The Shapley values of `row` against the background rows `others`: by default, the training rows. */
  shareScore(
    model: Exclude<Model, RemediedModel>,
    row: InputRow,
    others?: Table | readonly InputRow[],
  ): Promise<ScoreShares> {
    return explanations.computeShapleyValues(this.context, model, row, others);
  }

  /** The smallest change to a row that flips its decision, or null if there is none. */
  flip(model: TreeModel, row: InputRow, spec?: FlipSpec): Promise<Flip | null> {
    return explanations.findCounterfactual(this.context, model, row, spec);
  }

  /** Rates by group with intervals, gaps from a reference group, the three criteria and the four-fifths rule. */
  audit(table: Table, spec: AuditSpec): Promise<Audit> {
    return audits.auditDecisions(this.context, table, spec);
  }

  /** A score before any threshold: AUC, every threshold, calibration, and how the groups' scores differ. */
  auditScores(table: Table, spec: ScoreAuditSpec): Promise<ScoreAudit> {
    return audits.auditScores(this.context, table, spec);
  }

  /** Every value of a decision with its meaning, the open questions, and then a table that is ready to audit. */
  prepareDecisions(table: Table, spec: PreparationSpec): Promise<Preparation> {
    return audits.prepareDecisions(this.context, table, spec);
  }

  /** The table with one row for each person, for the methods that take no `count` or `id`. */
  prepareRows(table: Table, spec: RowSpec): Promise<PreparedRows> {
    return audits.prepareRows(this.context, table, spec);
  }

  /** Evaluates each criterion at every pair of thresholds, one for each of two groups. */
  mapThresholds(table: Table, spec: ThresholdMapSpec): Promise<ThresholdMap> {
    return audits.mapThresholds(this.context, table, spec);
  }

  /** `estimate` less `reference`, treated as independent. Null if either is undefined. */
  compareIntervals(
    estimate: Measure,
    reference: Measure,
    options?: Pick<AuditSpec, 'tolerance'>,
  ): Promise<IntervalComparison | null> {
    return audits.compareIntervals(this.context, estimate, reference, options);
  }

  /** The default bands for a number column that is used as a group. */
  groupBands(table: Table, column: string): Promise<GroupBands> {
    return derivedColumns.getGroupBands(this.context, table, column);
  }

  /** The table with these numbers of one column missing. */
  maskNumbers(table: Table, column: string, numbers: readonly number[]): Promise<Table> {
    return derivedColumns.maskNumbers(this.context, table, column, numbers);
  }

  /** How many rows have each combination of these columns' values, in order of value. */
  countValues(table: Table, columns: readonly string[]): Promise<ValueCount[]> {
    return derivedColumns.countValues(this.context, table, columns);
  }

  /** In each category column of `columns`, merges the values that have fewer than 10 rows. */
  poolRare(table: Table, columns: readonly string[]): Promise<Table> {
    return derivedColumns.poolRareValues(this.context, table, columns);
  }

  /** The rows that have one of these values. */
  where(table: Table, spec: YesNo): Promise<Table> {
    return derivedColumns.filterRows(this.context, table, spec);
  }

  /** Quantile cuts that divide `column` into at most `bands` bands of about equal size. */
  evenCuts(table: Table, column: string, bands: number): Promise<number[]> {
    return derivedColumns.getQuantileCuts(this.context, table, column, bands);
  }

  /** The table with a column made by merging values, banding numbers or crossing columns. */
  derive(table: Table, spec: Derivation): Promise<Table> {
    return derivedColumns.deriveColumn(this.context, table, spec);
  }

  /** Compares each group with the best one, on selection rate and both error rates. */
  standings(table: Table, spec: GroupedDecisions & Publishing): Promise<Standings> {
    return findings.compareGroups(this.context, table, spec);
  }

  /** Identifiers, and columns with target leakage. */
  flagColumns(table: Table, spec: { answer: YesNo; seed?: number }): Promise<ColumnFlags> {
    return findings.flagColumns(this.context, table, spec);
  }

  /** The subgroups least often given a yes: found in half of the rows, and tested on the rest. */
  worstSubgroups(table: Table, spec: SubgroupSpec): Promise<Subgroups> {
    return findings.findWorstSubgroups(this.context, table, spec);
  }

  /** The proportion `count` / `total`, with a confidence interval. */
  share(count: number, total: number, options?: Publishing): Promise<Share> {
    return findings.estimateProportion(this.context, count, total, options);
  }

  /** The table that a report may be made from: rare values are pooled, and remaining small cells are suppressed. */
  publishable(table: Table, spec: GroupedDecisions): Promise<Table> {
    return publication.suppressSmallCells(this.context, table, spec);
  }

  /** The rates of a tree's leaves, as ranges that may be printed beside the subgroups that `spec` publishes. */
  publishLeaves(table: Table, model: TreeModel, spec: SubgroupSpec): Promise<LeafShare[]> {
    return publication.publishLeaves(this.context, table, model, spec);
  }

  /** The values of a decision or outcome column that are common enough to name. */
  publishValues(table: Table, reading: YesNo): Promise<string[]> {
    return publication.publishValues(this.context, table, reading);
  }

  /** Cuts of a number column that reveal no rare value of it. */
  publishCuts(table: Table, spec: CutsSpec): Promise<number[]> {
    return publication.publishCuts(this.context, table, spec);
  }

  /** A count of rows that are in no figure, rounded to tens. Null if it is under 10. */
  publishCount(count: number): Promise<number | null> {
    return publication.publishCount(this.context, count);
  }

  /** The table with these columns' numbers on a round grid, so that a tree's thresholds are round. */
  coarsenNumbers(table: Table, columns: readonly string[]): Promise<Table> {
    return publication.coarsenNumbers(this.context, table, columns);
  }

  /** The association of each feature with a protected column. */
  associations(table: Table, spec: AssociationSpec): Promise<Associations> {
    return proxies.measureAssociations(this.context, table, spec);
  }

  /** Trains an attacker to rebuild a protected column from the features, and tests it on held-out rows. */
  proxies(table: Table, spec: ProxySpec): Promise<Proxies> {
    return proxies.findProxies(this.context, table, spec);
  }

  /** Trains a small tree to imitate past decisions, and judges on held-out rows which feature they follow. */
  describeDecisions(table: Table, spec: DecisionTreeSpec): Promise<DecisionTree | TooFewDecisions> {
    return proxies.describeDecisions(this.context, table, spec);
  }

  /** Trains a model with any number of remedies, or adjusts scores that already exist. */
  remedy(table: Table, spec: RemedySpec): Promise<RemediedModel> {
    return remedies.applyRemedies(this.context, table, spec);
  }

  /** The table as the model's `base` sees it, with features coarsened or repaired. */
  prepare(model: RemediedModel, table: Table): Promise<Table> {
    return remedies.transformFeatures(this.context, model, table);
  }

  createCity(spec?: CitySpec): Promise<City> {
    return loops.createCity(this.context, spec);
  }

  /** The city at the end of a day. Days are simulated when first needed, and may be asked for in any order. */
  police(city: City, spec: PolicingSpec): Promise<PolicingReport> {
    return loops.getPolicingReport(this.context, city, spec);
  }

  /** One block's forecast up to a day, and why it had a patrol on that day or not. */
  explainBlock(city: City, spec: BlockSpec): Promise<BlockReport> {
    return loops.explainBlock(this.context, city, spec);
  }

  /** The whole city's counts for each day, from the start of the history up to `day`. */
  policeDays(city: City, day: number): Promise<DayTotals[]> {
    return loops.listDayTotals(this.context, city, day);
  }

  /** Runs the city with one seed after another, and yields the cumulative summary. To cancel, stop iterating. */
  policeMany(city: CitySpec, spec: ManySpec): AsyncGenerator<CitySpread, void> {
    return loops.runReplicates(this.context, city, spec);
  }

  /** Simulates the urn model of two districts and one officer. */
  runUrn(spec?: UrnSpec): Promise<Urn> {
    return loops.runUrn(this.context, spec);
  }

  runLending(spec?: LendingSpec): Promise<LendingYear[]> {
    return loops.runLending(this.context, spec);
  }

  runRecommender(spec?: RecommenderSpec): Promise<ViewingWeek[]> {
    return loops.runRecommender(this.context, spec);
  }

  runGoodhart(spec?: GoodhartSpec): Promise<GoodhartRound[]> {
    return loops.runGoodhart(this.context, spec);
  }
}
