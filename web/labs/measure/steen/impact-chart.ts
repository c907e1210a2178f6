import { html } from 'lit';
import type { Impact } from '../../../engine/api.ts';
import { formatSentence } from '../../../figures/captions.ts';
import type { Drawing } from '../../../figures/figure.ts';
import type { PairAudit } from '../../../framework/pairs.ts';
import { formatBesideLimit, formatCount, formatDecimal } from '../../../i18n/formatters.ts';
import { describeImpact, getLowerImpact } from '../impact.ts';
import messages from '../messages/steen.gen.ts';

function summarizeImpact(impact: Impact, threshold: number): string {
  const { value, low, high } = impact.ratio;
  if (value === null) return messages.fourFifths.undefinedSummary;
  return messages.fourFifths.summary({
    ratio: formatBesideLimit(value, threshold),
    low: formatBesideLimit(low, threshold),
    high: formatBesideLimit(high, threshold),
    verdict: describeImpact(impact, threshold),
  });
}

/** The impact ratio and its 95% interval, against `threshold`. */
export function drawImpactChart(audit: PairAudit, threshold: number, width: number): Drawing {
  const impact = getLowerImpact(audit);
  const { value, low, high } = impact.ratio;
  const ratioToX = (ratio: number | null) => 8 + Math.min(1, ratio ?? 0) * (width - 16);
  const summary = summarizeImpact(impact, threshold);
  return {
    picture: html`<p class="heading">${summary}</p>
      <svg class="impact" width=${width} height="52" aria-hidden="true">
        <rect class="short" x=${ratioToX(0)} y="4" width=${ratioToX(threshold) - ratioToX(0)} height="26" />
        <path class="track" d="M${ratioToX(0)} 17H${ratioToX(1)}" /><path class="even" d="M${ratioToX(threshold)} 0v34" />
        <path class="range" d="M${ratioToX(low)} 17H${ratioToX(high)}" /><circle cx=${ratioToX(value)} cy="17" r="7" />
        <text x=${ratioToX(0)} y="48">${formatCount(0)}</text>
        <text x=${Math.min(ratioToX(threshold), width - 14)} y="48">${formatDecimal(threshold)}</text>
        <text x=${ratioToX(1)} y="48">${threshold < 0.9 ? formatCount(1) : ''}</text>
      </svg>`,
    description: formatSentence(summary),
    getTables: () => [],
  };
}
