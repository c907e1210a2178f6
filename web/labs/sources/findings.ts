// The gap in true positive rate, as recorded and by the ground truth.
import { html } from 'lit';
import { formatPoints, formatPointValue, isSignificantGap } from '../../figures/rate-format.ts';
import type { PairAudit } from '../../framework/pairs.ts';
import { formatCount } from '../../i18n/formatters.ts';
import { formatMessage } from '../../i18n/message.ts';
import { joinSentences, type TagRenderer, type Text } from '../../i18n/rich-text.ts';
import type { CollegeView } from './college.ts';
import messages from './messages/findings.gen.ts';

interface GapSummary {
  kind: keyof typeof messages.actual;
  /** Empty unless the gap is significant. */
  points: string;
}

export function summarizeGap({ gaps }: PairAudit): GapSummary {
  const { direction, difference } = gaps.truePositiveRate;
  if (isSignificantGap({ direction }))
    return {
      kind: direction === 'lower' ? 'focusBehind' : 'referenceBehind',
      points: formatPoints(difference.value),
    };
  return { kind: direction === 'unclear' ? 'unclear' : 'tooFew', points: '' };
}

export const hasGap = ({ gaps }: PairAudit): boolean => isSignificantGap(gaps.truePositiveRate);

export function describeRecordedGap(audit: PairAudit, isEmphasized = true): Text {
  const gap = summarizeGap(audit);
  const finding: TagRenderer = (content) => (isEmphasized ? html`<b>${content}</b>` : html`${content}`);
  return messages.recorded[gap.kind]({ ...gap, finding });
}

export function describeBothGaps({ recordedAudit, actualAudit }: CollegeView): Text {
  const [recordedGap, actualGap] = [summarizeGap(recordedAudit), summarizeGap(actualAudit)];
  const areGapsEqual = recordedGap.kind === actualGap.kind && recordedGap.points === actualGap.points;
  return joinSentences(
    describeRecordedGap(recordedAudit, areGapsEqual),
    areGapsEqual
      ? messages.same
      : formatMessage<GapSummary, Text>(messages.actual[actualGap.kind], actualGap),
  );
}

export function renderGapMaths({ view }: { view: CollegeView }) {
  const renderDifference = (audit: PairAudit, basis: 'recorded' | 'actual') => {
    const formatFraction = (side: 'focus' | 'reference') => {
      const rate = audit[side].truePositiveRate;
      return `${formatCount(rate.count)} ÷ ${formatCount(rate.total)}`;
    };
    const { value, low, high } = audit.gaps.truePositiveRate.difference;
    return html`<p class="formula">${messages.maths[basis]({
      focusFraction: formatFraction('focus'),
      referenceFraction: formatFraction('reference'),
      difference: formatPointValue(value),
      low: formatPointValue(low),
      high: formatPointValue(high),
    })}</p>`;
  };
  return html`<p>${messages.maths.definition}</p>
    ${renderDifference(view.recordedAudit, 'recorded')}
    ${renderDifference(view.actualAudit, 'actual')}
    <p>${messages.maths.model}</p>`;
}
