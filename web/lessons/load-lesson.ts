import { listStandaloneSteps, type StandaloneStep } from '../framework/standalone-step.ts';
import { labs } from '../labs/index.ts';
import type { Entry, Lesson } from './lesson.ts';
import messages from './messages/errors.gen.ts';

export interface LessonItem {
  /** Unique in its lesson. */
  id: string;
  lab: string;
  step: string;
  /** Replaces the step's own title. */
  title?: string;
}

export interface LessonSpec {
  title: string;
  items: LessonItem[];
}

/** Loads the code, schema, styles and messages of the step `globalId`. Undefined if there is no such step. */
export async function loadStep(globalId: string): Promise<StandaloneStep | undefined> {
  const labEntry = labs.find(({ id }) => globalId.startsWith(`${id}/`));
  if (!labEntry) return undefined;
  const steps = listStandaloneSteps(labEntry.id, (await labEntry.load()).default);
  return steps.flat().find((step) => step.globalId === globalId);
}

async function loadEntry({ id, lab, step: stepId, title }: LessonItem): Promise<Entry> {
  const globalId = `${lab}/${stepId}`;
  const step = await loadStep(globalId);
  if (!step) throw new Error(messages.unknownStep({ item: id, step: globalId }));
  return { id, title: title ?? step.title, step, sharedPrefix: `${lab}/` };
}

/** A lesson of one chapter. Its items may come from any labs, and may repeat a step. */
export async function loadLesson({ title, items }: LessonSpec): Promise<Lesson> {
  if (items.length === 0) throw new Error(messages.noItems);
  const duplicate = items.find(({ id }, index) => items.findIndex((item) => item.id === id) !== index);
  if (duplicate) throw new Error(messages.duplicateId({ item: duplicate.id }));
  const entries = await Promise.all(items.map(loadEntry));
  return { id: '', chapters: [{ title, entries }], entries };
}
