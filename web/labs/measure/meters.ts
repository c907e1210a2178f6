import { scaleSqrt } from 'd3-scale';
import { html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Drawing } from '../../figures/figure.ts';
import { renderIcon } from '../../figures/icons.ts';
import { formatPointsBeside, formatRate } from '../../figures/rate-format.ts';
import type { PairAudit } from '../../framework/pairs.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import type { DatasetLabels } from './dataset-labels.ts';
import { getMaxGapMetric } from './drawings.ts';
import { CONFLICTING_CRITERIA } from './map-cells.ts';
import fairness from './messages/fairness.gen.ts';
import figureMessages from './messages/figures.gen.ts';
import { formatRatesBesideGap } from './pair-format.ts';
import { formatGapTick, GAP_TICKS } from './threshold-map.ts';

const messages = figureMessages.meters;

const toPercent = scaleSqrt([0, 1], [0, 100]).clamp(true);
const getPointStyle = (gap: number) => styleMap({ left: `${toPercent(gap)}%` });
const getRangeStyle = (low: number, high: number) =>
  styleMap({ left: `${toPercent(low)}%`, right: `${100 - toPercent(high)}%` });

/** A meter for the gap in each of `CONFLICTING_CRITERIA`, with the metric that determines it. */
export function drawMeters(audit: PairAudit, { metrics }: DatasetLabels): Drawing {
  const { names, focus, reference, tolerance } = audit;
  const meters = CONFLICTING_CRITERIA.map((criterion) => {
    const check = audit.criteria[criterion];
    const labels = {
      criterion: fairness.criteria[criterion],
      gap: formatPointsBeside(check.gap, tolerance),
      finding: messages.findings[check.finding],
    };
    return { check, labels };
  });

  const renderMeter = ({ check, labels }: (typeof meters)[number]) => {
    const { gap, range } = check;
    const metric = getMaxGapMetric(check);
    const isMet = check.finding === 'met';
    const groupRates = messages.groupRates({
      ...formatRatesBesideGap(audit, metric),
      metric: metrics[metric],
      focusName: names.focus,
      referenceName: names.reference,
      focus: (content) => html`<b class="group-1">${content}</b>`,
      reference: (content) => html`<b class="group-0">${content}</b>`,
    });
    return html`<div class="gap-meter ${isMet ? 'met' : ''}">
      <p><strong>${labels.criterion}</strong><em>${isMet ? renderIcon('tick') : ''}${labels.finding}</em></p>
      <div class="dial" aria-hidden="true">
        <span style=${styleMap({ width: `${toPercent(tolerance)}%` })}>${messages.goal}</span>
        ${range.value === null ? '' : html`<b style=${getRangeStyle(range.low, range.high)}></b>`}
        ${gap === null ? '' : html`<i style=${getPointStyle(gap)}></i>`}
        ${GAP_TICKS.map((tick) => html`<small style=${getPointStyle(tick)}>${formatGapTick(tick)}</small>`)}
      </div>
      <p class="size">${messages.gap(labels)}</p>
      <p class="evidence">${groupRates}</p>
    </div>`;
  };

  return {
    picture: html`<div class="gap-meters">${meters.map(renderMeter)}</div><p class="gap-meters-key">${messages.intervalKey}</p>`,
    description: joinSentences(...meters.map(({ labels }) => messages.description(labels))),
    getTables: () => [
      {
        head: [messages.rateHead, names.focus, names.reference],
        rows: meters.flatMap(({ check, labels }) =>
          check.rates.map(({ metric }) => [
            messages.rowHead({ criterion: labels.criterion, metric: metrics[metric] }),
            formatRate(focus[metric]),
            formatRate(reference[metric]),
          ]),
        ),
      },
    ],
  };
}
