// Selects the messages of the recipe chapter, and computes their arguments.
import { html } from 'lit';
import type { Calibration } from '../../../engine/api.ts';
import {
  formatPercent,
  formatPoints,
  formatPrecisePercent,
  formatPrecisePoints,
  formatRateInterval,
} from '../../../figures/rate-format.ts';
import type { StepText } from '../../../framework/lab.ts';
import { commonMessages } from '../../../framework/text.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { roundToDigits } from '../../../i18n/rounding.ts';
import messages from '../messages/recipe.gen.ts';
import type { State } from '../state.ts';
import { getAccuracy, type LearnerComparison, type LearnerResult } from './learner-comparison.ts';
import { formatSignedPoints, type OverfittingView, type TestSetView } from './scenes.ts';

export const splitText: StepText<State, OverfittingView> = {
  ...messages.split,
  intro: ({ view }) => messages.split.intro({ share: formatPercent(view.trainingRates.accuracy.value) }),
  explainView: ({ view }) =>
    messages.split.explanation({ share: formatPercent(view.validationRates.accuracy.value) }),
};

/** Rounded as displayed, so that a difference agrees with the displayed values. */
const getRoundedAccuracy = (result: LearnerResult) => roundToDigits(getAccuracy(result) * 100, 1) / 100;

export const accuracyText: StepText<State, LearnerComparison> = {
  ...messages.race,
  explainView({ view: { results, bestResult, isComplete } }) {
    if (!isComplete || !bestResult)
      return messages.race.explanation.inProgress({ position: results.length + 1 });
    const accuracy = getRoundedAccuracy(bestResult);
    return messages.race.explanation.complete({
      learner: messages.learners[bestResult.learner].inSentence,
      accuracy: formatPrecisePercent(accuracy),
      spread: formatPrecisePoints(accuracy - Math.min(...results.map(getRoundedAccuracy))),
    });
  },
};

export const gapsText: StepText<State, LearnerComparison> = {
  ...messages.gaps,
  explainView({ view: { results } }) {
    const { explanation } = messages.gaps;
    const gaps = results.map(({ audit }) => Math.abs(audit.gap.difference.value ?? 0));
    const [minGap, maxGap] = [formatPoints(Math.min(...gaps)), formatPoints(Math.max(...gaps))];
    return joinSentences(
      explanation.range({ minGap, maxGap, areEqual: minGap === maxGap }),
      explanation.conclusion,
    );
  },
};

const getDirectionKey = ({ direction }: Calibration) =>
  direction === 'lower' || direction === 'higher' ? direction : 'unclear';

export const calibrationText: StepText<State, LearnerComparison> = {
  ...messages.risk,
  explainView({ view: { bestResult, case: dataset } }) {
    if (!bestResult) return '';
    const { explanation } = messages.risk;
    const { focus, reference } = bestResult.calibration;
    const values = {
      learner: messages.learners[bestResult.learner].inSentence,
      womenExcess: formatPoints(focus.excess.value),
      menExcess: formatPoints(reference.excess.value),
    };
    return joinSentences(
      explanation.byWomenThenMen[getDirectionKey(focus)][getDirectionKey(reference)](values),
      dataset.truth ? explanation.withTruth : explanation.withoutTruth,
    );
  },
  explainMaths({ view: { bestResult } }) {
    const lines = (['focus', 'reference'] as const).map((role) => {
      const excess = bestResult?.calibration[role].excess;
      return messages.risk.maths.excess({
        group: commonMessages.pairs.gender[role],
        value: formatSignedPoints(excess?.value ?? 0),
        low: formatSignedPoints(excess?.low ?? 0),
        high: formatSignedPoints(excess?.high ?? 0),
      });
    });
    return html`<p>${messages.risk.maths.definition}</p>
      <p class="formula">${lines.map((line) => html`${line}<br />`)}</p>`;
  },
};

export const testSetText: StepText<State, TestSetView> = {
  ...messages.test,
  explainView({ view: { testedLearners, testAudits } }) {
    const { explanation } = messages.test;
    const [firstLearner] = testedLearners;
    const audit = firstLearner && testAudits[firstLearner];
    if (!firstLearner || !audit) return explanation.unopened;
    const { accuracy } = audit.overall;
    return joinSentences(
      explanation.result({
        learner: messages.learners[firstLearner].inSentence,
        accuracy: formatPrecisePercent(accuracy.value),
        interval: formatRateInterval(accuracy),
        gap: commonMessages.gap(audit),
      }),
      testedLearners.length > 1 ? explanation.reused : explanation.usedOnce,
    );
  },
};
