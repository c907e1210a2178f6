import { BiasLabError, type Engine, type RowSpec, type Table } from '../engine/api.ts';
import { describeFlags } from './question-flags.ts';

/** The table with one row for each person. Throws, naming the flags, if the unit of a row is ambiguous. */
export async function requirePersonRows(engine: Engine, source: Table, spec: RowSpec): Promise<Table> {
  const { table, question } = await engine.prepareRows(source, spec);
  if (table) return table;
  throw new BiasLabError('column', `${question.message} ${describeFlags(question)}`);
}
