import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { parseSiteAddress } from '../../web/app/share/site-address.ts';
import {
  createChoiceField,
  createFigureField,
  createUnvalidatedField,
  defineAnswerFields,
  definePrivateFields,
  defineSettingFields,
  markShared,
} from '../../web/framework/schema.ts';
import { createLabLesson } from '../../web/lessons/lesson.ts';
import { readLink } from '../../web/player/link/read.ts';
import { writeLink } from '../../web/player/link/write.ts';
import { createProgress, getEntryState, hasMovedSinceGuess } from '../../web/player/progress/progress.ts';
import { createSnapshot, getSettings, mergeSnapshot } from '../../web/player/progress/snapshots.ts';
import { applyChange, recordGuess, toggleReset } from '../../web/player/progress/updates.ts';

const options = { first: 'First', second: 'Second' };
const steps = [{ id: 'one', guess: { options }, guessField: 'option', controls: ['option'] }, { id: 'two' }];
const createTextField = () => createFigureField('', v.pipe(v.string(), v.maxLength(100)));
const lab = {
  schema: {
    ...defineSettingFields({
      option: createChoiceField('first', { options }),
      view: createChoiceField('maps', { options: { maps: 'Maps', block: 'Block' } }),
      column: createTextField(),
      sharedSetting: markShared(createTextField()),
    }),
    ...defineAnswerFields({ answer: createTextField(), sharedAnswer: markShared(createTextField()) }),
    ...definePrivateFields({ table: createUnvalidatedField(''), draft: createTextField() }),
  },
  chapters: [{ steps }],
  getOwnWork: ({ table }) => (table ? { isSaved: false } : undefined),
};

const lesson = createLabLesson('toy', lab);
const { entries } = lesson;
const [guessEntry, otherEntry] = entries;

const readQuery = (query) => readLink({ lesson, entryId: 'one' }, query, []);
const restoreProgress = (snapshot) => mergeSnapshot(createProgress(lesson), snapshot);

const createChangesArbitrary = (names) =>
  fc.array(fc.tuple(fc.constantFrom(...entries), fc.dictionary(fc.constantFrom(...names), fc.string())));
const propertyOptions = { seed: 1, numRuns: 100 };

test('answers, guesses and private values change neither a link nor an event', () =>
  fc.assert(
    fc.property(
      createChangesArbitrary(['column', 'sharedSetting']),
      createChangesArbitrary(['answer', 'sharedAnswer', 'draft']),
      fc.constantFrom('first', 'second', undefined),
      (settingChanges, otherChanges, picked) => {
        let progress = createProgress(lesson);
        const getSharedOutput = () => [
          writeLink(createSnapshot(progress, ['setting'])),
          entries.map((entry) => getSettings(progress, entry)),
        ];
        for (const change of settingChanges) progress = applyChange(progress, ...change);
        const expected = getSharedOutput();
        for (const change of otherChanges) progress = applyChange(progress, ...change);
        progress = recordGuess(progress, guessEntry, picked, ['first']);
        expect(getSharedOutput()).toEqual(expected);
      },
    ),
    propertyOptions,
  ));

test('a session restores settings, answers and guesses, and no private value', () =>
  fc.assert(
    fc.property(
      createChangesArbitrary(['column', 'sharedSetting', 'answer', 'sharedAnswer', 'draft']),
      (changes) => {
        let progress = createProgress(lesson);
        for (const change of changes) progress = applyChange(progress, ...change);
        progress = recordGuess(progress, guessEntry, 'second', ['first']);
        const restoredProgress = restoreProgress(
          JSON.parse(JSON.stringify(createSnapshot(progress, ['setting', 'answer']))),
        );
        for (const entry of entries)
          expect(getEntryState(restoredProgress, entry)).toEqual({
            ...getEntryState(progress, entry),
            draft: '',
          });
        expect(restoredProgress.guesses.get('one')).toMatchObject({ picked: 'second', answers: ['first'] });
        expect(getEntryState(restoredProgress, guessEntry).option).toBe('second');
      },
    ),
    propertyOptions,
  ));

test('a version 1 link opens with its answers, and does not pass them on', async () => {
  const parts = [
    { sharedAnswer: 'yes' },
    { one: { option: 'second' } },
    { one: ['second', ['first'], false] },
  ];
  const progress = restoreProgress(
    await readQuery(`z=${deflateSync(JSON.stringify(parts)).toString('base64url')}&v=1`),
  );
  expect(getEntryState(progress, guessEntry)).toMatchObject({ sharedAnswer: 'yes', option: 'second' });
  expect(hasMovedSinceGuess(progress, guessEntry)).toBe(false);
  expect(writeLink(createSnapshot(progress, ['setting']))).toBe('v=1');
});

test('a link cannot set a private field, even one declared with a validator', async () => {
  expect(await readQuery('draft=text')).toBe('damaged');
});

test('a setting changed on an own table stays private after the table is closed', () => {
  let progress = createProgress(lesson);
  progress = applyChange(progress, otherEntry, { table: 'rows' });
  progress = applyChange(progress, otherEntry, { column: 'diagnosis', sharedSetting: 'salary' });
  progress = applyChange(progress, otherEntry, { table: '' });
  expect(createSnapshot(progress, ['setting', 'answer'])).toEqual({ shared: {}, changes: {}, guesses: {} });
  progress = applyChange(progress, otherEntry, { column: 'Outlook' });
  expect(createSnapshot(progress, ['setting']).changes).toEqual({ two: { column: 'Outlook' } });
});

test.each([
  ['view=block', 'block'],
  ['view=figure&view=block', 'block'],
  ['view=step', 'maps'],
])('%s sets the field named view to %s', async (query, expected) => {
  expect(getEntryState(restoreProgress(await readQuery(query)), guessEntry).view).toBe(expected);
});

test('a reset can be undone until its step changes again', () => {
  let progress = createProgress(lesson);
  progress = applyChange(progress, guessEntry, { column: 'Outlook', answer: 'yes' });
  progress = toggleReset(progress, guessEntry);
  progress = applyChange(progress, otherEntry, { column: 'Windy' });
  expect(getEntryState(progress, guessEntry)).toMatchObject({ column: '', answer: '' });
  progress = toggleReset(progress, guessEntry);
  expect(getEntryState(progress, guessEntry)).toMatchObject({ column: 'Outlook', answer: 'yes' });
  progress = toggleReset(progress, guessEntry);
  progress = applyChange(progress, guessEntry, { column: 'Humidity' });
  expect(progress.lastReset).toBeUndefined();
});

test.each([
  ['example.org', 'https://example.org/'],
  [' www.example.org/labs ', 'https://www.example.org/labs/'],
  ['example.org:8443/labs/index.html#/golf?v=1', 'https://example.org:8443/labs/index.html'],
  ['//example.org', 'https://example.org/'],
  ['HTTP://example.org/labs', 'http://example.org/labs/'],
  ['my school', undefined],
  ['javascript:alert(1)', undefined],
  ['ftp://example.org', undefined],
  ['ada@example.org', undefined],
])('the typed site address "%s" is %s', (text, expected) => {
  expect(parseSiteAddress(text)?.href).toBe(expected);
});
