import type { Proxies } from '../../engine/api.ts';
import { formatPercent } from '../../figures/rate-format.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { MIN_GROUP_SIZE, MIN_MODEL_ROW_COUNT } from '../findings/common.ts';
import { formatGroupValues, quoteList, quoteValue } from '../format/values.ts';
import verdictMessages from '../messages/verdicts.gen.ts';
import type { Study } from '../study/types.ts';
import type { Verdict } from './verdict.ts';

const messages = verdictMessages.proxies;

const MAX_LISTED_COLUMN_COUNT = 2;

export function getProxiesVerdict(study: Study, proxies: Proxies): Verdict {
  const group = quoteValue(study.group);
  const aucSentence = messages.auc({ auc: formatPercent(proxies.auc.value) });
  const columns = quoteList(proxies.untestableColumns.slice(0, MAX_LISTED_COLUMN_COUNT));

  switch (proxies.verdict) {
    case 'noFeatures':
      return { ...messages.noFeatures, detail: messages.noFeatures.detail({ group }) };
    case 'untestable':
      return {
        headline: messages.untestable.headline({ group }),
        detail: messages.untestable.detail({ columns, group }),
      };
    case 'tooFew':
      return {
        ...messages.tooFew,
        detail: messages.tooFew.detail({ minGroupSize: MIN_GROUP_SIZE, minRowCount: MIN_MODEL_ROW_COUNT }),
      };
    case 'notFound':
      return {
        headline: messages.notFound({ group }),
        detail: joinSentences(
          aucSentence,
          columns ? messages.untestedColumns({ columns }) : messages.omittedColumns,
        ),
      };
    case 'inconclusive':
      return {
        headline: messages.notFound({ group }),
        detail: joinSentences(aucSentence, messages.inconclusive),
      };
    case 'groupExposed': {
      const { values = [], auc } = proxies.groups[proxies.exposedGroups[0] ?? 0] ?? {};
      return {
        headline: messages.groupExposed.headline({ value: quoteValue(formatGroupValues(values)) }),
        detail: joinSentences(
          aucSentence,
          messages.groupExposed.detail({ auc: formatPercent(auc?.value ?? null) }),
        ),
        isClear: true,
      };
    }
    case 'strong': {
      const topColumn = proxies.columns.find(({ name }) => name === proxies.ranking[0]);
      return {
        headline: topColumn?.isSignificant
          ? messages.strong.headlineWithColumn({ group, column: quoteValue(topColumn.name) })
          : messages.strong.headline({ group }),
        detail: joinSentences(aucSentence, messages.strong.detail({ group })),
        isClear: true,
      };
    }
  }
}
