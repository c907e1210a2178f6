import { html, nothing, svg } from 'lit';
import type { Gap, Rate } from '../engine/api.ts';
import { formatCount, roundToPercent } from '../i18n/formatters.ts';
import { type TagRenderer, toPlainText } from '../i18n/rich-text.ts';
import { describeValue, formatSentence } from './captions.ts';
import { type Drawing, NARROW_WIDTH } from './figure.ts';
import { createYesNoEntries, renderLegend, renderMarkSymbol } from './marks.ts';
import { type Font, measureTextWidth } from './measure-text.ts';
import messages from './messages/rateChart.gen.ts';
import {
  FIGURE_LABELS,
  formatGapLabel,
  formatOutOf,
  formatPercent,
  formatPoints,
  formatRate,
  formatRateInterval,
  getPercentFormatter,
} from './rate-format.ts';

export interface GroupRate {
  label: string;
  /** The index of the group's colour. */
  group: 0 | 1;
  rate: Rate;
}

export interface RatesFigure {
  groups: GroupRate[];
  gap: Gap;
  answers: { yes: string; no: string };
  width: number;
  /** Whether the rate's numerator counts negatives. */
  countsNo?: boolean;
  /** Shows only each group's size. */
  isHidden?: boolean;
}

/** As in rates.css. */
const GAP_FONT: Font = { size: 16, weight: 700 };
const GAP_NOTE_FONT: Font = { size: 14, weight: 400 };
const MIN_GAP_LABEL_MARGIN = 145;

const ROW_COUNT = 4;
const COLUMN_COUNT = 25;

/** A hundred marks, filled column by column so that they also read as a bar. */
function renderUnitChart(share: number | null, width: number, countsNo = false) {
  const pitch = width / COLUMN_COUNT;
  const rowPitch = Math.min(pitch, 22);
  const filledCount = share === null ? undefined : roundToPercent(share);
  const marks = Array.from({ length: ROW_COUNT * COLUMN_COUNT }, (_, index) => {
    const x = (Math.floor(index / ROW_COUNT) + 0.5) * pitch;
    const y = ((index % ROW_COUNT) + 0.5) * rowPitch;
    const isYes = filledCount === undefined ? undefined : index < filledCount !== countsNo;
    return svg`<g transform="translate(${x} ${y})">${renderMarkSymbol({ isYes }, rowPitch * 0.82)}</g>`;
  });
  return html`<svg width=${width} height=${ROW_COUNT * rowPitch} aria-hidden="true">${marks}</svg>`;
}

function renderGapLabel(gap: Gap) {
  const { value } = gap.difference;
  if (gap.direction !== 'unclear' || value === 0) return formatGapLabel(gap);
  const renderNote: TagRenderer = (content) => svg`<tspan>${content}</tspan>`;
  return Math.abs(value ?? 0) < 0.005
    ? messages.unclearSmallGap({ note: renderNote })
    : messages.unclearGap({ note: renderNote, points: formatPoints(value) });
}

function renderGapBracket({ groups, gap, width }: RatesFigure) {
  const rateXs = groups.map(({ rate }) => (rate.value ?? 0) * width);
  const [left, right] = [Math.min(...rateXs), Math.max(...rateXs)];
  const label = renderGapLabel(gap);
  const verdict = formatGapLabel(gap);
  const labelWidth =
    measureTextWidth(verdict, GAP_FONT) +
    measureTextWidth(toPlainText(label).replace(verdict, ''), GAP_NOTE_FONT);
  const margin = Math.max(MIN_GAP_LABEL_MARGIN, Math.min(labelWidth, width) / 2);
  const labelX = Math.min(Math.max((left + right) / 2, margin), width - margin);
  return html`<svg class="gap-bracket" width=${width} height="38" aria-hidden="true">
    <path d="M${left} 2v7H${right}v-7M${(left + right) / 2} 9v5" />
    <text x=${labelX} y="32" textLength=${labelWidth > width ? width : nothing} lengthAdjust="spacingAndGlyphs">${label}</text>
  </svg>`;
}

/** Each group's rate as a unit chart, with the gap below them. */
export function drawRates(figure: RatesFigure): Drawing {
  const { groups, answers, width, isHidden } = figure;
  const formatShare = getPercentFormatter(
    figure.gap,
    groups.map(({ rate }) => rate),
  );
  const renderGroup = ({ label, group, rate }: GroupRate) => html`<div class="rate">
    <p>
      <strong class="group-${group}">${label}</strong>
      ${
        isHidden
          ? html`<span>${formatCount(rate.total)}</span>`
          : html`<b>${formatShare(rate.value)}</b>
            <span>${rate.tooFew ? messages.tooFew({ count: formatOutOf(rate.count, rate.total) }) : formatOutOf(rate.count, rate.total)}</span>
            ${width < NARROW_WIDTH ? nothing : html`<span class="range">${messages.interval({ interval: formatRateInterval(rate) })}</span>`}`
      }
    </p>
    ${renderUnitChart(isHidden ? null : rate.value, width, figure.countsNo)}
  </div>`;

  return {
    picture: html`<div class="rates">
      ${renderLegend([...createYesNoEntries(answers), { label: messages.key }])}
      ${groups.map(renderGroup)} ${isHidden ? nothing : renderGapBracket(figure)}
    </div>`,
    description: (isHidden
      ? groups.map(({ label, rate }) => describeValue(label, formatCount(rate.total)))
      : [
          formatSentence(figure.countsNo ? answers.no : answers.yes),
          ...groups.map(({ label, rate }) => describeValue(label, formatRate(rate, formatShare))),
          formatSentence(formatGapLabel(figure.gap)),
        ]
    ).join(' '),
    getTables: () => [
      {
        head: FIGURE_LABELS.rateTableHead.with(1, figure.countsNo ? answers.no : answers.yes),
        rows: groups.map(({ label, rate }) => createRateRow(label, rate, isHidden, formatShare)),
      },
    ],
  };
}

export const createRateRow = (
  label: string,
  rate: Rate,
  isHidden = false,
  formatShare = formatPercent,
): string[] =>
  isHidden
    ? [label, '?', formatCount(rate.total), '?', '?']
    : [
        label,
        formatCount(rate.count),
        formatCount(rate.total),
        formatShare(rate.value),
        formatRateInterval(rate),
      ];

/** Each group's unit chart under a heading, without counts or a legend. */
export const renderRatesPreview = (
  groups: GroupRate[],
  formatHeading: (group: string, share: number | null) => string,
  width: number,
) =>
  html`${groups.map(({ label, group, rate }) => html`<p class="heading group-${group}">${formatHeading(label, rate.value)}</p>${renderUnitChart(rate.value, width)}`)}`;
