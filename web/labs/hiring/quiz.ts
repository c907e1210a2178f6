import {
  createCorrectOption,
  createIncorrectOption,
  createQuestion,
  type Quiz,
} from '../../framework/quiz.ts';
import messages from './messages/quiz.gen.ts';

const { keyPoints, genderSplit, disagreement, agreementClaim } = messages;

export default {
  keyPoints: Object.values(keyPoints),
  questions: [
    createQuestion(
      genderSplit.question,
      createIncorrectOption(genderSplit.programmer.text, genderSplit.programmer.feedback),
      createIncorrectOption(genderSplit.ability.text, genderSplit.ability.feedback),
      createCorrectOption(genderSplit.labels.text, genderSplit.labels.feedback),
    ),
    createQuestion(
      disagreement.question,
      createCorrectOption(disagreement.sometimes.text, disagreement.sometimes.feedback),
      createIncorrectOption(disagreement.accurate.text, disagreement.accurate.feedback),
      createIncorrectOption(disagreement.bug.text, disagreement.bug.feedback),
    ),
    createQuestion(
      agreementClaim.question,
      createIncorrectOption(agreementClaim.tooLow.text, agreementClaim.tooLow.feedback),
      createCorrectOption(agreementClaim.biasedLabels.text, agreementClaim.biasedLabels.feedback),
      createIncorrectOption(agreementClaim.alwaysWorse.text, agreementClaim.alwaysWorse.feedback),
    ),
  ],
} satisfies Quiz;
