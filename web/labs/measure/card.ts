import type { Card } from '../../framework/lab.ts';

export default {
  name: 'Measure',
  question: 'What does “fair” mean, and why can’t you have every kind?',
  summary: 'Two sides read the same real numbers and disagree. Try to satisfy them both.',
} satisfies Card;
