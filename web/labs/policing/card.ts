import type { Card } from '../../framework/lab.ts';

export default {
  name: 'Policing',
  question: 'What happens when predictions make the next data?',
  summary: 'Let a forecast send out the patrols, then learn from whatever they find.',
} satisfies Card;
