import type { AnyState } from '../../framework/state.ts';

/** A link to a state of a lab, or to a page of the kit. */
export type Link = { label: string } & (
  | { lab: string; step: string; changes: AnyState }
  | { kitPath: string[] }
);

export interface Segment {
  minutes: number;
  title: string;
  /** The links of a `presentation` open in the presenter view. */
  format: 'presentation' | 'pairs' | 'discussion';
  links?: Link[];
  instructions: string;
  question?: string;
  expectedResponse?: string;
}

export interface Session {
  title: string;
  segments: Segment[];
  homework?: { instructions: string; links: Link[] };
}

export interface Misconception {
  belief: string;
  reply: string;
  example: Link;
}

/** Each `Record` is a list from the catalogue, shown in key order. */
export interface Plan {
  title: string;
  duration: string;
  summary: string;
  objectives: Record<string, string>;
  preparation: Record<string, string>;
  sessions: Session[];
  discussion: Record<string, { question: string; guidance: string }>;
  misconceptions: Misconception[];
}

export function createLabLink(label: string, address: `${string}/${string}`, changes: AnyState = {}): Link {
  const [lab = '', step = ''] = address.split('/');
  return { label, lab, step, changes };
}

export const createWorksheetLink = (label: string, lab: string): Link => ({
  label,
  kitPath: ['worksheet', lab],
});
