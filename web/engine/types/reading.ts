import type { Problem, Understanding } from '../../import/types.ts';
import type { Table } from './table.ts';

export type Preview = Understanding &
  ({ table: Table; problem?: undefined } | { table?: undefined; problem: Problem });
