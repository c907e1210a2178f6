import {
  createCorrectOption,
  createIncorrectOption,
  createQuestion,
  type Quiz,
} from '../../framework/quiz.ts';
import messages from './messages/quiz.gen.ts';

const { remainingGap, proxyDefinition, gapCheck } = messages;

export default {
  keyPoints: Object.values(messages.keyPoints),
  questions: [
    createQuestion(
      remainingGap.question,
      createIncorrectOption(remainingGap.oldColumn.text, remainingGap.oldColumn.feedback),
      createCorrectOption(remainingGap.proxies.text, remainingGap.proxies.feedback),
      createIncorrectOption(remainingGap.repayment.text, remainingGap.repayment.feedback),
    ),
    createQuestion(
      proxyDefinition.question,
      createCorrectOption(proxyDefinition.predictive.text, proxyDefinition.predictive.feedback),
      createIncorrectOption(proxyDefinition.explicit.text, proxyDefinition.explicit.feedback),
      createIncorrectOption(proxyDefinition.intentional.text, proxyDefinition.intentional.feedback),
    ),
    createQuestion(
      gapCheck.question,
      createIncorrectOption(gapCheck.readRules.text, gapCheck.readRules.feedback),
      createIncorrectOption(gapCheck.stopRecording.text, gapCheck.stopRecording.feedback),
      createCorrectOption(gapCheck.compareResults.text, gapCheck.compareResults.feedback),
    ),
  ],
} satisfies Quiz;
