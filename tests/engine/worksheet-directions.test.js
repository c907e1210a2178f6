import { expect, test } from 'vitest';
import { CachedEngine } from '../../web/framework/cached-engine.ts';
import { getStep, getStepState } from '../../web/framework/worksheet.ts';
import fixesLab from '../../web/labs/fixes/index.ts';
import fixesWorksheet from '../../web/labs/fixes/worksheet.ts';
import sourcesLab from '../../web/labs/sources/index.ts';
import sourcesWorksheet from '../../web/labs/sources/worksheet.ts';
import { engine } from './helpers.js';

const cachedEngine = new CachedEngine(engine);

/** The key's answers for the tasks whose step is in `stepIds`. */
async function computeAnswers(lab, tasks, stepIds) {
  const answers = [];
  for (const { step, readings } of tasks.filter((task) => stepIds.includes(task.step)))
    for (const { computeAnswer, changes } of readings)
      answers.push(await computeAnswer(cachedEngine, getStepState(lab, getStep(lab, step), changes)));
  return answers;
}

// The expected directions follow from the worlds: each bias is against group B, women or the smaller group.
test.each([42, 7, 100])('the sources key for seed %i says who is behind in every gap', async (seed) => {
  const answers = await computeAnswers(sourcesLab, sourcesWorksheet(seed), ['history', 'labels', 'minority']);
  expect(answers).toEqual(
    [...'BBBBA'].map((group) => expect.stringMatching(`^group ${group} behind by \\d+ points$`)),
  );
});

test.each([42, 7])(
  'the fixes key for seed %i gives every gap a direction, or says that none is clear',
  async (seed) => {
    const biasedMatcher = expect.stringMatching(/^[\d.]+ points with Women behind$/);
    const correctedMatcher = expect.stringMatching(/^\d\.\d points with ((Women|Men) behind|no clear lead)$/);
    const answers = await computeAnswers(fixesLab, fixesWorksheet(seed), ['rows', 'backfire']);
    expect(answers).toEqual([biasedMatcher, correctedMatcher, biasedMatcher, correctedMatcher]);
  },
);
