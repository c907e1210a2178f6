import { html, svg } from 'lit';
import type { Gap } from '../engine/api.ts';
import { describeValues, formatLabelledValue, formatSentence } from './captions.ts';
import type { Drawing } from './figure.ts';
import { LABEL_FONT, measureTextWidth } from './measure-text.ts';
import { FIGURE_LABELS, formatGapLabel, formatRate, getPercentFormatter } from './rate-format.ts';
import { createRateRow, type GroupRate } from './rates.ts';

export interface GapRow {
  label: string;
  groups: GroupRate[];
  gap: Gap;
  isCurrent?: boolean;
}

/** A group's symbol, so that colour is never its only encoding. */
export const renderGroupSymbol = (group: number, radius: number) =>
  group === 1
    ? svg`<path class="fill-group-1" d="M0 ${-radius * 1.25}l${radius * 1.25} ${radius * 1.25} ${-radius * 1.25} ${radius * 1.25} ${-radius * 1.25} ${-radius * 1.25}z" />`
    : svg`<path class="fill-group-0" d="M0 ${-radius * 1.15}l${radius * 1.15} ${radius * 2}h${-radius * 2.3}z" />`;

function renderTrack({ groups, gap }: GapRow, width: number) {
  const formatShare = getPercentFormatter(
    gap,
    groups.map(({ rate }) => rate),
  );
  const convertShareToX = (share: number | null) => (share ?? 0) * width;
  const definedGroups = groups.filter(({ rate }) => rate.value !== null);
  const sortedGroups = definedGroups.toSorted(
    (first, second) => convertShareToX(first.rate.value) - convertShareToX(second.rate.value),
  );
  const markXs = sortedGroups.map(({ rate }) => convertShareToX(rate.value));

  // Labels point away from each other, and move below the track if they would cross an edge.
  const labels = sortedGroups.map(({ label, group, rate }, index) => {
    const text = formatLabelledValue(label, formatShare(rate.value));
    const labelWidth = measureTextWidth(text, LABEL_FONT);
    const preferredX =
      index === 0 ? convertShareToX(rate.value) - 13 - labelWidth : convertShareToX(rate.value) + 13;
    const x = Math.min(Math.max(0, preferredX), width - labelWidth);
    // Anchored at the end nearer its mark, so that a larger font extends away from the mark.
    const anchor = index === 0 && x === preferredX ? 'end' : 'start';
    return { text, group, anchor, x: anchor === 'end' ? x + labelWidth : x, isBelow: x !== preferredX };
  });
  const overlapOffset = (markXs.at(-1) ?? 0) - (markXs[0] ?? 0) < 12 ? 5 : 0;
  const isTall = labels.some(({ isBelow }) => isBelow);
  return html`<svg width=${width} height=${isTall ? 38 : 24} aria-hidden="true">
    <path class="track" d="M0 11H${width}" />
    <path class="track-gap" d="M${markXs[0] ?? 0} 11H${markXs.at(-1) ?? 0}" />
    ${labels.map(({ text, group, anchor, x, isBelow }) => svg`<text class="track-label fill-group-${group}" text-anchor=${anchor} x=${x} y=${isBelow ? 34 : 16}>${text}</text>`)}
    ${definedGroups.map(({ group, rate }) => svg`<g transform="translate(${convertShareToX(rate.value)} ${11 + (group === 1 ? -overlapOffset : overlapOffset)})">${renderGroupSymbol(group, 6)}</g>`)}
  </svg>`;
}

/** A dumbbell chart from 0 to 100%: each row has two groups' rates and their gap. */
export function drawGaps(rows: GapRow[], width: number): Drawing {
  return {
    picture: html`<ul class="gaps">${rows.map(
      (row) => html`<li class=${row.isCurrent ? 'current' : ''}>
        <p><span>${row.label}</span><b>${formatGapLabel(row.gap)}</b></p>
        ${renderTrack(row, width)}
      </li>`,
    )}</ul>`,
    description: rows
      .flatMap(({ label, groups, gap }) => [
        describeValues(
          label,
          groups.map((group) => [group.label, formatRate(group.rate)]),
        ),
        formatSentence(formatGapLabel(gap)),
      ])
      .join(' '),
    getTables: () => [
      {
        head: FIGURE_LABELS.rateTableHead,
        rows: rows.flatMap((row) =>
          row.groups.map(({ label, rate }) => createRateRow(formatLabelledValue(row.label, label), rate)),
        ),
      },
    ],
  };
}
