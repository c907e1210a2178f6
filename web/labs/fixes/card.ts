import type { Card } from '../../framework/lab.ts';

export default {
  name: 'Fixes',
  question: 'What can be done, and who pays for it?',
  summary: 'Try the remedies side by side, and meet the people who gain and lose by each.',
} satisfies Card;
