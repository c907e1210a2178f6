import type { Preview, ReadOptions, Table, TreeModel } from '../../../engine/api.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import { isRequestError } from '../../../import/error.ts';
import { createPastedFile, readPreview } from '../../reading/read-file.ts';
import messages from '../messages/ownTable.gen.ts';
import type { TreeState } from '../state.ts';
import { BLANK, classifyValues, type OutcomeValue, recodeOutcome } from './outcome.ts';
import { describeUnclassifiedValues } from './text.ts';

const MAX_OUTCOME_VALUE_COUNT = 30;
/** One instance, because previews are cached by the identity of their options. */
export const DEFAULT_READ_OPTIONS: ReadOptions = {};

/** The result of each stage that succeeded. `errorMessage` says why there is no `model`. */
export interface OwnTableView {
  preview: Preview;
  outcome?: string;
  /** The outcome's values, without blank. */
  values?: string[];
  otherValues?: OutcomeValue[];
  model?: TreeModel;
  /** The columns that the learner excludes by default, whether or not the reader has included them. */
  identifiers?: string[];
  errorMessage?: string;
}

/** The values of `outcome` that the core reads as `value`, such as "Y" for "yes". A featureless tree reports them. */
async function findSpellings(
  engine: CachedEngine,
  table: Table,
  outcome: string,
  value: string,
): Promise<string[]> {
  try {
    return (await engine.trainTree(table, { outcome, positive: value, features: [] })).outcome.yes.map(
      String,
    );
  } catch (error) {
    if (isRequestError(error)) return [];
    throw error;
  }
}

export async function trainOwnTable(
  engine: CachedEngine,
  { ownTable, ownDepth, criterion, splits }: TreeState,
): Promise<OwnTableView> {
  const { text, positive, options = DEFAULT_READ_OPTIONS } = ownTable;
  const file =
    ownTable.file ?? (await engine.memoizeResult(['pasted', text], async () => createPastedFile(text)));
  const preview = await readPreview(engine, { file, options });
  const { table } = preview;
  const column = table?.columns.find(({ name }) => name === ownTable.outcome) ?? table?.columns.at(-1);
  if (!table || !column) return { preview };

  const outcome = column.name;
  const values = (await engine.engine.values(table, outcome)).map(String);
  if (values.length === 0)
    return { preview, outcome, errorMessage: messages.errors.emptyOutcome({ outcome }) };
  if (values.length > MAX_OUTCOME_VALUE_COUNT)
    return {
      preview,
      outcome,
      errorMessage: messages.errors.tooManyValues({ outcome, valueCount: values.length }),
    };
  if (!values.includes(positive))
    return { preview, outcome, values, errorMessage: messages.errors.noPositive({ outcome }) };

  const otherValues = await classifyValues(
    column.missing > 0 ? [...values, BLANK] : values,
    ownTable,
    (value) => findSpellings(engine, table, outcome, value),
  );
  const view = { preview, outcome, values, otherValues };
  const unclassifiedValues = otherValues
    .filter(({ outcomeClass }) => !outcomeClass)
    .map(({ value }) => value);
  if (unclassifiedValues.length > 0)
    return { ...view, errorMessage: describeUnclassifiedValues(outcome, unclassifiedValues) };

  try {
    const recodeSpec = { column: outcome, positive, otherValues };
    const recodedTable = await engine.memoizeForTable(table, ['recode', recodeSpec], () =>
      recodeOutcome(engine.engine, table, recodeSpec),
    );
    const outcomeSpec = { outcome, positive: recodedTable.positive };
    const features = ownTable.features?.filter((feature) => feature !== outcome);
    const model = await engine.trainTree(recodedTable.table, {
      ...outcomeSpec,
      features,
      maxDepth: ownDepth,
      criterion,
      splits,
    });
    // An empty plan splits nothing, and reports the default features.
    const defaultModel = features
      ? await engine.trainTree(recodedTable.table, { ...outcomeSpec, plan: [] })
      : model;
    const identifiers = table.columns
      .map(({ name }) => name)
      .filter((name) => name !== outcome && !defaultModel.features.includes(name));
    return { ...view, model, identifiers };
  } catch (error) {
    if (isRequestError(error)) return { ...view, errorMessage: error.message };
    throw error;
  }
}
