import type { Standings } from '../../engine/api.ts';
import { formatNonzeroPoints } from '../../figures/rate-format.ts';
import { formatBesideLimit } from '../../i18n/formatters.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { countComparableGroups, getWorstGroup } from '../findings/groups.ts';
import { quoteValue } from '../format/values.ts';
import verdictMessages from '../messages/verdicts.gen.ts';
import { describeTolerance } from './gaps.ts';
import type { Verdict } from './verdict.ts';

const messages = verdictMessages.certainty;

export function getCertaintyVerdict({ selectionRate, tolerance }: Standings): Verdict {
  const worstGroup = getWorstGroup(selectionRate);
  if (!worstGroup) return verdictMessages.tooFewGroups;
  const { difference, direction } = worstGroup;
  if (!difference) return messages.withheld;
  const group = quoteValue(worstGroup.value);
  const maxGap = formatNonzeroPoints(difference.low);
  const toleranceSentence = describeTolerance(selectionRate, tolerance);
  const hasManyGroups = countComparableGroups(selectionRate) > 2;
  const correctionSentence = hasManyGroups && messages.multipleComparisons;
  if (direction === 'lower') {
    // The lower limit must round neither to zero nor to the tolerance, whichever is nearer.
    const nearestLimit = -difference.high < tolerance / 2 ? 0 : tolerance * 100;
    const minGap = formatBesideLimit(-difference.high * 100, nearestLimit, 0);
    return {
      headline: messages.clear.headline({ group, minGap, maxGap }),
      detail: joinSentences(messages.clear.detail, toleranceSentence, correctionSentence),
      isClear: true,
    };
  }
  // The interval is uncorrected, so it can exclude zero although the gap fails the significance test.
  if (difference.high < 0)
    return hasManyGroups
      ? { ...messages.failsCorrection, detail: messages.failsCorrection.detail({ group }) }
      : { ...messages.failsExactTest, headline: messages.failsExactTest.headline({ group }) };
  return {
    headline: difference.value === 0 ? messages.zeroGap({ maxGap }) : messages.unclearGap({ group, maxGap }),
    detail: joinSentences(
      selectionRate.finding === 'met' ? toleranceSentence : messages.wideRange,
      correctionSentence,
    ),
  };
}
