import { expect, test } from 'vitest';
import { getStackKey, PREPROCESSING_REMEDIES, THRESHOLD_REMEDIES } from '../../web/scenes/remedies/stack.ts';
import { formatStackName } from '../../web/scenes/remedies/stack-text.ts';

const subsets = PREPROCESSING_REMEDIES.reduce(
  (previousSubsets, name) => previousSubsets.flatMap((subset) => [subset, [...subset, name]]),
  [[]],
);
const cuts = [{}, ...THRESHOLD_REMEDIES.map((cut) => ({ cut })), { cut: 'nudge', ratio: 0.95 }];

test('every stack that the panel can build has its own name and its own key', () => {
  const stacks = subsets.flatMap((before) =>
    [0, 0.05, 0.3].flatMap((strength) =>
      [false, true].flatMap((recalibrate) => cuts.map((cut) => ({ before, strength, recalibrate, ...cut }))),
    ),
  );
  expect(stacks).toHaveLength(2 ** 8 * 3 * 2 * 6);
  expect(new Set(stacks.map(formatStackName)).size).toBe(stacks.length);
  expect(new Set(stacks.map(getStackKey)).size).toBe(stacks.length);
});

test.each([
  [{}, { before: [], strength: 0, recalibrate: false, ratio: 0.9 }],
  [{ cut: 'nudge' }, { cut: 'nudge', ratio: 0.8 }],
  [{ before: ['drop', 'reweigh'] }, { before: ['reweigh', 'drop'] }],
])('%j and %j are one stack', (first, second) => {
  expect(getStackKey(first)).toBe(getStackKey(second));
  expect(formatStackName(first)).toBe(formatStackName(second));
});
