// The options tried for each quiz question. Keys and values are indices, so they do not depend on the language.
import type { Option, Question } from '../../framework/quiz.ts';
import { tabStore } from '../../player/tab-store.ts';

export interface AttemptedQuestion extends Question {
  storageKey: string;
  /** In the order in which they were tried. */
  attempts: Option[];
}

export const loadAttempts = (labId: string, questions: Question[]): AttemptedQuestion[] =>
  questions.map((question, questionIndex) => {
    const storageKey = `quiz:${labId}:${questionIndex}`;
    const optionIndices = tabStore.read(storageKey).match(/\d+/g) ?? [];
    return {
      ...question,
      storageKey,
      attempts: optionIndices.flatMap((index) => question.options[Number(index)] ?? []),
    };
  });

export function recordAttempt({ storageKey, options, attempts }: AttemptedQuestion, option: Option): void {
  tabStore.write(storageKey, [...attempts, option].map((attempt) => options.indexOf(attempt)).join());
}
