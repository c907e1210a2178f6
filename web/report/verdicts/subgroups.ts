import type { Subgroup } from '../../engine/api.ts';
import { formatMessage } from '../../i18n/message.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import type { SubgroupSearch } from '../findings/subgroups.ts';
import { formatSharePercent } from '../format/shares.ts';
import { formatSubgroup } from '../format/subgroups.ts';
import { quoteGroundTruth, quoteList, quoteValue } from '../format/values.ts';
import verdictMessages from '../messages/verdicts.gen.ts';
import type { Study } from '../study/types.ts';
import type { Verdict } from './verdict.ts';

const messages = verdictMessages.subgroups;

function describeWorstSubgroup(
  { decision, groundTruth }: Study,
  { traits: predicates, heldOut, rest }: Subgroup,
  overall: SubgroupSearch['overall'],
  isAmongDeserving: boolean,
): string {
  const values = {
    subgroup: formatSubgroup(predicates),
    share: formatSharePercent(heldOut),
    decision: quoteValue(decision.positiveLabel),
    isAmongDeserving: isAmongDeserving && !!groundTruth,
    groundTruth: groundTruth ? quoteGroundTruth(groundTruth) : '',
  };
  if (overall) return messages.againstEveryone({ ...values, referenceShare: formatSharePercent(overall) });
  if (rest) return messages.againstRest({ ...values, referenceShare: formatSharePercent(rest) });
  return messages.withoutReference(values);
}

export function getSubgroupsVerdict(study: Study, search: SubgroupSearch, isAmongDeserving = false): Verdict {
  const { finding, tried: subgroupCount, subgroups, skippedScores, isPublished } = search;
  if (finding === 'tooFew') return messages.tooFew;
  const skippedSentence =
    skippedScores.length > 0 && messages.skippedScores({ columns: quoteList(skippedScores) });
  const worstSubgroup = subgroups[search.headline ?? -1];
  if (worstSubgroup) {
    const confirmedCount = subgroups.filter(({ isConfirmed }) => isConfirmed).length;
    return {
      headline: describeWorstSubgroup(study, worstSubgroup, search.overall, isAmongDeserving),
      detail: joinSentences(
        messages.searched({ subgroupCount }),
        isPublished ? messages.testedAndPublished : messages.tested({ confirmedCount }),
        messages.caveat,
        skippedSentence,
      ),
      isClear: true,
    };
  }
  const unpublishedKey = finding === 'onlyWholeGroups' ? finding : 'noneConfirmed';
  // Every published result has the same text: a different one would disclose that a subgroup was withheld.
  const { headline, detail } = messages[isPublished ? 'nonePublished' : unpublishedKey];
  return {
    headline: formatMessage<{ group: string }, string>(headline, { group: quoteValue(study.group) }),
    detail: joinSentences(detail({ subgroupCount }), skippedSentence),
  };
}
