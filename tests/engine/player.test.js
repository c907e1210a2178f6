import { describe, expect, test, vi } from 'vitest';
import { BiasLabError } from '../../web/engine/api.ts';
import { defineStep } from '../../web/framework/lab.ts';
import {
  createSliderField,
  createStepperField,
  createUnvalidatedField,
  definePrivateFields,
  defineSettingFields,
  markShared,
} from '../../web/framework/schema.ts';
import { createLabLesson } from '../../web/lessons/lesson.ts';
import { Player } from '../../web/player/player.ts';
import { hasMovedSinceGuess } from '../../web/player/progress/progress.ts';
import { applyChange } from '../../web/player/progress/updates.ts';
import { useEngine } from '../../web/player/shared-engine.ts';
import { getNextReveal, isBusy, isRevealed } from '../../web/player/state.ts';

/** The computations that have started and not ended, oldest first. */
const pendingComputations = [];

const cancelComputations = () => {
  for (const { reject } of pendingComputations.splice(0)) reject(new BiasLabError('cancelled', 'Cancelled.'));
};
useEngine(async () => ({ watch: () => () => {}, cancel: cancelComputations }));

/** A scene whose view is twice the depth. The test decides when each computation ends. */
const scene = {
  computeView(_, state) {
    const { promise, resolve, reject } = Promise.withResolvers();
    pendingComputations.push({ state, finish: () => resolve(2 * state.depth), reject });
    return promise;
  },
};
const stepText = { title: 'Title', intro: '' };
const guess = { question: 'Over 4?', options: { yes: 'Yes', no: 'No' } };

const lab = {
  schema: {
    ...defineSettingFields({
      depth: createSliderField(1, { min: 1, max: 9 }),
      seed: markShared(createSliderField(1, { min: 1, max: 9 })),
      stage: createStepperField(0, {}),
    }),
    ...definePrivateFields({
      mirror: markShared({ ...createUnvalidatedField({}), mirrorsSteps: ['staged'] }),
    }),
  },
  chapters: [
    {
      steps: [
        defineStep({ id: 'plain', scene, text: stepText, controls: ['depth'] }),
        defineStep({
          id: 'staged',
          scene,
          text: stepText,
          controls: ['stage'],
          preset: { depth: 2 },
          getLimit: () => 2,
        }),
        defineStep({
          id: 'guessed',
          scene,
          text: { ...stepText, guess },
          controls: ['depth'],
          getAnswers: ({ view }) => (view > 4 ? 'yes' : 'no'),
        }),
      ],
    },
  ],
};

/** Lets every settled promise run its handlers. */
const flushPromises = () => new Promise((resolve) => setImmediate(resolve));

async function finishComputations() {
  await flushPromises();
  while (pendingComputations.length > 0) {
    pendingComputations.shift().finish();
    await flushPromises();
  }
}

async function openPlayer(stepId) {
  const listeners = { onUpdate: vi.fn(), onChange: vi.fn(), onGuess: vi.fn() };
  const player = new Player(createLabLesson('toy', lab), listeners);
  player.dispatch({ type: 'open', entryId: stepId });
  await finishComputations();
  return { player, listeners };
}

const describeShown = ({ state }) => `${state.shownEntry.id}: View ${state.result?.view}`;

describe('computing', () => {
  test('of the changes that arrive during a computation, only the last is computed', async () => {
    const { player } = await openPlayer('plain');
    player.dispatch({ type: 'change', change: { depth: 2 } });
    await flushPromises();
    for (const depth of [3, 4, 5]) player.dispatch({ type: 'change', change: { depth } });
    expect(isBusy(player.state)).toBe(true);
    pendingComputations.shift().finish();
    await flushPromises();
    expect(pendingComputations.map(({ state }) => state.depth)).toEqual([5]);
    await finishComputations();
    expect([describeShown(player), isBusy(player.state)]).toEqual(['plain: View 10', false]);
  });

  test('the previous step stays until the next is computed, and an unknown id opens the first', async () => {
    const { player } = await openPlayer('unknown');
    player.dispatch({ type: 'open', entryId: 'staged' });
    await flushPromises();
    expect(describeShown(player)).toBe('plain: View 2');
    await finishComputations();
    expect(describeShown(player)).toBe('staged: View 4');
  });

  test('cancelling a change restores the state of the figure that is shown', async () => {
    const { player } = await openPlayer('plain');
    player.dispatch({ type: 'change', change: { depth: 7 } });
    await flushPromises();
    player.dispatch({ type: 'cancel' });
    await finishComputations();
    expect([player.getValues().depth, describeShown(player), player.state.errorMessage]).toEqual([
      1,
      'plain: View 2',
      undefined,
    ]);
  });

  test('a computation that another lab cancels starts again', async () => {
    const { player } = await openPlayer('plain');
    player.dispatch({ type: 'change', change: { depth: 7 } });
    await flushPromises();
    cancelComputations();
    await finishComputations();
    expect(describeShown(player)).toBe('plain: View 14');
  });

  test('a failure replaces the figure, and the next change recovers', async () => {
    const { player } = await openPlayer('plain');
    player.dispatch({ type: 'change', change: { depth: 7 } });
    await flushPromises();
    pendingComputations.shift().reject(new Error('No memory'));
    await flushPromises();
    expect([player.state.errorMessage, player.state.result]).toEqual(['No memory', undefined]);
    player.dispatch({ type: 'change', change: { depth: 3 } });
    await finishComputations();
    expect([player.state.errorMessage, describeShown(player)]).toEqual([undefined, 'plain: View 6']);
  });
});

describe('state', () => {
  test('each step keeps its own changes, and a shared field reaches every step', async () => {
    const { player } = await openPlayer('plain');
    player.dispatch({ type: 'change', change: { depth: 5, seed: 8 } });
    player.dispatch({ type: 'open', entryId: 'staged' });
    await finishComputations();
    expect(player.getValues()).toMatchObject({ depth: 2, seed: 8 });
    player.dispatch({ type: 'open', entryId: 'plain' });
    await finishComputations();
    expect(player.getValues()).toMatchObject({ depth: 5, seed: 8 });
  });

  test('a reset can be undone until the next change', async () => {
    const { player } = await openPlayer('plain');
    player.dispatch({ type: 'change', change: { depth: 5 } });
    player.dispatch({ type: 'toggleReset' });
    expect(player.getValues().depth).toBe(1);
    player.dispatch({ type: 'toggleReset' });
    expect(player.getValues().depth).toBe(5);
    player.dispatch({ type: 'toggleReset' });
    player.dispatch({ type: 'change', change: { depth: 3 } });
    expect(player.state.progress.lastReset).toBeUndefined();
    await finishComputations();
  });

  test('a mirror field reads and replaces the changes of another step', async () => {
    const { player } = await openPlayer('plain');
    const [, staged] = player.lesson.entries;
    player.dispatch({
      type: 'replaceProgress',
      progress: applyChange(player.state.progress, staged, { depth: 6 }),
    });
    expect(player.getValues().mirror).toEqual({ staged: { depth: 6 } });
    player.dispatch({ type: 'change', change: { mirror: { staged: { stage: 1 } } } });
    expect(player.getValues(staged)).toMatchObject({ depth: 2, stage: 1 });
    await finishComputations();
  });
});

describe('guesses and stages', () => {
  test('a guess keeps the answer that was right when it was made', async () => {
    const { player, listeners } = await openPlayer('guessed');
    expect(isRevealed(player.state)).toBe(false);
    player.dispatch({ type: 'guess', picked: 'yes' });
    expect(listeners.onGuess).toHaveBeenCalledExactlyOnceWith('yes');
    player.dispatch({ type: 'change', change: { depth: 9 } });
    await finishComputations();
    expect(player.state.progress.guesses.get('guessed')).toMatchObject({ picked: 'yes', answers: ['no'] });
    expect([
      isRevealed(player.state),
      hasMovedSinceGuess(player.state.progress, player.state.shownEntry),
    ]).toEqual([true, true]);
  });

  test('revealNext takes each stage up to the limit, and then reports that nothing is left', async () => {
    const { player } = await openPlayer('staged');
    const results = [];
    for (let press = 0; press < 3; press++) {
      const reveal = getNextReveal(player.state);
      player.dispatch({ type: 'revealNext' });
      results.push([reveal, player.getValues().stage]);
      await finishComputations();
    }
    expect(results).toEqual([
      ['stepper', 1],
      ['stepper', 2],
      [undefined, 2],
    ]);
  });
});
