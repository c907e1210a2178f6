import { joinList } from '../i18n/list-format.ts';
import { formatExactNumber } from '../i18n/number-format.ts';
import { isolateText } from '../i18n/user-text.ts';
import messages from './messages/tree.gen.ts';
import type { Condition, Question } from './types/tree.ts';

/** A date, or else a number with every significant digit. */
export const formatThreshold = ({ threshold = 0, date }: Omit<Question, 'feature'>): string =>
  date ?? formatExactNumber(threshold);

const getComparisonValues = (condition: Extract<Condition, { threshold: number }>) => ({
  threshold: formatThreshold(condition),
  includesBlank: condition.missing,
});

/** The label of a branch, such as "≤ 60" or "Sunny or Rainy". A list has at most `maxItemCount` items. */
export function formatBranchLabel(condition: Condition, maxItemCount = Number.POSITIVE_INFINITY): string {
  if (condition.kind === 'present') return messages.answer.present;
  if (condition.kind !== 'oneOf') return messages.answer[condition.kind](getComparisonValues(condition));
  const values = [...condition.values.map(isolateText), ...(condition.missing ? [messages.blank] : [])];
  const items =
    values.length > maxItemCount
      ? [
          ...values.slice(0, maxItemCount - 1),
          messages.otherValues({ valueCount: values.length - maxItemCount + 1 }),
        ]
      : values;
  return joinList(items, 'disjunction');
}

/** A branch as a statement, such as "age ≤ 60" or "Outlook is Sunny". */
export function formatBranchCondition(featureName: string, condition: Condition): string {
  const feature = isolateText(featureName);
  if (condition.kind === 'present') return messages.condition.present({ feature });
  if (condition.kind === 'oneOf')
    return messages.condition.oneOf({ feature, values: formatBranchLabel(condition) });
  return messages.condition[condition.kind]({ feature, ...getComparisonValues(condition) });
}

/** A branch as an independent clause without symbols, such as "age is over 60". */
export function formatConditionClause(featureName: string, condition: Condition): string {
  if (condition.kind !== 'atMost' && condition.kind !== 'above')
    return formatBranchCondition(featureName, condition);
  const clauses = condition.date ? messages.dateClause : messages.numberClause;
  return clauses[condition.kind]({ feature: isolateText(featureName), ...getComparisonValues(condition) });
}
