import type { Lab } from '../framework/lab.ts';
import { listStandaloneSteps, type StandaloneStep } from '../framework/standalone-step.ts';

/** One occurrence of a step in a lesson. The player keeps changes and guesses by entry. */
export interface Entry {
  /** Unique in its lesson. It names the entry in addresses, links and events. */
  id: string;
  title: string;
  step: StandaloneStep;
  /** Prefixes the names of shared fields. Entries with the same prefix share those fields. */
  sharedPrefix: string;
}

export interface LessonChapter {
  title: string;
  entries: Entry[];
}

export interface Lesson {
  id: string;
  chapters: LessonChapter[];
  /** The entries of all chapters, in order. */
  entries: Entry[];
  /** Present if this is a lab's built-in lesson, which ends with that lab's limitations and quiz. */
  lab?: Lab;
}

/** The built-in lesson of a lab. Each entry has its step's id, so a link to a lab is a link to this lesson. */
export function createLabLesson(labId: string, lab: Lab): Lesson {
  const chapters = listStandaloneSteps(labId, lab).map((steps, index) => ({
    title: lab.chapters[index]?.title ?? '',
    entries: steps.map((step) => ({ id: step.id, title: step.title, step, sharedPrefix: '' })),
  }));
  return { id: labId, chapters, entries: chapters.flatMap(({ entries }) => entries), lab };
}

export const findEntry = ({ entries }: Lesson, id: string | undefined): Entry | undefined =>
  entries.find((entry) => entry.id === id);

/** The entry `offset` positions after `entry`, if there is one. */
export const getAdjacentEntry = ({ entries }: Lesson, entry: Entry, offset: number): Entry | undefined =>
  entries[entries.indexOf(entry) + offset];
