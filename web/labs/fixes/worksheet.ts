import { formatPrecisePoints } from '../../figures/rate-format.ts';
import type { StepContext } from '../../framework/lab.ts';
import { defineTask, type Worksheet } from '../../framework/worksheet.ts';
import type { StackComparison } from '../../scenes/remedies/comparison.ts';
import {
  formatChange,
  formatDecisionChanges,
  formatGapWithDirection,
  getAccuracyChange,
} from '../../scenes/remedies/metric-text.ts';
import { type GroundTruth, getGap } from '../../scenes/remedies/trial.ts';
import messages from './messages/worksheet.gen.ts';
import { decisionChangesScene, recalibrationScene, rowsScene, truthScene } from './scenes.ts';

const describeGap = ({ view: { case: dataset, current, gap } }: StepContext<unknown, StackComparison>) =>
  formatGapWithDirection(
    dataset,
    current.recorded,
    gap,
    formatPrecisePoints(getGap(current.recorded, gap).value),
  );

const describeAccuracyChange = (comparison: StackComparison, groundTruth: GroundTruth) =>
  formatChange(messages.accuracyChange, getAccuracyChange(comparison, groundTruth));

function describeGroupChanges({ decisionChanges }: StackComparison, group: string): string {
  const changes = decisionChanges.find(({ values }) => values[0] === group);
  return changes ? formatDecisionChanges(changes) : '';
}

export default ((seed) => [
  defineTask({
    step: 'truth',
    scene: truthScene,
    start: { seed },
    readings: [
      {
        question: messages.truth.labelAccuracy,
        formatAnswer: ({ view }) => describeAccuracyChange(view, 'recorded'),
      },
      {
        question: messages.truth.trueAccuracy,
        formatAnswer: ({ view }) => describeAccuracyChange(view, 'truth'),
      },
    ],
    ...messages.truth.discussion,
  }),
  defineTask({
    step: 'rows',
    scene: rowsScene,
    start: { seed },
    readings: [
      { question: messages.rows.collectedGap, formatAnswer: describeGap },
      {
        settings: { rowRemedy: 'relabel' },
        question: messages.rows.relabelledGap,
        formatAnswer: describeGap,
      },
    ],
    ...messages.rows.discussion,
  }),
  defineTask({
    step: 'people',
    scene: decisionChangesScene,
    start: { seed },
    readings: [
      { question: messages.people.women, formatAnswer: ({ view }) => describeGroupChanges(view, 'woman') },
      { question: messages.people.men, formatAnswer: ({ view }) => describeGroupChanges(view, 'man') },
    ],
    ...messages.people.discussion,
  }),
  defineTask({
    step: 'backfire',
    scene: recalibrationScene,
    start: { seed },
    readings: [
      { question: messages.backfire.recalibratedGap, formatAnswer: describeGap },
      {
        settings: { isRecalibrated: false },
        question: messages.backfire.baselineGap,
        formatAnswer: describeGap,
      },
    ],
    ...messages.backfire.discussion,
  }),
]) satisfies Worksheet;
