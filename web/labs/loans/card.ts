import type { Card } from '../../framework/lab.ts';

export default {
  name: 'Loans',
  question: 'Is deleting the gender column enough?',
  summary: 'Hide gender from a lender’s model, and see how much of the gap comes back.',
} satisfies Card;
