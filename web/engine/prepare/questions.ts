import { formatExactNumber } from '../../i18n/number-format.ts';
import messages from '../messages/preparation.gen.ts';
import { quoteValue } from '../quote.ts';
import type { OpenQuestion } from '../types/preparation.ts';

const { questions, instructions } = messages;

/** The cause of `question`, without the instruction that resolves it. */
export function describeQuestion(question: OpenQuestion): string {
  const column = quoteValue(question.column);
  switch (question.kind) {
    case 'value': {
      const { kind, label, people } = question.value;
      const hasOwnMessage =
        kind === 'missingCode' || kind === 'bound' || kind === 'value' || kind === 'blank';
      const values = { column, value: quoteValue(label), personCount: people };
      return questions[hasOwnMessage ? kind : 'missingText'](values);
    }
    case 'thresholdScale':
      return questions.thresholdScale({
        column,
        min: formatExactNumber(question.min),
        max: formatExactNumber(question.max),
        threshold: formatExactNumber(question.threshold),
      });
    case 'count':
      return questions.count({ column });
    case 'totalCount':
    case 'negativeCount':
      return questions[question.kind]({ column, decision: quoteValue(question.decision) });
    case 'repeatedPeople':
      return questions.repeatedPeople({ column, personCount: question.people, rowCount: question.rows });
  }
}

/** The setting of the JavaScript API that resolves `question`, and the instruction to set it. */
export function describeSetting(question: OpenQuestion): [setting: string, instruction: string] {
  const column = quoteValue(question.column);
  switch (question.kind) {
    case 'value': {
      const { role: setting, value } = question;
      if (value.kind === 'missingCode') return ['exclude', instructions.missingCode({ setting })];
      if (value.kind === 'value' || value.kind === 'bound')
        return ['negative', instructions.value({ setting })];
      return ['missing', instructions.missing({ setting })];
    }
    case 'thresholdScale':
      return ['threshold', instructions.thresholdScale];
    case 'count':
      return ['count', instructions.count({ column })];
    case 'totalCount':
    case 'negativeCount':
      return ['count', instructions[question.kind]({ column, decision: quoteValue(question.decision) })];
    case 'repeatedPeople':
      return ['id', instructions.repeatedPeople({ column })];
  }
}
