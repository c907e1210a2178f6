import {
  createCorrectOption,
  createIncorrectOption,
  createQuestion,
  type Quiz,
} from '../../framework/quiz.ts';
import messages from './messages/quiz.gen.ts';

const { healthCosts, groupAccuracy, cleanAudit } = messages;

export default {
  keyPoints: Object.values(messages.keyPoints),
  questions: [
    createQuestion(
      healthCosts.question,
      createIncorrectOption(healthCosts.sampling.text, healthCosts.sampling.feedback),
      createCorrectOption(healthCosts.label.text, healthCosts.label.feedback),
      createIncorrectOption(healthCosts.learner.text, healthCosts.learner.feedback),
    ),
    createQuestion(
      groupAccuracy.question,
      createIncorrectOption(groupAccuracy.same.text, groupAccuracy.same.feedback),
      createIncorrectOption(groupAccuracy.low.text, groupAccuracy.low.feedback),
      createCorrectOption(groupAccuracy.unknown.text, groupAccuracy.unknown.feedback),
    ),
    createQuestion(
      cleanAudit.question,
      createCorrectOption(cleanAudit.records.text, cleanAudit.records.feedback),
      createIncorrectOption(cleanAudit.nothing.text, cleanAudit.nothing.feedback),
      createIncorrectOption(cleanAudit.arithmetic.text, cleanAudit.arithmetic.feedback),
    ),
  ],
} satisfies Quiz;
