import { html } from 'lit';
import type { CriterionCheck, FairnessCriterion, Metric } from '../../engine/api.ts';
import { drawBars } from '../../figures/bars.ts';
import { formatLabelledValue, formatSentence } from '../../figures/captions.ts';
import { addHeading, markAdverseIf } from '../../figures/compose.ts';
import { type Drawing, NARROW_WIDTH } from '../../figures/figure.ts';
import { drawLineChart } from '../../figures/line-chart.ts';
import { formatPercent, formatPoints, formatPointsBeside, formatRate } from '../../figures/rate-format.ts';
import { drawRates } from '../../figures/rates.ts';
import { listPairRates, type PairAudit } from '../../framework/pairs.ts';
import { formatCount, formatDecimal } from '../../i18n/formatters.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { getConfusionCell, getHighlightClass } from './confusion-cells.ts';
import type { PairScores } from './data.ts';
import type { DatasetLabels } from './dataset-labels.ts';
import fairness from './messages/fairness.gen.ts';
import messages from './messages/figures.gen.ts';

/** The two groups, in display order, with the style of each one's line. */
export const GROUP_STYLES = [
  { side: 'focus', group: 1, tone: 'group-1', isDashed: false },
  { side: 'reference', group: 0, tone: 'group-0', isDashed: true },
] as const;

/** Each group's confusion matrix, with the cells of `highlightedMetric` highlighted. */
export function drawConfusionMatrices(
  audit: PairAudit,
  { decision, outcome }: DatasetLabels,
  highlightedMetric: Metric | undefined,
): Drawing {
  const matrixRows = [true, false].map((isPositive) => ({
    heading: isPositive ? outcome.yes : outcome.no,
    cells: [false, true].map((isSelected) => getConfusionCell(isSelected, isPositive)),
  }));
  const renderMatrix = ({ side, tone }: (typeof GROUP_STYLES)[number]) => html`<table class="confusion">
    <thead><tr><th class=${tone} scope="col">${audit.names[side]}</th><th scope="col">${decision.no}</th><th scope="col">${decision.yes}</th></tr></thead>
    <tbody>${matrixRows.map(
      ({ heading, cells }) => html`<tr><th scope="row">${heading}</th>
        ${cells.map((cell) => html`<td class=${getHighlightClass(cell, highlightedMetric)}>${formatCount(audit[side].counts[cell])}</td>`)}
      </tr>`,
    )}</tbody>
  </table>`;
  return {
    picture: html`<div class="confusions">${GROUP_STYLES.map(renderMatrix)}</div>`,
    description: '',
    getTables: () =>
      GROUP_STYLES.map(({ side }) => ({
        head: [audit.names[side], decision.no, decision.yes],
        rows: matrixRows.map(({ heading, cells }) => [
          heading,
          ...cells.map((cell) => formatCount(audit[side].counts[cell])),
        ]),
      })),
  };
}

/** The metrics whose numerator counts outcomes. The others count decisions, except accuracy. */
const OUTCOME_METRICS: Metric[] = ['baseRate', 'precision', 'negativePredictiveValue'];
/** The metrics whose numerator counts negatives. */
const NEGATIVE_METRICS: Metric[] = ['falseNegativeRate', 'trueNegativeRate', 'negativePredictiveValue'];

function getMarkLabels(metric: Metric, { outcome, decision }: DatasetLabels) {
  if (metric === 'accuracy') return messages.correctness;
  return OUTCOME_METRICS.includes(metric) ? outcome : decision;
}

/** Both groups' `metric`, as unit charts. */
export function drawMetric(
  audit: PairAudit,
  labels: DatasetLabels,
  metric: Metric,
  width: number,
  isHidden = false,
): Drawing {
  const rates = drawRates({
    groups: listPairRates(audit, metric),
    gap: audit.gaps[metric],
    answers: getMarkLabels(metric, labels),
    countsNo: NEGATIVE_METRICS.includes(metric),
    width,
    isHidden,
  });
  return addHeading(
    labels.metrics[metric],
    markAdverseIf(!labels.isFavourable && metric !== 'accuracy', rates),
  );
}

/** The metric with the largest gap within a criterion. */
export const getMaxGapMetric = ({ rates, gap }: CriterionCheck): Metric =>
  (rates.find(({ difference }) => difference.value === gap) ?? rates[0])?.metric ?? 'selectionRate';

const CRITERIA = ['independence', 'separation', 'sufficiency'] as const;
const MAX_BAR_GAP = 0.4;

export const drawCriteria = (
  audit: PairAudit,
  width: number,
  currentCriterion?: FairnessCriterion,
): Drawing =>
  drawBars({
    heading: messages.criteria.heading({ tolerance: formatPoints(audit.tolerance) }),
    head: [messages.criteria.criterion, messages.criteria.gap],
    bars: CRITERIA.map((criterion) => {
      const { gap, finding, evidence } = audit.criteria[criterion];
      return {
        label: fairness.criteria[criterion],
        length: Math.min(1, (gap ?? 0) / MAX_BAR_GAP),
        value: formatPointsBeside(gap, audit.tolerance),
        note:
          finding === 'tooClose' && width >= NARROW_WIDTH
            ? messages.criteria.tooClose({ isSignificant: evidence === 'clear' })
            : fairness.findings[finding],
        isCurrent: criterion === currentCriterion,
      };
    }),
  });

/** Each group's observed positive rate at each score. */
export function drawCalibration(
  scores: PairScores,
  { names, outcome, calibrationHeading }: DatasetLabels,
  width: number,
): Drawing {
  const series = GROUP_STYLES.map(({ side, ...style }) => ({
    ...style,
    label: names[side],
    points: scores[side].calibration.bands.map(({ score, observed }): [number, number] => [
      score,
      observed.value ?? 0,
    ]),
  }));
  const ticks = Array.from({ length: 10 }, (_, index) => index + 1);
  return {
    picture: html`<p class="heading">${calibrationHeading}</p>
      ${drawLineChart({ width, height: width < NARROW_WIDTH ? 240 : 420, x: { domain: [1, 10], ticks, format: formatCount }, y: { domain: [0, 1], format: formatPercent }, series })}
      <p class="axis-name">${messages.calibration.axis}</p>`,
    description: joinSentences(
      formatSentence(calibrationHeading),
      ...series.map(({ label, points }) =>
        messages.calibration.description({
          group: label,
          first: formatPercent(points[0]?.[1] ?? 0),
          last: formatPercent(points.at(-1)?.[1] ?? 0),
        }),
      ),
    ),
    getTables: () =>
      GROUP_STYLES.map(({ side }) => ({
        head: [messages.calibration.groupScore({ group: names[side] }), outcome.yes],
        rows: scores[side].calibration.bands.map(({ score, observed }) => [
          Math.round(score),
          formatRate(observed),
        ]),
      })),
  };
}

/** Each group's ROC curve, with the point of its current threshold highlighted. */
export function drawRocCurves(
  scores: PairScores,
  audit: PairAudit,
  { names, metrics }: DatasetLabels,
  width: number,
): Drawing {
  const { falsePositiveRate: xTitle, truePositiveRate: yTitle } = metrics;
  const series = GROUP_STYLES.map(({ side, ...style }) => {
    const { sweep, auc } = scores[side];
    const curve = sweep.falsePositiveRate.map((rate, index): [number, number] => [
      rate ?? 0,
      sweep.truePositiveRate[index] ?? 0,
    ]);
    const currentPoint: [number, number] = [
      audit[side].falsePositiveRate.value ?? 0,
      audit[side].truePositiveRate.value ?? 0,
    ];
    return { ...style, label: names[side], auc, highlightedPoint: currentPoint, points: curve.reverse() };
  });
  const description = joinSentences(
    ...series.map(({ label: group, auc }) =>
      auc.value === null
        ? messages.roc.undefinedAuc({ group })
        : messages.roc.auc({ group, auc: formatDecimal(auc.value) }),
    ),
  );
  return {
    picture: html`<p class="heading">${yTitle}</p>
      ${drawLineChart({ width, height: width < NARROW_WIDTH ? 260 : 400, x: { domain: [0, 1], ticks: [0, 0.5, 1], format: formatPercent }, y: { domain: [0, 1], format: formatPercent }, series })}
      <p class="axis-name">${xTitle}</p>
      <p class="axis-name">${description}</p>`,
    description,
    getTables: () =>
      series.map(({ label, points }) => ({
        head: [formatLabelledValue(label, xTitle), yTitle],
        rows: points.map((point) => point.map(formatPercent)),
      })),
  };
}
