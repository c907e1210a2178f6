// The worked calculations in the steps' maths sections.
import { html } from 'lit';
import { formatPercent, formatPointValue, formatPrecisePercent } from '../../figures/rate-format.ts';
import type { PairAudit } from '../../framework/pairs.ts';
import { formatBesideLimit, formatCount } from '../../i18n/formatters.ts';
import { formatExactNumber } from '../../i18n/number-format.ts';
import { joinSentences, type Text } from '../../i18n/rich-text.ts';
import messages from './messages/maths.gen.ts';
import type { State } from './state.ts';
import type { AuditView } from './views.ts';

const MIN_DISPLAYED_P_VALUE = 0.0001;

export const formatPValue = ({ p }: { p: number }): string =>
  p < MIN_DISPLAYED_P_VALUE
    ? messages.smallPValue({ limit: formatExactNumber(MIN_DISPLAYED_P_VALUE) })
    : messages.pValue({ value: formatExactNumber(Number(p.toPrecision(2))) });

export const renderFormula = (formula: Text) => html`<p class="formula">${formula}</p>`;

/** Both groups' `metric`, their difference, its interval and its p-value. */
export function renderRateGapMaths(audit: PairAudit, metric: State['rate']) {
  const { rateGap } = messages;
  const { difference, test } = audit.gaps[metric];
  const formatGroupRate = (side: 'focus' | 'reference') => {
    const rate = audit[side][metric];
    return rateGap.groupRate({
      group: audit.names[side],
      count: rate.count,
      total: rate.total,
      rate: formatPrecisePercent(rate.value ?? 0),
    });
  };
  const formatBound = (bound: number | null) => formatBesideLimit((bound ?? 0) * 100, 0, 1);
  const { focus, reference } = audit.names;
  return html`<p>${rateGap.headings[metric]}</p>
    ${renderFormula(html`${formatGroupRate('focus')}<br />${formatGroupRate('reference')}`)}
    ${renderFormula(rateGap.subtraction({ focus, reference, difference: formatPointValue(difference.value) }))}
    <p>${joinSentences(
      rateGap.interval({ low: formatBound(difference.low), high: formatBound(difference.high) }),
      test && rateGap.significance({ pValue: formatPValue(test) }),
    )}</p>`;
}

/** Why separation and sufficiency cannot both hold when base rates differ. */
export function renderConflictMaths({ audit, labels }: AuditView) {
  const { conflict } = messages;
  const example = conflict.examples[labels.domain];
  const renderFactors = (side: 'focus' | 'reference') => {
    // Counts, because the product of rounded rates would not equal the displayed result.
    const { baseRate, counts, falsePositiveRate } = audit[side];
    return renderFormula(
      conflict.factors({
        group: audit.names[side],
        positives: formatCount(baseRate.count),
        negatives: formatCount(falsePositiveRate.total),
        truePositives: formatCount(counts.truePositive),
        falsePositives: formatCount(counts.falsePositive),
        rate: formatPercent(falsePositiveRate.value),
      }),
    );
  };
  return html`<p>${example.premise}</p>
    ${renderFormula(example.counts)}
    <p>${example.conclusion}</p>
    ${renderFormula(conflict.identity)}
    <p>${conflict.factorsHeading}</p>
    ${renderFactors('focus')}${renderFactors('reference')}
    <p>${conflict.conclusion}</p>`;
}
