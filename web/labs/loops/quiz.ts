import {
  createCorrectOption,
  createIncorrectOption,
  createQuestion,
  type Quiz,
} from '../../framework/quiz.ts';
import messages from './messages/quiz.gen.ts';

const { keyPoints, lending, films, goodhart } = messages;

export default {
  keyPoints: Object.values(keyPoints),
  questions: [
    createQuestion(
      lending.question,
      createIncorrectOption(lending.rise.text, lending.rise.feedback),
      createCorrectOption(lending.depends.text, lending.depends.feedback),
      createIncorrectOption(lending.fall.text, lending.fall.feedback),
    ),
    createQuestion(
      films.question,
      createIncorrectOption(films.yes.text, films.yes.feedback),
      createIncorrectOption(films.no.text, films.no.feedback),
      createCorrectOption(films.unknown.text, films.unknown.feedback),
    ),
    createQuestion(
      goodhart.question,
      createCorrectOption(goodhart.coaching.text, goodhart.coaching.feedback),
      createIncorrectOption(goodhart.ability.text, goodhart.ability.feedback),
      createIncorrectOption(goodhart.training.text, goodhart.training.feedback),
    ),
  ],
} satisfies Quiz;
