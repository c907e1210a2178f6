import type { Quiz } from '../framework/quiz.ts';

export const loadQuiz = async (lab: string): Promise<Quiz> => (await import(`./${lab}/quiz.ts`)).default;
