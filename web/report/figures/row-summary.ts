import type { Share } from '../../engine/api.ts';
import type { Drawing } from '../../figures/figure.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { formatShareCount, formatSharePercent, formatShareRange } from '../format/shares.ts';
import { joinFields } from '../format/values.ts';
import messages from '../messages/figures.gen.ts';

const MAX_DESCRIBED_ROW_COUNT = 12;

export interface ShareRow {
  label: string;
  /** Null if it is withheld. */
  share: Share | null;
  /** The comparison with the benchmark group. */
  note: string;
  isFlagged: boolean;
  isBenchmark?: boolean;
  hasDecimal?: boolean;
}

/** The accessible description of a figure with one row per label. */
export const describeRows = <Row extends { label: string }>(
  heading: string,
  rows: Row[],
  formatFields: (row: Row) => string,
) =>
  joinSentences(
    messages.description.heading({ heading }),
    ...rows
      .slice(0, MAX_DESCRIBED_ROW_COUNT)
      .map((row) => messages.description.row({ label: row.label, fields: formatFields(row) })),
  );

/** The description and the data table of `rows`. */
export const summarizeShareRows = (heading: string, rows: ShareRow[]): Omit<Drawing, 'picture'> => ({
  description: describeRows(heading, rows, ({ share, note }) =>
    joinFields(!!share?.total && formatSharePercent(share), share && formatShareCount(share), note),
  ),
  getTables: () => [
    {
      head: [heading, messages.table.people, messages.table.share, messages.table.range, messages.table.note],
      rows: rows.map(({ label, share, note }) => [
        label,
        ...(share
          ? [formatShareCount(share), formatSharePercent(share), formatShareRange(share)]
          : ['', '', '']),
        note,
      ]),
    },
  ],
});
