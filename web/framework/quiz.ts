export interface Option {
  text: string;
  /** Explains why the option is correct or incorrect. */
  feedback: string;
  isCorrect: boolean;
}

export interface Question {
  question: string;
  options: Option[];
}

/** The summary and questions shown after the last step of a lab. */
export interface Quiz {
  keyPoints: string[];
  questions: Question[];
}

export const createCorrectOption = (text: string, feedback: string): Option => ({
  text,
  feedback,
  isCorrect: true,
});
export const createIncorrectOption = (text: string, feedback: string): Option => ({
  text,
  feedback,
  isCorrect: false,
});
export const createQuestion = (question: string, ...options: Option[]): Question => ({ question, options });
