import {
  createCorrectOption,
  createIncorrectOption,
  createQuestion,
  type Quiz,
} from '../../framework/quiz.ts';
import messages from './messages/quiz.gen.ts';

const { lowerAgreement, groupAtDecision, equalRates } = messages;

export default {
  keyPoints: Object.values(messages.keyPoints),
  questions: [
    createQuestion(
      lowerAgreement.question,
      createIncorrectOption(lowerAgreement.worse.text, lowerAgreement.worse.feedback),
      createIncorrectOption(lowerAgreement.better.text, lowerAgreement.better.feedback),
      createCorrectOption(lowerAgreement.depends.text, lowerAgreement.depends.feedback),
    ),
    createQuestion(
      groupAtDecision.question,
      createCorrectOption(groupAtDecision.thresholds.text, groupAtDecision.thresholds.feedback),
      createIncorrectOption(groupAtDecision.reweighing.text, groupAtDecision.reweighing.feedback),
      createIncorrectOption(groupAtDecision.droppedProxies.text, groupAtDecision.droppedProxies.feedback),
    ),
    createQuestion(
      equalRates.question,
      createIncorrectOption(equalRates.fair.text, equalRates.fair.feedback),
      createCorrectOption(equalRates.oneGap.text, equalRates.oneGap.feedback),
      createIncorrectOption(equalRates.noLoss.text, equalRates.noLoss.feedback),
    ),
  ],
} satisfies Quiz;
