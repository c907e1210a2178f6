import type { LabEntry } from '../labs/index.ts';
import { loadQuiz } from '../labs/load-quiz.ts';
import { createLabLesson, type Lesson } from '../lessons/lesson.ts';
import { type LessonSpec, loadLesson } from '../lessons/load-lesson.ts';
import { getSharedEngine } from '../player/shared-engine.ts';

/** Loads a lesson and the engine. If a step is sealed, it also loads all that would otherwise load on first use. */
export async function prepareLesson(source: LabEntry | LessonSpec): Promise<Lesson> {
  const [lesson, { engine }] = await Promise.all([
    'items' in source
      ? loadLesson(source)
      : source.load().then((lab) => createLabLesson(source.id, lab.default)),
    getSharedEngine(),
  ]);
  if (lesson.entries.some(({ step }) => step.preloadsAssets))
    await Promise.all([
      engine.preload(),
      lesson.lab && loadQuiz(lesson.id),
      import('../figures/tree/export.ts'),
    ]);
  return lesson;
}
