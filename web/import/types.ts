/** The cause of an error: the file, a column named in a request, a setting, a stated limit, or the browser. */
export type ErrorKind = 'file' | 'column' | 'setting' | 'limit' | 'unsupported' | 'cancelled';

export type DecimalMark = '.' | ',';

export type DateOrder = 'dmy' | 'mdy';

export type Inclusion = 'include' | 'exclude';

/** Each omitted option is inferred from the file. A line is a row of a sheet, and counts from 1. */
export interface ReadOptions {
  /** A workbook's sheet, by name or by position from 1. */
  sheet?: string | number;
  /** A label that TextDecoder knows, such as utf-8 or windows-1252. */
  encoding?: string;
  /** One character, or one of the words comma, semicolon, tab, space and pipe. */
  delimiter?: string;
  /** Where the table starts: at its header, if it has one. */
  firstLine?: number;
  /** Where it ends. This row is kept even if it looks like a total or a note. */
  lastLine?: number;
  /** Whether the first row of the table names the columns. */
  header?: boolean;
  /** Whether a sheet's hidden and filtered rows are read. Required if the table has any. */
  hiddenRows?: Inclusion;
  /** Whether a sheet's hidden columns are read. The default is `include`. */
  hiddenColumns?: Inclusion;
  /** Whether rows that could be either records or headings, totals or notes are read. Required if the table has any. */
  ambiguousRows?: Inclusion;
  decimal?: DecimalMark;
  /** Whether 01/02/2024 has the day or the month first. */
  dateOrder?: DateOrder;
  /** Columns kept as text though they look like numbers or dates. */
  categories?: string[];
  /** Columns read as numbers. Any other cell in them counts as missing. */
  numbers?: string[];
  /** Columns read as dates, from text or from a spreadsheet's day numbers. */
  dates?: string[];
  /** More marks for a missing value, such as -99. */
  missing?: string[];
}

/** The options that say what cells mean, whether or not they came from a file. */
export type CellOptions = Pick<
  ReadOptions,
  'decimal' | 'dateOrder' | 'categories' | 'numbers' | 'dates' | 'missing'
>;

/** A message about a file. `option` resolves the ambiguity, or overrides the inference, that it reports. */
export interface Remark {
  message: string;
  option?: keyof ReadOptions;
}

export type SkipReason =
  'above' | 'header' | 'units' | 'empty' | 'below' | 'subtotal' | 'hidden' | 'ambiguous';

/** A source line, split into cells. */
export interface Line {
  line: number;
  cells: string[];
}

export interface PreviewColumn {
  name: string;
  /** In the table, a column of dates holds categories such as 2024-02-01. */
  kind: 'number' | 'category' | 'date';
}

/** The inferred structure of a file. After a problem, it holds the results of the completed stages. */
export interface Understanding {
  /** A workbook's sheets. Empty for text. */
  sheets: string[];
  sheet?: string;
  /** For text only, in lower case. */
  encoding?: string;
  /** For text only: the character itself. */
  delimiter?: string;
  firstLine?: number;
  lastLine?: number;
  header?: boolean;
  /** Absent if no hidden column holds a value. */
  hiddenColumns?: Inclusion;
  /** Absent if no number has a decimal mark or a thousands separator. */
  decimal?: DecimalMark;
  /** Absent if no date needs it, or if none shows it. */
  dateOrder?: DateOrder;
  /** The first 20 lines that hold anything, titles included. */
  opening: Line[];
  /** The lines that are not in the table: how many for each reason, and the first five. */
  skipped: { reason: SkipReason; count: number; lines: Line[] }[];
  columns: PreviewColumn[];
  /** The first 10 rows as they were read. Null is missing. */
  firstRows: (string | number | null)[][];
  /** The table's notices. */
  remarks: Remark[];
}

/** The error that prevented a file from being read. */
export interface Problem extends Remark {
  kind: ErrorKind;
}

/** "<30" is `below`, "≤30" `atMost`, ">100" `above` and "65+" `atLeast`. */
export type BoundKind = 'below' | 'atMost' | 'above' | 'atLeast';

/** Text that is not an ordinary value of its column. */
export interface CellText {
  text: string;
  /**
   * A `marker` such as NA, a value `declared` in the `missing` option and a `word` among numbers or dates are
   * missing. A bound is not.
   */
  kind: 'marker' | 'declared' | 'word' | BoundKind;
  /** For a bound: 30 for "<30". */
  bound?: number;
  /** How many rows have it. */
  rows: number;
  /** The first line of the file that has it. */
  line: number;
}

export type Cell = string | number | boolean | null | undefined;
