// The step in which the outcome is mostly random: group rates are predictable, but individuals are not.
import { html } from 'lit';
import { drawBars } from '../../../figures/bars.ts';
import { stackDrawings } from '../../../figures/compose.ts';
import { formatPercent } from '../../../figures/rate-format.ts';
import { defineStep, type Scene, type StepText } from '../../../framework/lab.ts';
import { auditPair, createYesOutcome, type PairAudit } from '../../../framework/pairs.ts';
import { roundToPercent } from '../../../i18n/formatters.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { learnerNames } from '../../../scenes/cases/display-names.ts';
import { GROUP_PAIR, generateApplicants, generatePastStudents, TRAINING_SPEC } from '../college.ts';
import collegeMessages from '../messages/college.gen.ts';
import detectiveMessages from '../messages/detective.gen.ts';
import type { State } from '../state.ts';

const messages = detectiveMessages.predictability;

const LEARNERS = [
  { model: 'tree', maxDepth: 4 },
  { model: 'logistic' },
  { model: 'forest', trees: 15, minLeafRows: 100 },
  { model: 'network', epochs: 4 },
] as const;

interface PredictabilityView {
  audits: { name: string; audit: PairAudit }[];
  /** The logistic model's mean score in each group, and the group's base rate. */
  groups: { name: string; predictedRate: number; actualRate: number }[];
  /** The accuracy of predicting yes for everyone. */
  baselineAccuracy: number | null;
}

const getMaxGroupError = ({ groups }: PredictabilityView) =>
  Math.max(...groups.map(({ predictedRate, actualRate }) => Math.abs(predictedRate - actualRate)));

const createBar = (label: string, share: number | null, isVisible = true) => ({
  label,
  length: isVisible ? (share ?? 0) : 0,
  value: isVisible ? formatPercent(share) : '?',
});

const scene: Scene<State, PredictabilityView> = {
  async computeView(cachedEngine, state) {
    const { engine } = cachedEngine;
    const trainingTable = await generatePastStudents(cachedEngine, state);
    const testTable = await generateApplicants(cachedEngine, state);
    const outcome = createYesOutcome('finishes');
    const audits: PredictabilityView['audits'] = [];
    const groups: PredictabilityView['groups'] = [];
    for (const learner of LEARNERS) {
      const model = await engine.train(trainingTable, { ...TRAINING_SPEC, ...learner });
      const audit = await auditPair(engine, testTable, { decision: model, outcome }, GROUP_PAIR);
      audits.push({ name: learnerNames[learner.model], audit });
      if (learner.model !== 'logistic') continue;
      const scores = await engine.auditScores(testTable, {
        groups: [GROUP_PAIR.column],
        score: model,
        outcome,
      });
      for (const [index, side] of (['reference', 'focus'] as const).entries()) {
        const actualRate = audit[side].baseRate.value ?? 0;
        groups.unshift({
          name: GROUP_PAIR.names[side],
          actualRate,
          predictedRate: actualRate + (scores.groups[index]?.calibration.excess.value ?? 0),
        });
      }
    }
    return { audits, groups, baselineAccuracy: audits[0]?.audit.overall.baseRate.value ?? null };
  },
  drawFigure({ view, isRevealed }) {
    const { title, accuracy, groupRates } = messages.figure;
    const drawing = stackDrawings(
      drawBars({
        heading: accuracy.heading,
        head: [accuracy.model, accuracy.value],
        bars: [
          ...view.audits.map(({ name, audit }) => createBar(name, audit.overall.accuracy.value)),
          { ...createBar(accuracy.baseline, view.baselineAccuracy), isCurrent: true },
        ],
      }),
      drawBars({
        heading: groupRates.heading,
        head: [groupRates.group, groupRates.value],
        tone: 'yes',
        bars: view.groups.flatMap(({ name: group, predictedRate, actualRate }) => [
          createBar(groupRates.predicted({ group }), predictedRate),
          createBar(groupRates.actual({ group }), actualRate, isRevealed),
        ]),
      }),
    );
    return {
      title,
      source: collegeMessages.source,
      ...drawing,
      picture: html`<div class="bias-summary luck">${drawing.picture}</div>`,
    };
  },
};

const stepText: StepText<State, PredictabilityView> = {
  title: messages.title,
  intro: messages.intro,
  guess: messages.guess,
  explainView({ view }) {
    const bestAccuracy = Math.max(...view.audits.map(({ audit }) => audit.overall.accuracy.value ?? 0));
    // The difference of the rounded percentages, so that it agrees with the figure.
    const gainPoints = roundToPercent(bestAccuracy) - roundToPercent(view.baselineAccuracy ?? 0);
    return joinSentences(
      messages.groupError({ errorPoints: Math.ceil(getMaxGroupError(view) * 100) }),
      gainPoints <= 0 ? messages.noGain : messages.gain({ gainPoints }),
      gainPoints < 10 ? messages.smallGainPrompt : messages.largeGainPrompt,
    );
  },
};

export const predictabilityStep = defineStep({
  id: 'chance',
  scene,
  text: stepText,
  preset: { chance: 100, history: 20 },
  controls: ['chance'],
  getAnswers: ({ view }) => (getMaxGroupError(view) < 0.07 ? 'yes' : 'no'),
});
