import type { Card, Lab } from '../framework/lab.ts';
import { LABS } from './order.ts';

export interface LabEntry extends Card {
  id: string;
  load: () => Promise<{ default: Lab }>;
}

const cards = import.meta.glob<Card>('./*/card.ts', { eager: true, import: 'default' });

/** Each lab loads when first opened. */
export const labs: LabEntry[] = LABS.map((id) => ({
  id,
  ...(cards[`./${id}/card.ts`] as Card),
  load: () => import(`./${id}/index.ts`),
}));
