import type { DecisionValue, OpenQuestion } from '../../engine/api.ts';
import { formatExactNumber } from '../../i18n/number-format.ts';
import { quoteValue } from '../format/values.ts';
import messages from '../messages/prompts.gen.ts';

function formatValueQuestion(column: string, { kind, label }: DecisionValue): string {
  const value = quoteValue(label);
  switch (kind) {
    case 'blank':
      return messages.value.blank({ column });
    case 'missingCode':
      return messages.value.missingCode({ column, code: label });
    case 'bound':
      return messages.value.bound({ column, value });
    case 'value':
      return messages.value.synonym({ column, value });
    default:
      return messages.value.other({ column, value });
  }
}

export function formatOpenQuestion(question: OpenQuestion): string {
  const column = quoteValue(question.column);
  switch (question.kind) {
    case 'value':
      return formatValueQuestion(column, question.value);
    case 'thresholdScale':
      return messages.thresholdScale({
        column,
        min: formatExactNumber(question.min),
        max: formatExactNumber(question.max),
      });
    case 'repeatedPeople':
      return messages.rows.repeatedPeople({ column, personCount: question.people, rowCount: question.rows });
    case 'count':
      return messages.rows.count({ column });
    case 'totalCount':
    case 'negativeCount':
      return messages.rows[question.kind]({ column, decision: quoteValue(question.decision) });
  }
}
