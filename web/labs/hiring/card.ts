import type { Card } from '../../framework/lab.ts';

export default {
  name: 'Hiring',
  question: 'What does it learn from past decisions?',
  summary: 'Train a tree on who got an interview, then meet the applicant that it turns down.',
} satisfies Card;
