import type { Card } from '../../framework/lab.ts';

export default {
  name: 'Audit',
  question: 'What about my own data?',
  summary: 'Drop in a spreadsheet of decisions and leave with a report. It never leaves your device.',
} satisfies Card;
