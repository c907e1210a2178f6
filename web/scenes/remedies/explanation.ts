// The explanation of a `StackComparison`.
import { html } from 'lit';
import { formatPrecisePercent, formatPrecisePoints } from '../../figures/rate-format.ts';
import { joinSentences, type Text } from '../../i18n/rich-text.ts';
import { roundToDigits } from '../../i18n/rounding.ts';
import warnings from '../cases/messages/warnings.gen.ts';
import { describeActions } from './actions.ts';
import type { StackComparison } from './comparison.ts';
import messages from './messages/explanation.gen.ts';
import { formatChange, getAccuracyChange, getGapChange, getReferenceKey } from './metric-text.ts';
import { listRemedies } from './stack.ts';
import { renderRemedySummary } from './stack-text.ts';
import { type GroundTruth, getAudit, getExtremeGroupName, getGap, getRateSpread } from './trial.ts';

function describeBaseline(comparison: StackComparison, groundTruth: GroundTruth): Text {
  const { case: dataset, baseline, gap, labelAudit, amplification, beatsBaseline } = comparison;
  const audit = getAudit(baseline, groundTruth);
  return joinSentences(
    messages.baseline[getReferenceKey(dataset, groundTruth)]({
      gap: formatPrecisePoints(getGap(audit, gap).value),
      accuracy: formatPrecisePercent(audit.overall.accuracy.value),
    }),
    gap === 'selectionRate' &&
      amplification === 'higher' &&
      messages.amplification({ gap: formatPrecisePoints(getGap(labelAudit, gap).value) }),
    !beatsBaseline && warnings.weakModel,
  );
}

/** Reports a reversal if the group that was significantly lowest is now significantly highest. */
function describeGapChange(comparison: StackComparison, groundTruth: GroundTruth): Text {
  const { case: dataset, baseline, current, gap } = comparison;
  const previousLowest = getExtremeGroupName(dataset, getAudit(baseline, groundTruth), gap, 'lowest');
  const group = getExtremeGroupName(dataset, getAudit(current, groundTruth), gap, 'highest');
  const change = getGapChange(comparison, groundTruth);
  return group !== undefined && group === previousLowest
    ? messages.gapReversal[change.trend]({ ...change, group })
    : formatChange(messages.gapChange, change);
}

function describeDegenerateModel({ baseline, current }: StackComparison): string | false {
  const [baselineRate = 0, currentRate = 0] = [baseline, current].map(
    ({ recorded }) => recorded.overall.selectionRate.value ?? 0,
  );
  if (currentRate < baselineRate / 3) return messages.mostlyNegative;
  return 1 - currentRate < (1 - baselineRate) / 3 && messages.mostlyPositive;
}

/** The effect of the current stack, in sentences that hold for any dataset. */
export function describeComparison(comparison: StackComparison, groundTruth: GroundTruth = 'recorded'): Text {
  const { case: dataset, baseline, current, refusal } = comparison;
  if (refusal) return messages.allOmitted({ reasons: refusal });
  if (current === baseline) return describeBaseline(comparison, groundTruth);
  return joinSentences(
    describeGapChange(comparison, groundTruth),
    formatChange(
      messages.accuracyChange[getReferenceKey(dataset, groundTruth)],
      getAccuracyChange(comparison, groundTruth),
    ),
    describeDegenerateModel(comparison),
  );
}

const roundPoints = (share: number | null) => roundToDigits((share ?? 0) * 100, 1);

export function renderRemedyMaths(
  { case: dataset, current, gap }: StackComparison,
  groundTruth: GroundTruth,
) {
  const audit = getAudit(current, groundTruth);
  const { difference, highest, lowest } = getRateSpread(audit, gap);
  const [highestRate = 0, lowestRate = 0] = [highest, lowest].map((index) =>
    roundPoints(audit.groups[index ?? -1]?.[gap].value ?? null),
  );
  const isExact =
    difference.value === null || roundToDigits(highestRate - lowestRate, 1) === roundPoints(difference.value);
  const rateLines = audit.groups.map(({ values, [gap]: { count, total, value, tooFew } }) =>
    messages.maths.rate({
      group: dataset.messages.formatGroupName(values),
      count,
      total,
      rate: formatPrecisePercent(value),
      isTooFew: tooFew,
    }),
  );
  return html`${listRemedies(current.stack).map((name) => html`<p>${renderRemedySummary(name)}</p>`)}
    ${describeActions(current, dataset).map((line) => html`<p>${line}</p>`)}
    <p class="formula">${rateLines.map((line) => html`${line}<br />`)}${messages.maths.gap({ gap: formatPrecisePoints(difference.value), isExact })}</p>`;
}
