import type {
  DecisionTree,
  Preview,
  Proxies,
  ReadOptions,
  Share,
  SkipReason,
  Standings,
  Table,
} from '../engine/api.ts';
import type { Answers } from './answers.ts';
import type { SubgroupSearch } from './findings/subgroups.ts';
import type { Study } from './study/types.ts';

/** The input of a report. */
export interface ReportSource {
  fileName: string;
  /** Set for synthetic data, which the report then declares. */
  isSample?: boolean;
  table: Table;
  /** How `table` was read, from `previewTable`. */
  preview: Pick<Preview, 'sheet' | 'skipped'>;
  readOptions: ReadOptions;
  answers: Answers;
}

export interface TreePart {
  /** Undefined if there are too few decisions. */
  decisionTree: DecisionTree | undefined;
  leafShares: Map<number, Share>;
}

/** Exact in a confidential report. In a protected one it is rounded, or null if it is under 10. */
export type PublishedCount = number | null;

export interface Exclusion {
  /** Blank cells, a value by name, or the values that a protected report may not name. */
  value: { kind: 'blank' } | { kind: 'named'; label: string } | { kind: 'unnamed' };
  rowCount: PublishedCount;
}

export interface ValueMerge {
  column: string;
  /** Undefined if a protected report may not name the value. */
  names: readonly [value: string, label: string] | undefined;
}

/** The transformations from the file to a report's figures, reduced to what the report may print. */
export interface Provenance {
  sheet: string | undefined;
  readOptions: Pick<ReadOptions, 'hiddenRows' | 'ambiguousRows'>;
  /** `lineCount` is undefined in a protected report: a skipped line may be a person. */
  skippedLines: { reason: SkipReason; lineCount: number | undefined }[];
  decisionExclusions: Exclusion[];
  /** Undefined if no row was excluded to protect a small count. */
  suppressedRowCount: PublishedCount | undefined;
  /** Undefined if every row has an outcome. A protected report has no count, which could be one of refusals. */
  unknownOutcomes: { rowCount: number | undefined; labels: string[] } | undefined;
  merges: ValueMerge[];
  hasBlankGroup: boolean;
  hasCuts: boolean;
}

/** The content of a report. A part is undefined if the engine refused to compute it. */
export interface Report {
  fileName: string;
  isSample: boolean;
  isProtected: boolean;
  /** For its labels only: in a protected report, `decision.positive` may differ from the table's values. */
  study: Study;
  decisionCount: number;
  comparisons: Standings | undefined;
  subgroups: SubgroupSearch | undefined;
  proxies: Proxies | undefined;
  tree: TreePart | undefined;
  provenance: Provenance;
}
