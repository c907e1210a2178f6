import {
  createCorrectOption,
  createIncorrectOption,
  createQuestion,
  type Quiz,
} from '../../framework/quiz.ts';
import messages from './messages/quiz.gen.ts';

const { keyPoints, firstSplit, wrongLabels, omittedFeature } = messages;

export default {
  keyPoints: Object.values(keyPoints),
  questions: [
    createQuestion(
      firstSplit.question,
      createIncorrectOption(firstSplit.programmer.text, firstSplit.programmer.feedback),
      createCorrectOption(firstSplit.gain.text, firstSplit.gain.feedback),
      createIncorrectOption(firstSplit.random.text, firstSplit.random.feedback),
    ),
    createQuestion(
      wrongLabels.question,
      createIncorrectOption(wrongLabels.detected.text, wrongLabels.detected.feedback),
      createIncorrectOption(wrongLabels.ignored.text, wrongLabels.ignored.feedback),
      createCorrectOption(wrongLabels.learned.text, wrongLabels.learned.feedback),
    ),
    createQuestion(
      omittedFeature.question,
      createCorrectOption(omittedFeature.otherColumns.text, omittedFeature.otherColumns.feedback),
      createIncorrectOption(omittedFeature.warning.text, omittedFeature.warning.feedback),
      createIncorrectOption(omittedFeature.refusal.text, omittedFeature.refusal.feedback),
    ),
  ],
} satisfies Quiz;
