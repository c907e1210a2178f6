import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { createStepLink, LINK_VERSION } from '../../web/framework/address.ts';
import {
  createChecklistField,
  createChoiceField,
  createFigureField,
  createSeedField,
  createSliderField,
  createUnvalidatedField,
  definePrivateFields,
  defineSettingFields,
  markShared,
} from '../../web/framework/schema.ts';
import { createLabLesson } from '../../web/lessons/lesson.ts';
import { readLink } from '../../web/player/link/read.ts';
import { REVISIONS } from '../../web/player/link/revisions.ts';
import { writeLink } from '../../web/player/link/write.ts';
import { createProgress, getEntryState } from '../../web/player/progress/progress.ts';
import { createSnapshot, getSettings, mergeSnapshot } from '../../web/player/progress/snapshots.ts';
import { applyChange, recordGuess } from '../../web/player/progress/updates.ts';

const options = { a: 'A', 7: 'Seven' };
const stepSpecs = [
  { id: 'one', guess: { options } },
  { id: 'two', preset: { share: 0.5 } },
];
const lab = {
  schema: {
    ...defineSettingFields({
      share: createSliderField(0.1, { min: 0, max: 1, step: 0.05 }),
      pick: createChoiceField('a', { options }),
      ticks: createChecklistField([], { options }),
      seed: markShared(createSeedField(1, {})),
      notes: createFigureField([], v.array(v.pipe(v.string(), v.maxLength(20)))),
    }),
    ...definePrivateFields({ table: createUnvalidatedField('') }),
  },
  chapters: [{ steps: stepSpecs }],
  getOwnWork: ({ table }) => (table ? { isSaved: false } : undefined),
};

const lesson = createLabLesson('toy', lab);
const { entries } = lesson;

const readQuery = (query, entryId = 'one', revisions = []) => readLink({ lesson, entryId }, query, revisions);
const packQuery = (value) => `z=${deflateSync(JSON.stringify(value)).toString('base64url')}&v=1`;
const propertyOptions = { seed: 1, numRuns: 100 };

const openLink = async (...link) => mergeSnapshot(createProgress(lesson), await readQuery(...link));

const change = fc.record(
  {
    share: fc.integer({ min: 0, max: 20 }).map((stepIndex) => stepIndex / 20),
    pick: fc.constantFrom('a', '7'),
    ticks: fc.subarray(['7', 'a']),
    seed: fc.nat(),
    notes: fc.array(fc.string({ unit: 'binary', maxLength: 10 })),
  },
  { requiredKeys: [] },
);

test('any run of changes comes back from its link', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.constantFrom(...entries), change)), async (entryChanges) => {
      let progress = createProgress(lesson);
      for (const entryChange of entryChanges) progress = applyChange(progress, ...entryChange);
      const restoredProgress = await openLink(writeLink(createSnapshot(progress, ['setting'])));
      for (const entry of entries)
        expect(getEntryState(restoredProgress, entry)).toEqual(getEntryState(progress, entry));
    }),
    propertyOptions,
  ));

test('a plain link gives the defaults, the preset and its changes', () =>
  fc.assert(
    fc.asyncProperty(change, async (values) => {
      const progress = await openLink(createStepLink('toy', 'two', values).split('?')[1], 'two');
      const start = { share: 0.5, pick: 'a', ticks: [], seed: 1, notes: [], table: '' };
      expect(getEntryState(progress, entries[1])).toEqual({ ...start, ...values });
    }),
    propertyOptions,
  ));

test('a compressed link that is cut anywhere in its data is damaged', async () => {
  const [data] = packQuery([{ seed: 5 }, { one: { share: 0.35 } }, {}]).split('&');
  for (let length = 2; length < data.length; length++)
    expect(await readQuery(data.slice(0, length))).toBe('damaged');
});

test.each([
  'share=1.05',
  'share=0.33',
  'share=null',
  'pick=b',
  'ticks=["a","a"]',
  'seed=-1',
  'seed=1.5',
  'table=secret',
  'nothing=1',
  '__proto__={}',
  'v=0',
  'v=one',
  packQuery([{ share: 0.2 }, {}, {}]),
  packQuery([{}, { three: {} }, {}]),
  packQuery([{}, { one: 3 }, {}]),
  packQuery([{}, {}, { one: ['b', [], false] }]),
  packQuery(null),
])('%s is damaged', async (query) => {
  expect(await readQuery(query)).toBe('damaged');
});

test('whatever a link holds, reading it never throws', () =>
  fc.assert(
    fc.asyncProperty(fc.oneof(fc.string(), fc.array(fc.jsonValue()).map(packQuery)), async (query) => {
      const result = await readQuery(query);
      if (typeof result !== 'string') mergeSnapshot(createProgress(lesson), result);
      else expect(['damaged', 'newer']).toContain(result);
    }),
    propertyOptions,
  ));

test('a newer or an oversized link is named as such, and none is written', async () => {
  expect(await readQuery('z=anything&v=2')).toBe('newer');
  expect(await readQuery(`z=${'A'.repeat(8000)}`)).toBe('oversized');
  const notes = await fc.sample(fc.uuid(), { seed: 1, numRuns: 1000 });
  expect(writeLink({ shared: {}, changes: { one: { notes } }, guesses: {} })).toBeUndefined();
});

test('nothing of a step that holds the reader’s table is linked, nor any shared field', () => {
  let progress = createProgress(lesson);
  progress = applyChange(progress, entries[0], { table: 'names', notes: ['a column'], seed: 9 });
  progress = recordGuess(progress, entries[0], 'a', ['a']);
  progress = applyChange(progress, entries[1], { pick: '7' });
  expect(createSnapshot(progress, ['setting'])).toEqual({
    shared: {},
    changes: { two: { pick: '7' } },
    guesses: {},
  });
  expect(getSettings(progress, entries[0])).toBeNull();
});

describe('after a release that renamed a step and changed its defaults', () => {
  const revisions = [
    { toy: { renamed: { first: 'one' }, formerDefaults: { one: { share: 0.9, pick: '7' } } } },
  ];

  test('a version 1 link means what it did', async () => {
    const link = packQuery([{}, { first: { pick: 'a' } }, { first: ['a', ['7'], false] }]);
    const progress = await openLink(link, 'first', revisions);
    expect(getEntryState(progress, entries[0])).toMatchObject({ share: 0.9, pick: 'a' });
    expect(progress.guesses.get('one').answers).toEqual(['7']);
  });

  test('a version 2 link has the new defaults', async () => {
    expect(getEntryState(await openLink('v=2', 'one', revisions), entries[0])).toMatchObject({
      share: 0.1,
      pick: 'a',
    });
  });
});

test('each link version after the first has its revision', () => {
  expect(REVISIONS).toHaveLength(LINK_VERSION - 1);
});
