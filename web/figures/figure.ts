import type { TemplateResult } from 'lit';
import type { TreeFigure } from './tree/options.ts';

/** A figure's numbers, for its table view. The first cell of each row names the row. */
export interface DataTable {
  head: string[];
  rows: (string | number)[][];
}

/** The result of a figure, which is a pure function of its data and its width. */
export interface Drawing {
  picture: TemplateResult;
  /** The text alternative, for screen readers. */
  description: string;
  /** Called only when the table view is opened. */
  getTables: () => DataTable[];
  /** Present when the picture holds exactly one tree, which can then be exported. */
  tree?: TreeFigure;
}

/** Below this width in pixels, figures use their narrow layout. */
export const NARROW_WIDTH = 560;
