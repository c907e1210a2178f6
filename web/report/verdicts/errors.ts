import type { Standings } from '../../engine/api.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { quoteGroundTruth, quoteValue } from '../format/values.ts';
import verdictMessages from '../messages/verdicts.gen.ts';
import type { Study } from '../study/types.ts';
import { describeTolerance, formatWorstPair } from './gaps.ts';
import type { Verdict } from './verdict.ts';

const messages = verdictMessages.errors;

export function getErrorsVerdict({ isScore, groundTruth, decision }: Study, comparisons: Standings): Verdict {
  const { falseNegativeRate, falsePositiveRate, isOneSided, tolerance } = comparisons;
  if (!groundTruth || !falseNegativeRate || !falsePositiveRate) return messages.noGroundTruth;
  const column = quoteValue(groundTruth.column);
  if (isOneSided) return { ...messages.oneSided, headline: messages.oneSided.headline({ column }) };

  const caveat = isScore ? messages.scoreCaveat : messages.outcomeCaveat({ column });
  for (const [comparison, formatHeadline] of [
    [falseNegativeRate, decision.hasNamedNegative ? messages.falseNegatives : messages.unnamedFalseNegatives],
    [falsePositiveRate, messages.falsePositives],
  ] as const) {
    const pair = comparison.evidence === 'clear' && formatWorstPair(comparison);
    if (!pair) continue;
    const headline = formatHeadline({
      ...pair,
      groundTruth: quoteGroundTruth(groundTruth),
      positive: quoteValue(decision.positiveLabel),
      negative: quoteValue(decision.negativeLabel),
    });
    return { headline, detail: joinSentences(messages.clearGap, caveat), isClear: true };
  }

  const errorRates = [falseNegativeRate, falsePositiveRate];
  if (errorRates.some(({ evidence }) => evidence === 'withheld'))
    return {
      headline: errorRates.some(({ worst }) => worst !== null) ? messages.partlyWithheld : messages.withheld,
      detail: messages.withheldDetail,
    };
  if (errorRates.every(({ evidence }) => evidence === 'tooFew')) return messages.tooFew;
  if (errorRates.some(({ evidence }) => evidence === 'tooFew'))
    return { headline: messages.partlyTooFew, detail: joinSentences(messages.lowPower, caveat) };
  const isWithinTolerance = errorRates.every(({ finding }) => finding === 'met');
  return {
    headline: messages.unclear,
    detail: joinSentences(
      isWithinTolerance ? describeTolerance(falseNegativeRate, tolerance) : messages.lowPower,
      caveat,
    ),
  };
}
