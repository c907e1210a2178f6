import type { Standings } from '../../engine/api.ts';
import { formatNonzeroPoints } from '../../figures/rate-format.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { getWorstGroup } from '../findings/groups.ts';
import { quoteValue } from '../format/values.ts';
import verdictMessages from '../messages/verdicts.gen.ts';
import type { Study } from '../study/types.ts';
import { describeTolerance, formatWorstPair } from './gaps.ts';
import type { Verdict } from './verdict.ts';

const messages = verdictMessages.selection;

export function getSelectionVerdict({ decision }: Study, { selectionRate, tolerance }: Standings): Verdict {
  const pair = formatWorstPair(selectionRate, true);
  if (!pair) return verdictMessages.tooFewGroups;
  const { evidence, finding, worseGroups } = selectionRate;
  const difference = getWorstGroup(selectionRate)?.difference;
  const rates = messages.rates({ ...pair, decision: quoteValue(decision.positiveLabel) });
  if (evidence === 'withheld') return { headline: rates, detail: messages.withheld };
  if (evidence !== 'clear')
    return {
      headline: messages.unclear,
      detail:
        finding === 'met'
          ? joinSentences(rates, describeTolerance(selectionRate, tolerance))
          : joinSentences(
              rates,
              difference?.value === 0 ? messages.zeroGap : messages.unclearGap,
              messages.notProofOfParity,
            ),
    };
  return {
    headline: rates,
    detail: joinSentences(
      difference
        ? messages.clearGap({ points: formatNonzeroPoints(difference.value) })
        : messages.clearSuppressedGap,
      worseGroups.length > 1 && messages.otherGroups({ groupCount: worseGroups.length - 1 }),
      finding !== 'unmet' && describeTolerance(selectionRate, tolerance),
      messages.caveat,
    ),
    isClear: true,
  };
}
