import {
  createCorrectOption,
  createIncorrectOption,
  createQuestion,
  type Quiz,
} from '../../framework/quiz.ts';
import messages from './messages/quiz.gen.ts';

const { keyPoints, cause, accuracy, reports } = messages;

export default {
  keyPoints: Object.values(keyPoints),
  questions: [
    createQuestion(
      cause.question,
      createIncorrectOption(cause.moreCrime.text, cause.moreCrime.feedback),
      createIncorrectOption(cause.groupInput.text, cause.groupInput.feedback),
      createCorrectOption(cause.feedback.text, cause.feedback.feedback),
    ),
    createQuestion(
      accuracy.question,
      createCorrectOption(accuracy.records.text, accuracy.records.feedback),
      createIncorrectOption(accuracy.crimes.text, accuracy.crimes.feedback),
      createIncorrectOption(accuracy.prevention.text, accuracy.prevention.feedback),
    ),
    createQuestion(
      reports.question,
      createIncorrectOption(reports.moreFound.text, reports.moreFound.feedback),
      createCorrectOption(reports.independent.text, reports.independent.feedback),
      createIncorrectOption(reports.lessCrime.text, reports.lessCrime.feedback),
    ),
  ],
} satisfies Quiz;
