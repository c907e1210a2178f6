import {
  createCorrectOption,
  createIncorrectOption,
  createQuestion,
  type Quiz,
} from '../../framework/quiz.ts';
import messages from './messages/quiz.gen.ts';

const { falsePositiveRate, dispute, conflict } = messages;

export default {
  keyPoints: Object.values(messages.keyPoints),
  questions: [
    createQuestion(
      falsePositiveRate.question,
      createIncorrectOption(falsePositiveRate.ofFlagged.text, falsePositiveRate.ofFlagged.feedback),
      createCorrectOption(falsePositiveRate.ofNegatives.text, falsePositiveRate.ofNegatives.feedback),
      createIncorrectOption(falsePositiveRate.notSubset.text, falsePositiveRate.notSubset.feedback),
    ),
    createQuestion(
      dispute.question,
      createIncorrectOption(dispute.arithmetic.text, dispute.arithmetic.feedback),
      createIncorrectOption(dispute.chance.text, dispute.chance.feedback),
      createCorrectOption(dispute.criteria.text, dispute.criteria.feedback),
    ),
    createQuestion(
      conflict.question,
      createCorrectOption(conflict.perfectScore.text, conflict.perfectScore.feedback),
      createIncorrectOption(conflict.groupThresholds.text, conflict.groupThresholds.feedback),
      createIncorrectOption(conflict.hiddenGroups.text, conflict.hiddenGroups.feedback),
    ),
  ],
} satisfies Quiz;
