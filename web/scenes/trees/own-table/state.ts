import type { ReadOptions } from '../../../engine/api.ts';
import messages from '../messages/sampleTable.gen.ts';

export type OutcomeClass = 'yes' | 'no' | 'excluded';

/** One source of rows, with the reader's choices for it. The source is `file` if set, and otherwise `text`. */
export interface OwnTable {
  text: string;
  file: File | null;
  /** Whether an embed's author supplied the file, so that the reader is not asked for one. */
  isFromAuthor?: boolean;
  options?: ReadOptions;
  /** The outcome column. If the table has no such column, its last column is used. */
  outcome: string;
  positive: string;
  /** The class of each other value of `outcome`. The empty string is the key for blank cells. */
  valueClasses?: ReadonlyMap<string, OutcomeClass>;
  /** Null selects every column except identifiers. */
  features: readonly string[] | null;
}

const { name, sleep, revised, passed } = messages.columns;

export const SAMPLE_TABLE: OwnTable = {
  text: `${name},${sleep},${revised},${passed}\nAda,8,yes,yes\nBo,5,yes,no\nCai,7,no,no\nDev,9,yes,yes\nEli,4,no,no\nFlo,7,yes,yes\nGus,8,no,no\nHal,6,yes,yes\n`,
  file: null,
  outcome: '',
  positive: 'yes',
  features: null,
};

export const isSampleTable = ({ file, text }: OwnTable): boolean => !file && text === SAMPLE_TABLE.text;
