import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineStep } from '../../web/framework/lab.ts';
import { createSliderField, createTimelineField, defineSettingFields } from '../../web/framework/schema.ts';
import { createLabLesson } from '../../web/lessons/lesson.ts';
import { reducePlayerState } from '../../web/player/reducer.ts';
import { createPlayerState, getShownValues } from '../../web/player/state.ts';

const guess = { question: 'Will it rise?', options: { yes: 'Yes', no: 'No' } };
const lesson = createLabLesson('toy', {
  schema: defineSettingFields({
    depth: createSliderField(1, { min: 1, max: 9 }),
    day: createTimelineField(0, { min: 0, max: 10 }),
  }),
  chapters: [
    {
      steps: [
        defineStep({ id: 'plain', text: {}, controls: ['depth'] }),
        defineStep({ id: 'timed', text: { guess }, controls: ['day'], playsAfterGuess: true }),
      ],
    },
  ],
});

const createSuccess = (overrides) => ({
  type: 'computationSucceeded',
  result: { state: {}, answers: ['yes'], ...overrides },
});

/** Returns the final state, and the effects of the last action. */
const reduceActions = (actions, environment = {}) =>
  actions.reduce(({ state }, action) => reducePlayerState(state, action, environment), {
    state: createPlayerState(lesson),
  });

const listEffectTypes = ({ effects }) => effects.map(({ type }) => type);
const OPEN_TIMED = { type: 'open', entryId: 'timed' };
const GUESS = { type: 'guess', picked: 'no' };

test('a guess starts the timeline, which stops at its maximum', () => {
  const actions = [OPEN_TIMED, createSuccess(), GUESS];
  expect(listEffectTypes(reduceActions(actions))).toEqual(['startPlayback', 'notifyChange', 'notifyGuess']);
  const getPlayback = (value) => {
    const { state } = reduceActions([...actions, { type: 'playbackAdvanced', value }]);
    return [getShownValues(state).day, state.isTimelinePlaying];
  };
  expect([getPlayback(9), getPlayback(10)]).toEqual([
    [9, true],
    [10, false],
  ]);
});

test('with reduced motion, a guess jumps to the end of the timeline', () => {
  const { state } = reduceActions([OPEN_TIMED, createSuccess(), GUESS], { prefersReducedMotion: true });
  expect([getShownValues(state).day, state.isTimelinePlaying]).toEqual([10, false]);
});

test('a guess at a preview is recorded only with the full result', () => {
  const actions = [OPEN_TIMED, createSuccess({ isPreview: true, answers: [] }), GUESS];
  const pending = reduceActions(actions);
  expect(pending.effects).toMatchObject([{ type: 'compute', isRevealed: true }]);
  expect(pending.state.progress.guesses.size).toBe(0);
  expect(reduceActions([...actions, createSuccess()]).state.progress.guesses.get('timed')).toMatchObject({
    picked: 'no',
    answers: ['yes'],
  });
});

test('partial results are extended until the player closes', () => {
  const partial = createSuccess({ hasMore: true });
  expect(listEffectTypes(reduceActions([{ type: 'open' }, partial]))).toEqual(['compute']);
  expect(listEffectTypes(reduceActions([{ type: 'open' }, { type: 'close' }, partial]))).toEqual([]);
});

const arbitraryAction = fc.oneof(
  fc.constantFrom('plain', 'timed').map((entryId) => ({ type: 'open', entryId })),
  fc.integer({ min: 1, max: 9 }).map((depth) => ({ type: 'change', change: { depth } })),
  fc
    .constantFrom('close', 'toggleReset', 'guess', 'revealNext', 'togglePlayback', 'cancel')
    .map((type) => ({ type })),
  fc.constantFrom(
    createSuccess(),
    { type: 'computationCancelled' },
    { type: 'computationFailed', message: 'Failed' },
  ),
);

test('the reducer never modifies its input, and runs at most one computation at a time', () =>
  fc.assert(
    fc.property(fc.array(arbitraryAction, { maxLength: 60, size: 'max' }), (actions) => {
      const cloneState = ({
        progress: { changes, guesses, sharedChanges },
        shownEntry,
        requestedEntry,
        computation,
        ...rest
      }) =>
        structuredClone([
          changes,
          guesses,
          sharedChanges,
          shownEntry.id,
          requestedEntry.id,
          computation?.isCancelled,
          rest,
        ]);
      let state = createPlayerState(lesson);
      let runningCount = 0;
      for (const action of actions) {
        if (action.type.startsWith('computation')) {
          if (runningCount === 0) continue;
          runningCount--;
        }
        const expectedInput = cloneState(state);
        const transition = reducePlayerState(state, action, {});
        expect(cloneState(state)).toEqual(expectedInput);
        runningCount += listEffectTypes(transition).filter((type) => type === 'compute').length;
        state = transition.state;
        expect(runningCount).toBe(state.computation ? 1 : 0);
      }
    }),
    { seed: 1, numRuns: 200 },
  ));
