import type { LabEntry } from '../../labs/index.ts';
import messages from '../messages/check.gen.ts';
import type { AttemptedQuestion } from './attempts.ts';

export interface GuessRecord {
  step: string;
  question: string;
  /** Undefined if the reader skipped the guess. */
  selectedOption: string | undefined;
  answer: string;
}

const { file: fileMessages } = messages;

const formatEntry = (heading: string, lines: string[]) => [heading, ...lines].join('\n    ');

const formatGuess = ({ step, question, selectedOption, answer }: GuessRecord) =>
  formatEntry(step, [
    question,
    selectedOption === undefined ? fileMessages.skipped : fileMessages.guessed({ option: selectedOption }),
    fileMessages.answer({ answer }),
  ]);

const formatQuestion = ({ question, attempts }: AttemptedQuestion, questionIndex: number) =>
  formatEntry(
    fileMessages.question({ position: questionIndex + 1, question }),
    attempts.length > 0
      ? attempts.map(({ text, isCorrect }, index) =>
          fileMessages.attempt({ position: index + 1, option: text, isCorrect }),
        )
      : [fileMessages.unanswered],
  );

/** A student's guesses and quiz attempts in `lab`, as plain text. */
export function formatSubmission(
  lab: LabEntry,
  name: string,
  guesses: GuessRecord[],
  questions: AttemptedQuestion[],
): string {
  const correctCount = questions.filter(({ attempts }) => attempts[0]?.isCorrect).length;
  return `${[
    `${fileMessages.title({ lab: lab.name, question: lab.question })}\n${fileMessages.studentName({ name })}`,
    fileMessages.guesses,
    ...(guesses.length > 0 ? guesses.map(formatGuess) : [fileMessages.noGuesses]),
    fileMessages.score({ correctCount, total: questions.length }),
    ...questions.map(formatQuestion),
  ].join('\n\n')}\n`;
}
