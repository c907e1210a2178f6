import { html, svg } from 'lit';
import type { Rate } from '../../engine/api.ts';
import { describeValues, formatLabelledValue, formatSentence } from '../../figures/captions.ts';
import { addHeading, arrangeInColumns, createDecoration, stackDrawings } from '../../figures/compose.ts';
import { type Drawing, NARROW_WIDTH } from '../../figures/figure.ts';
import { drawGaps } from '../../figures/gaps.ts';
import { createYesNoEntries, renderInlineMark, renderLegend, renderMarkSymbol } from '../../figures/marks.ts';
import rateChartMessages from '../../figures/messages/rateChart.gen.ts';
import {
  FIGURE_LABELS,
  formatGapLabel,
  formatOutOf,
  formatPercent,
  formatRate,
  getPercentFormatter,
} from '../../figures/rate-format.ts';
import { createRateRow } from '../../figures/rates.ts';
import { createGapRow, listPairRates, type PairAudit } from '../../framework/pairs.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import type { CollegeView } from './college.ts';
import collegeMessages from './messages/college.gen.ts';

const messages = collegeMessages.admissions;
const MARK_COUNT = 100;

/** A group's true positives, scaled so that `population.total` is `MARK_COUNT`. People outside `observedRate` are blank. */
function renderUnitChart(population: Rate, observedRate: Rate | undefined, width: number, isNarrow: boolean) {
  const columnCount = isNarrow ? 25 : 20;
  const rowCount = MARK_COUNT / columnCount;
  const pitch = width / columnCount;
  const toMarkCount = (personCount = 0) =>
    Math.round((MARK_COUNT * personCount) / Math.max(1, population.total));
  const admittedCount = toMarkCount(observedRate?.count);
  const refusedCount = toMarkCount(observedRate && observedRate.total - observedRate.count);
  const marks = Array.from({ length: MARK_COUNT }, (_, index) => {
    const isRefused = index >= MARK_COUNT - refusedCount || observedRate?.total === population.total;
    const isYes = index < admittedCount ? true : isRefused ? false : undefined;
    return svg`<g transform="translate(${(Math.floor(index / rowCount) + 0.5) * pitch} ${((index % rowCount) + 0.5) * pitch})">${renderMarkSymbol({ isYes }, pitch * 0.84)}</g>`;
  });
  return html`<svg width=${width} height=${rowCount * pitch} aria-hidden="true">${marks}</svg>`;
}

/** The true positive rates of `audit` within the population of `actualAudit`. An undefined `audit` is hidden. */
function drawAudit(
  heading: string,
  audit: PairAudit | undefined,
  actualAudit: PairAudit,
  width: number,
  isNarrow: boolean,
): Drawing {
  const groups = audit ? listPairRates(audit, 'truePositiveRate') : [];
  const gap = audit?.gaps.truePositiveRate;
  const formatShare = gap
    ? getPercentFormatter(
        gap,
        groups.map(({ rate }) => rate),
      )
    : formatPercent;
  const verdict = gap ? formatGapLabel(gap) : '?';
  return {
    picture: html`<div class="account">
      <p class="verdict-line"><span>${heading}</span> <b>${verdict}</b></p>
      ${listPairRates(actualAudit, 'truePositiveRate').map(({ label, group, rate: population }, index) => {
        const observedRate = groups[index]?.rate;
        return html`<p><strong class="group-${group}">${label}</strong>
          ${observedRate ? html`<b>${formatShare(observedRate.value)}</b> <small>${formatOutOf(observedRate.count, observedRate.total)}</small>` : '?'}</p>
          ${renderUnitChart(population, observedRate, width, isNarrow)}`;
      })}
    </div>`,
    description: audit
      ? joinSentences(
          describeValues(
            heading,
            groups.map(({ label, rate }) => [label, formatRate(rate)]),
          ),
          formatSentence(verdict),
        )
      : '',
    getTables: () =>
      audit
        ? [
            {
              head: FIGURE_LABELS.rateTableHead,
              rows: groups.map(({ label, rate }) => createRateRow(formatLabelledValue(heading, label), rate)),
            },
          ]
        : [],
  };
}

/** The same applicants twice: as recorded, and by the ground truth. */
export function drawAdmissionChart(
  { recordedAudit, actualAudit }: CollegeView,
  width: number,
  showsActualAudit: boolean,
): Drawing {
  const isNarrow = width < NARROW_WIDTH;
  const hasUnrecordedApplicants =
    recordedAudit.overall.truePositiveRate.total < actualAudit.overall.truePositiveRate.total;
  const unrecordedEntry = { symbol: renderInlineMark({ isYes: undefined }, 14), label: messages.unrecorded };
  return addHeading(
    messages.heading,
    stackDrawings(
      arrangeInColumns(
        width,
        (columnWidth) => drawAudit(messages.recorded, recordedAudit, actualAudit, columnWidth, isNarrow),
        (columnWidth) =>
          drawAudit(
            messages.actual,
            showsActualAudit ? actualAudit : undefined,
            actualAudit,
            columnWidth,
            isNarrow,
          ),
      ),
      createDecoration(
        renderLegend([
          ...createYesNoEntries(messages.decisions, 14),
          ...(hasUnrecordedApplicants ? [unrecordedEntry] : []),
          { label: rateChartMessages.key },
        ]),
      ),
    ),
  );
}

/** A compact form of `drawAdmissionChart`, with one row for each audit. */
export function drawAdmissionGaps(
  { recordedAudit, actualAudit }: CollegeView,
  width: number,
  showsActualAudit: boolean,
): Drawing {
  const rows = [createGapRow(messages.recorded, recordedAudit, false, 'truePositiveRate')];
  if (showsActualAudit) rows.push(createGapRow(messages.actual, actualAudit, true, 'truePositiveRate'));
  return addHeading(messages.heading, drawGaps(rows, width));
}
