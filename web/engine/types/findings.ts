import type * as Generated from './generated.ts';
import type { Value } from './table.ts';

export type {
  ColumnFlags,
  CutsSpec,
  GroupedDecisions,
  GroupStanding,
  Interval,
  LeafShare,
  Standing,
  Standings,
  Subgroup,
  Subgroups,
  ValueCount,
  YesNo,
} from './generated.ts';

export type { Share } from './measure.ts';

interface Derived {
  /** The new column. It replaces any column of this name. */
  name: string;
  /** A label for the rows that have no value. By default they stay blank. */
  blank?: string;
}

/** Values that are not named keep their own labels. Numbers become text. */
export interface Merging extends Derived {
  column: string;
  merge: readonly { label: string; values: readonly Value[] }[];
}

/** Each cut is the lowest value of a band. A cut-off is one cut. */
export interface Banding extends Omit<Derived, 'blank'> {
  column: string;
  bands: readonly number[];
  /** One more than there are cuts. Default: "under 30", "30 to under 45", "45 or more". */
  labels?: readonly string[];
}

/** Each combination of these columns' values is a value. */
export interface Crossing extends Derived {
  cross: readonly string[];
}

export type Derivation = Merging | Banding | Crossing;

export interface Publishing {
  /** Suppresses every count under 5, and every count that would reveal one. Use it on a table from `publishable`. */
  publish?: boolean;
}

export interface SubgroupSpec extends Generated.SubgroupSearch, Publishing {}
