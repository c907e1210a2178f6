import {
  createCorrectOption,
  createIncorrectOption,
  createQuestion,
  type Quiz,
} from '../../framework/quiz.ts';
import messages from './messages/quiz.gen.ts';

const { keyPoints, smallGroup, noOutcome, subgroupSearch } = messages;

export default {
  keyPoints: Object.values(keyPoints),
  questions: [
    createQuestion(
      smallGroup.question,
      createIncorrectOption(smallGroup.half.text, smallGroup.half.feedback),
      createCorrectOption(smallGroup.tooFew.text, smallGroup.tooFew.feedback),
      createIncorrectOption(smallGroup.equal.text, smallGroup.equal.feedback),
    ),
    createQuestion(
      noOutcome.question,
      createCorrectOption(noOutcome.selectionRate.text, noOutcome.selectionRate.feedback),
      createIncorrectOption(noOutcome.errorRate.text, noOutcome.errorRate.feedback),
      createIncorrectOption(noOutcome.nothing.text, noOutcome.nothing.feedback),
    ),
    createQuestion(
      subgroupSearch.question,
      createIncorrectOption(subgroupSearch.publish.text, subgroupSearch.publish.feedback),
      createIncorrectOption(subgroupSearch.ignore.text, subgroupSearch.ignore.feedback),
      createCorrectOption(subgroupSearch.holdOut.text, subgroupSearch.holdOut.feedback),
    ),
  ],
} satisfies Quiz;
