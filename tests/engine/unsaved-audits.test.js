import { expect, test } from 'vitest';
import auditLab from '../../web/labs/audit/index.ts';
import { createAudit } from '../../web/labs/audit/open-audits.ts';
import { createLabLesson } from '../../web/lessons/lesson.ts';
import { createProgress, hasUnsavedWork } from '../../web/player/progress/progress.ts';
import { applyChange, markOwnWorkSaved } from '../../web/player/progress/updates.ts';
import { NO_ANSWERS } from '../../web/report/answers.ts';

const lesson = createLabLesson('audit', auditLab);
const [entry] = lesson.entries;
const createInput = (name) => ({ file: new File(['a\n1'], name), options: {}, answers: { ...NO_ANSWERS } });

test.each([
  [[], false],
  [[createAudit(createInput('earlier.csv'))], true],
])(
  'saving the current audit from Share leaves only earlier audits unsaved (%#)',
  (previousAudits, expected) => {
    const progress = applyChange(createProgress(lesson), entry, {
      work: createInput('current.csv'),
      previousAudits,
    });
    expect(hasUnsavedWork(progress)).toBe(true);
    expect(hasUnsavedWork(markOwnWorkSaved(progress, entry))).toBe(expected);
  },
);
