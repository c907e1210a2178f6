import type { OpenQuestion } from '../engine/api.ts';
import { quoteValue } from '../engine/quote.ts';
import messages from './messages/preparation.gen.ts';

const { instructions } = messages;

const FLAGS_BY_ROLE = {
  decision: {
    positiveFlag: '--positive',
    negativeFlag: '--negative',
    excludeFlag: '--exclude',
    missingFlag: '--missing-decision',
  },
  outcome: {
    positiveFlag: '--outcome-positive',
    negativeFlag: '--outcome-negative',
    excludeFlag: '--exclude-outcome',
    missingFlag: '--missing-outcome',
  },
};

/** The instruction that names the flags that resolve `question`. */
export function describeFlags(question: OpenQuestion): string {
  const column = quoteValue(question.column);
  switch (question.kind) {
    case 'value': {
      const { kind, value } = question.value;
      const hasOwnMessage = kind === 'missingCode' || kind === 'bound' || kind === 'value';
      return instructions[hasOwnMessage ? kind : 'missing']({
        ...FLAGS_BY_ROLE[question.role],
        value: quoteValue(value ?? ''),
      });
    }
    case 'thresholdScale':
      return instructions.thresholdScale;
    case 'count':
    case 'repeatedPeople':
      return instructions[question.kind]({ column });
    case 'totalCount':
    case 'negativeCount':
      return instructions[question.kind]({ column, decision: quoteValue(question.decision) });
  }
}
