import type { Trait } from '../../engine/api.ts';
import { labels } from '../../engine/labels.ts';
import { formatList } from '../../i18n/formatters.ts';
import { formatExactNumber } from '../../i18n/number-format.ts';
import { isolateText } from '../../i18n/user-text.ts';
import figureMessages from '../messages/figures.gen.ts';

const messages = figureMessages.subgroups.predicate;

function formatPredicate({ column: columnName, kind, value }: Trait): string {
  const column = isolateText(columnName);
  if (kind === 'blank') return messages.blank({ column });
  if (kind === 'is')
    return value === labels.pooled
      ? messages.pooled({ column })
      : messages.is({ column, value: isolateText(value) });
  return typeof value === 'string'
    ? messages.date[kind]({ column, date: value })
    : messages.number[kind]({ column, limit: formatExactNumber(value) });
}

export const formatSubgroup = (predicates: Trait[]) => formatList(predicates.map(formatPredicate));
