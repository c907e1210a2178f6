import { html, nothing, svg } from 'lit';
import type { Share } from '../../engine/api.ts';
import { type Drawing, NARROW_WIDTH } from '../../figures/figure.ts';
import { type Mark, renderMarkSymbol } from '../../figures/marks.ts';
import { roundToPercent } from '../../i18n/formatters.ts';
import { getCountBounds, isTooFew } from '../findings/groups.ts';
import { formatShareCount, formatSharePercent } from '../format/shares.ts';
import { type ShareRow, summarizeShareRows } from './row-summary.ts';

export interface PictogramOptions {
  heading: string;
  rows: ShareRow[];
  marks: [counted: Mark, remaining: Mark];
  width: number;
  isCompact?: boolean;
}

const MAX_MARK_COUNT = 100;
const MARK_PITCH = 24;
const MAX_FULL_SIZE_ROW_COUNT = 3;

/** If false, each mark is 1% of its row. */
export const isMarkPerPerson = (rows: ShareRow[]) =>
  rows.every(({ share }) => (share?.total ?? 0) <= MAX_MARK_COUNT);

/** Fills in column-major order, so that the marks also read as a bar. Marks within a suppressed range are grey. */
function renderMarks(share: Share, columnCount: number, { rows, marks, width }: PictogramOptions) {
  const isPerPerson = isMarkPerPerson(rows);
  const maxMarkCount = isPerPerson ? Math.max(...rows.map((row) => row.share?.total ?? 0)) : MAX_MARK_COUNT;
  const lineCount = isTooFew(share) ? 1 : Math.ceil(maxMarkCount / columnCount);
  const countMarks = (personCount: number) =>
    isPerPerson ? personCount : roundToPercent(personCount / share.total);
  const [minCount, maxCount] = getCountBounds(share);
  // A mark whose sign would be illegible is drawn at a size that has none, then scaled up.
  const size = width / columnCount < 20 ? 15 : 20;
  const linePitch = lineCount > 2 ? MARK_PITCH - 3 : MARK_PITCH;
  const renderMark = (index: number) => {
    const style =
      index < countMarks(minCount)
        ? marks[0]
        : index < countMarks(maxCount)
          ? { isYes: undefined }
          : marks[1];
    const [x, y] = [
      (Math.floor(index / lineCount) + 0.5) * MARK_PITCH,
      ((index % lineCount) + 0.5) * linePitch,
    ];
    return svg`<g transform="translate(${x} ${y}) scale(${(style.isWrong ? 14.5 : 18) / size})">${renderMarkSymbol(style, size)}</g>`;
  };
  return html`<svg viewBox="0 0 ${columnCount * MARK_PITCH} ${lineCount * linePitch}" aria-hidden="true">
    ${Array.from({ length: countMarks(share.total) }, (_, index) => renderMark(index))}
  </svg>`;
}

/** One row of marks for each share. */
export function drawPictogram(options: PictogramOptions): Drawing {
  const { heading, rows, width } = options;
  const isCompact =
    options.isCompact || rows.filter(({ share }) => !isTooFew(share)).length > MAX_FULL_SIZE_ROW_COUNT;
  const columnCount = isCompact && width >= NARROW_WIDTH ? 50 : 25;
  const isPerPerson = isMarkPerPerson(rows);
  const renderRow = ({ label, share, note, isFlagged, hasDecimal }: ShareRow) => {
    const isSmall = isTooFew(share);
    return html`<li class=${isSmall ? 'few' : ''}>
      <p>
        <strong class=${isFlagged ? 'is-behind' : ''}><bdi>${label}</bdi></strong>
        ${share && !isSmall ? html`<b>${formatSharePercent(share, { hasDecimal })}</b>` : nothing}
        ${share ? html`<span>${formatShareCount(share)}</span>` : nothing}
        ${note ? html`<em class=${isFlagged ? 'flagged' : ''}>${note}</em>` : nothing}
      </p>
      ${share?.total && (isPerPerson || !isSmall) ? renderMarks(share, columnCount, options) : nothing}
    </li>`;
  };
  return {
    picture: html`<ul class="people-rows ${isCompact ? 'compact' : ''}">${rows.map(renderRow)}</ul>`,
    ...summarizeShareRows(heading, rows),
  };
}
