// Selects the messages of the story and of free play, and computes their arguments.
import { html } from 'lit';
import type { Rate, Rates, ThresholdMap } from '../../engine/api.ts';
import {
  formatNonzeroPoints,
  formatOutOf,
  formatPercent,
  formatPoints,
  formatPointsBeside,
  isSignificantGap,
} from '../../figures/rate-format.ts';
import type { StepText } from '../../framework/lab.ts';
import type { PairAudit } from '../../framework/pairs.ts';
import { commonMessages, renderCitation } from '../../framework/text.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { getRateFinding } from './data.ts';
import { getMapCells, mayMeetBothCriteria, meetsBothCriteria } from './map-cells.ts';
import { renderConflictMaths, renderRateGapMaths } from './maths.ts';
import fairness from './messages/fairness.gen.ts';
import playMessages from './messages/play.gen.ts';
import messages from './messages/story.gen.ts';
import { formatMetricGap, formatPairRates, formatRatesBesideGap, getNamesInSentence } from './pair-format.ts';
import type { Attempt, State } from './state.ts';
import type { AuditView, ScoresView, ThresholdMapView } from './views.ts';

const VENDOR_RESPONSE_URL =
  'https://www.equivant.com/response-to-propublica-demonstrating-accuracy-equity-and-predictive-parity/';
const LOOMIS_RULING_URL = 'https://studicata.com/case-briefs/case/state-v-loomis';

export const thresholdText: StepText<State, Rates> = {
  title: messages.line.title,
  intro: messages.line.intro,
  guess: { question: messages.line.question, options: { yes: commonMessages.yes, no: commonMessages.no } },
  explainView: ({ view }) => messages.line.explanation(view.counts),
};

/** `attempt` may have been made at another threshold than that of `rate`. */
function describeAttempt(attempt: NonNullable<Attempt>, rate: Rate): string {
  const feedback = messages.rates.attempt;
  const answer = formatOutOf(attempt.part, attempt.whole);
  const isCorrectNow = attempt.part === rate.count && attempt.whole === rate.total;
  if (attempt.wasRight) return isCorrectNow ? feedback.correct : feedback.previouslyCorrect({ answer });
  return isCorrectNow ? feedback.previouslyIncorrect({ answer }) : feedback.incorrect({ answer });
}

export const rateExerciseText: StepText<State, Rates> = {
  title: messages.rates.title,
  intro: messages.rates.intro,
  explainView({ state: { rate: metric, attempts }, view }) {
    const attempt = attempts[metric];
    if (attempt === undefined) return '';
    const rate = view[metric];
    // Only the two predictive values have a denominator that depends on the threshold.
    if (rate.value === null)
      return metric === 'precision' ? messages.rates.nobodyApproved : messages.rates.nobodyRefused;
    return joinSentences(
      attempt && describeAttempt(attempt, rate),
      messages.rates.value({
        fraction: formatOutOf(rate.count, rate.total),
        rate: formatPercent(rate.value),
      }),
      messages.rates.explanations[metric],
    );
  },
};

export const criteriaText: StepText<State, AuditView> = {
  title: messages.criteria.title,
  intro: ({ view }) => messages.criteria.intro(formatPairRates(view.audit, 'baseRate')),
  guess: messages.criteria.guess,
  explainView({ state: { criterion }, view: { audit } }) {
    const { gap, finding, evidence } = audit.criteria[criterion];
    return joinSentences(
      messages.criteria.definitions[criterion],
      messages.criteria.result({
        tolerance: formatPoints(audit.tolerance),
        gap: formatPointsBeside(gap, audit.tolerance),
        finding: fairness.findings[finding],
      }),
      finding === 'tooClose'
        ? messages.criteria.tooClose({ isSignificant: evidence === 'clear' })
        : messages.criteria.prompt,
    );
  },
};

export const journalistsText: StepText<State, AuditView> = {
  title: messages.journalists.title,
  intro: messages.journalists.intro,
  guess: { question: messages.journalists.question, options: messages.comparisonOptions },
  explainView: ({ view: { audit } }) =>
    joinSentences(
      messages.journalists.rates({
        ...getNamesInSentence(audit),
        ...formatRatesBesideGap(audit, 'falsePositiveRate'),
        falseNegativeGap: formatMetricGap(audit, 'falseNegativeRate'),
      }),
      messages.journalists.findings[audit.criteria.separation.finding],
      messages.journalists.conclusion,
    ),
  explainMaths: ({ view }) => renderRateGapMaths(view.audit, 'falsePositiveRate'),
};

/** The status of the vendor's claim that precision is equal in both groups. */
function getDefenceStatus(audit: PairAudit): keyof typeof messages.vendor.defence {
  const precisionFinding = getRateFinding(audit, 'precision');
  if (precisionFinding === 'unmet') return 'fails';
  if (precisionFinding === 'tooClose' && isSignificantGap(audit.gaps.precision)) return 'doubtful';
  return audit.criteria.separation.finding === 'unmet' ? 'holds' : 'undecided';
}

export const vendorText: StepText<State, AuditView> = {
  title: messages.vendor.title,
  intro: messages.vendor.intro({ link: (content) => renderCitation(content, VENDOR_RESPONSE_URL) }),
  guess: { question: messages.vendor.question, options: messages.comparisonOptions },
  explainView: ({ view: { audit } }) =>
    joinSentences(
      messages.vendor.rates({
        ...getNamesInSentence(audit),
        ...formatRatesBesideGap(audit, 'precision'),
        flaggedGap: formatMetricGap(audit, 'precision'),
        unflaggedGap: formatMetricGap(audit, 'negativePredictiveValue'),
      }),
      messages.vendor.findings({
        sufficiencyClause: messages.vendor.sufficiencyClauses[audit.criteria.sufficiency.finding],
        separationClause: messages.vendor.separationClauses[audit.criteria.separation.finding],
      }),
      messages.vendor.defence[getDefenceStatus(audit)],
    ),
  explainMaths: ({ view }) =>
    html`${renderRateGapMaths(view.audit, 'precision')}${renderRateGapMaths(view.audit, 'negativePredictiveValue')}`,
};

function describeCalibration({ scores, labels }: ScoresView) {
  const { direction, excess } = scores.focus.calibration;
  const [group] = labels.names.inSentence;
  if (!isSignificantGap({ direction })) return messages.loomis.calibrated({ group });
  return messages.loomis[direction === 'higher' ? 'overpredicted' : 'underpredicted']({
    group,
    points: formatNonzeroPoints(excess.value),
  });
}

export const loomisText: StepText<State, ScoresView> = {
  title: messages.loomis.title,
  intro: messages.loomis.intro({ link: (content) => renderCitation(content, LOOMIS_RULING_URL) }),
  explainView: ({ view }) =>
    joinSentences(messages.loomis.premise, describeCalibration(view), messages.loomis.conclusion),
};

/** How many threshold pairs meet both criteria. */
function describeThresholdPairs(map: ThresholdMap) {
  const cells = getMapCells(map);
  const metCount = cells.filter(meetsBothCriteria).length;
  const values = { pairCount: cells.length, tolerance: formatPoints(map.tolerance) };
  return metCount > 0
    ? messages.thresholdPairs.some({ ...values, metCount })
    : messages.thresholdPairs.none({ ...values, undecidedCount: cells.filter(mayMeetBothCriteria).length });
}

export const groupThresholdsText: StepText<State, ThresholdMapView> = {
  title: messages.challenge.title,
  intro: messages.challenge.intro,
  explainView: ({ state, view }) =>
    state.showsMap
      ? joinSentences(
          describeThresholdPairs(view.map),
          messages.challenge.conclusion(formatPairRates(view.audit, 'baseRate')),
        )
      : messages.challenge.hint,
  explainMaths: ({ view }) => renderConflictMaths(view),
};

function getConflictStatus(map: ThresholdMap) {
  const cells = getMapCells(map);
  if (cells.some(meetsBothCriteria)) return 'solved';
  return cells.some(mayMeetBothCriteria) ? 'nearlySolved' : 'unsolved';
}

export const baseRatesText: StepText<State, ThresholdMapView> = {
  title: messages.baseRates.title,
  intro: ({ view }) => messages.baseRates.intro(formatPairRates(view.audit, 'baseRate')),
  explainView({ view: { audit, map } }) {
    const gap = audit.gaps.baseRate.difference.value;
    return joinSentences(
      gap === 0 ? messages.baseRates.equal : messages.baseRates.unequal({ gap: formatPoints(gap) }),
      describeThresholdPairs(map),
      messages.baseRates[getConflictStatus(map)],
    );
  },
  explainMaths: ({ view }) => renderConflictMaths(view),
};

const describeCriterionGaps = ({ criteria: { separation, sufficiency }, tolerance }: PairAudit) =>
  playMessages.gaps({
    separationGap: formatPointsBeside(separation.gap, tolerance),
    separationFinding: fairness.findings[separation.finding],
    sufficiencyGap: formatPointsBeside(sufficiency.gap, tolerance),
    sufficiencyFinding: fairness.findings[sufficiency.finding],
  });

export const playText: StepText<State, ThresholdMapView> = {
  title: commonMessages.freePlay,
  intro: playMessages.intro,
  explainView: ({ view }) =>
    joinSentences(describeCriterionGaps(view.audit), describeThresholdPairs(view.map)),
  explainMaths: ({ state, view }) => renderRateGapMaths(view.audit, state.rate),
};
