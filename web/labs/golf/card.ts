import type { Card } from '../../framework/lab.ts';

export default {
  name: 'Golf',
  question: 'How does a tree learn?',
  summary: 'Watch a table of 14 days turn into a decision tree, one question at a time.',
} satisfies Card;
