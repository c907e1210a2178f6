import type { Card } from '../../framework/lab.ts';

export default {
  name: 'Loops',
  question: 'Where else does that happen?',
  summary: 'Watch a bank, a film app and an entrance test change the people that they measure.',
} satisfies Card;
