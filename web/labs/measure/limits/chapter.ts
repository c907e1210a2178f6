import type { GroupRates } from '../../../engine/api.ts';
import { createDecoration, markAdverseIf, stackDrawings } from '../../../figures/compose.ts';
import { drawMarkGrid } from '../../../figures/mark-grid.ts';
import { createErrorEntry, createYesNoEntries, type Mark, renderLegend } from '../../../figures/marks.ts';
import { FIGURE_LABELS } from '../../../figures/rate-format.ts';
import { type Chapter, defineStep, type Scene } from '../../../framework/lab.ts';
import { auditAtThreshold, computeThresholdMap, generateBorrowers } from '../data.ts';
import { drawConfusionMatrices, drawMetric } from '../drawings.ts';
import { getLowerImpact } from '../impact.ts';
import messages from '../messages/limits.gen.ts';
import { formatPairRates } from '../pair-format.ts';
import { auditCompas } from '../scenes.ts';
import type { State } from '../state.ts';
import type { AuditView } from '../views.ts';
import { policiesScene, universitiesScene } from './cause-scenes.ts';
import { consequencesText, disparateTreatmentText, scenarioText, universitiesText } from './text.ts';
import { HARM_METRICS, type ScenarioView } from './views.ts';

const consequencesScene: Scene<State, AuditView> = {
  computeView: auditCompas,
  drawFigure: ({ state: { action }, view: { audit, labels }, width }) => ({
    title: messages.consequences.figureTitles[action],
    source: labels.source,
    ...stackDrawings(
      drawConfusionMatrices(audit, labels, HARM_METRICS[action]),
      drawMetric(audit, { ...labels, isFavourable: action === 'help' }, HARM_METRICS[action], width),
    ),
  }),
};

const MAX_SCORE = 50;

/** A group's confusion counts, scaled to 100 people, and one mark for each of them. */
function scaleToHundred({ counts, rows }: GroupRates) {
  const scaleCount = (count: number) => Math.round((100 * count) / rows);
  const truePositiveCount = scaleCount(counts.truePositive);
  const falsePositiveCount = scaleCount(counts.falsePositive);
  const falseNegativeCount = scaleCount(counts.falseNegative);
  const selectedCount = truePositiveCount + falsePositiveCount;
  const marks = Array.from(
    { length: 100 },
    (_, index): Mark => ({
      isYes: index < selectedCount,
      isWrong: index >= truePositiveCount && index < selectedCount + falseNegativeCount,
    }),
  );
  return { marks, falsePositiveCount, falseNegativeCount };
}

const scenarioScene: Scene<State, ScenarioView> = {
  async computeView(cachedEngine, state) {
    const dataset = await generateBorrowers(cachedEngine, state.baseRateB, MAX_SCORE);
    const map = await cachedEngine.memoizeResult(['fine threshold map', state.baseRateB], () =>
      computeThresholdMap(cachedEngine, dataset, 0.02),
    );
    const thresholds = map[state.criterion].best ?? [MAX_SCORE / 2, MAX_SCORE / 2];
    return { thresholds, audit: await auditAtThreshold(cachedEngine, dataset, thresholds) };
  },
  drawFigure({ state, view: { audit, thresholds }, width }) {
    const scenario = messages.choose.scenarios[state.scenario];
    const groups = (['focus', 'reference'] as const).map((side) => {
      const { marks, ...errorCounts } = scaleToHundred(audit[side]);
      const name = audit.names[side];
      const heading = scenario.rule({
        group: name,
        threshold: thresholds[side === 'focus' ? 1 : 0],
        maxScore: MAX_SCORE,
      });
      return { name, heading, marks, summary: scenario.errors(errorCounts) };
    });
    return {
      title: messages.choose.figureTitles[state.criterion],
      source: scenario.source(formatPairRates(audit, 'baseRate')),
      ...markAdverseIf(
        state.scenario === 'bail',
        stackDrawings(
          ...groups.map(({ heading, summary, marks }) =>
            drawMarkGrid({ heading, summary, marks, columns: 25, width }),
          ),
          createDecoration(
            renderLegend([...createYesNoEntries(scenario), createErrorEntry(FIGURE_LABELS.wrongDecision)]),
          ),
        ),
      ),
      getTables: () => [
        {
          head: [messages.choose.head.group, messages.choose.head.errors],
          rows: groups.map(({ name, summary }) => [name, summary]),
        },
      ],
    };
  },
};

export const limitsChapter: Chapter<State> = {
  title: messages.title,
  steps: [
    defineStep({
      id: 'two-worlds',
      scene: universitiesScene,
      text: universitiesText,
      getAnswers: ({ view: { north, south } }) =>
        north.easy.gap.direction === south.easy.gap.direction ? 'yes' : 'no',
    }),
    defineStep({
      id: 'treatment',
      scene: policiesScene,
      text: disparateTreatmentText,
      controls: ['impactThreshold'],
      getAnswers: ({ view }) =>
        view.every(({ audit }) => getLowerImpact(audit).finding === 'unmet') ? 'both' : 'first',
    }),
    defineStep({
      id: 'consequences',
      scene: consequencesScene,
      text: consequencesText,
      controls: ['action'],
    }),
    defineStep({
      id: 'choose',
      scene: scenarioScene,
      text: scenarioText,
      controls: ['scenario', 'criterion'],
    }),
  ],
};
