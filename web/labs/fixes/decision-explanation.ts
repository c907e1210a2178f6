import { html } from 'lit';
import type { Row, ScoreShares } from '../../engine/api.ts';
import { stackDrawings } from '../../figures/compose.ts';
import { drawContributionChart } from '../../figures/contribution-chart.ts';
import type { Drawing } from '../../figures/figure.ts';
import { formatPercent } from '../../figures/rate-format.ts';
import { drawReadout } from '../../figures/readout.ts';
import { listConditions } from '../../figures/tree/tree.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import type { Scene } from '../../framework/lab.ts';
import { formatCount, formatDecimal, formatSigned } from '../../i18n/formatters.ts';
import { formatColumnName, formatGroupInSentence } from '../../scenes/cases/display-names.ts';
import { compareStacks, type StackComparison } from '../../scenes/remedies/comparison.ts';
import { treeLabels } from './corrections.ts';
import correctionMessages from './messages/corrections.gen.ts';
import { createStack, loadSetup } from './scenes.ts';
import type { State } from './state.ts';

const { decision: messages, contributionHead } = correctionMessages.figures;

const MAX_CONTRIBUTION_COUNT = 6;

/** The decision for one test row under the baseline and the current stack. */
export interface DecisionView extends StackComparison {
  rowIndex: number;
  /** After pre-processing. */
  row: Row;
  wasApproved: boolean;
  isApproved: boolean;
  score: number;
  /** The probability of approval, if the model has thresholds. */
  chance: number | undefined;
  /** The lowest score at which approval is possible. */
  threshold: number;
  /** The lowest score at which approval is certain, if that is above `threshold`. */
  certainThreshold: number | undefined;
  /** The conditions on a tree's path, or each feature's contribution to the score. */
  explanation: string[] | ScoreShares;
}

/** `applicantIndex` cycles through the rows whose decision changed or, if there are none, all test rows. */
async function explainDecision(
  { engine }: CachedEngine,
  comparison: StackComparison,
  applicantIndex: number,
): Promise<DecisionView> {
  const { case: dataset, baseline, current } = comparison;
  const baselinePredictions = await engine.predict(baseline.model, dataset.test);
  const currentPredictions = await engine.predict(current.model, dataset.test);
  const changedIndices = [...currentPredictions.decisions.keys()].filter(
    (index) => currentPredictions.decisions[index] !== baselinePredictions.decisions[index],
  );
  const rowIndex =
    changedIndices[applicantIndex % changedIndices.length] ?? applicantIndex % dataset.test.rows;
  const [row = {}] = await engine.rows(
    await engine.select(await engine.prepare(current.model, dataset.test), [rowIndex]),
  );

  const { base, groups } = current.model;
  if (!base) throw new TypeError('Expected `model.base`: a trial always trains a model');
  const bands = groups.find(({ values }) =>
    values.every((value, index) => row[dataset.groups[index] ?? ''] === value),
  )?.cut;
  const lowestPossibleBand = bands?.findLast(({ chance }) => chance > 0);
  const lowestCertainBand = bands?.findLast(({ chance }) => chance === 1);
  return {
    ...comparison,
    rowIndex,
    row,
    wasApproved: baselinePredictions.decisions[rowIndex] === 1,
    isApproved: currentPredictions.decisions[rowIndex] === 1,
    score: currentPredictions.scores[rowIndex] ?? 0,
    chance: currentPredictions.chances?.[rowIndex],
    threshold: lowestPossibleBand?.from ?? (bands ? 0 : 0.5),
    certainThreshold:
      lowestCertainBand === lowestPossibleBand ? undefined : (lowestCertainBand?.from ?? undefined),
    explanation:
      base.model === 'tree'
        ? listConditions(
            { model: base, labels: treeLabels },
            (await engine.explain(base, row)).path.at(-1)?.id ?? 0,
          )
        : await engine.shareScore(base, row),
  };
}

const formatScore = (score: number) => formatDecimal(score * 100, 1);

function drawPath(conditions: string[]): Drawing {
  const { heading, description, separator, head } = messages.path;
  return {
    picture: html`<p class="heading">${heading}</p><ol class="path">${conditions.map((condition) => html`<li>${condition}</li>`)}</ol>`,
    description: description({ conditions: conditions.join(separator) }),
    getTables: () => [
      { head: Object.values(head), rows: conditions.map((condition, index) => [index + 1, condition]) },
    ],
  };
}

function formatFeature(feature: string, value: Row[string] = null): string {
  const column = formatColumnName(feature);
  if (value === null) return messages.contributions.missingFeature({ column });
  return messages.contributions.feature({
    column,
    value: typeof value === 'number' ? formatCount(value) : value,
  });
}

function drawFeatureContributions(
  { case: dataset, row }: DecisionView,
  { contributions, baseline, score }: ScoreShares,
): Drawing {
  const { heading, amountColumn, remainder } = messages.contributions;
  const sortedContributions = contributions.toSorted(
    (first, second) => Math.abs(second.amount) - Math.abs(first.amount),
  );
  const remainingAmount = sortedContributions
    .slice(MAX_CONTRIBUTION_COUNT)
    .reduce((sum, { amount }) => sum + amount, 0);
  const bars = sortedContributions.slice(0, MAX_CONTRIBUTION_COUNT).map(({ feature, amount }) => ({
    label: formatFeature(feature, row[feature]),
    amount,
    isCurrent: dataset.groups.includes(feature),
  }));
  return drawContributionChart({
    heading: heading({ baseline: formatScore(baseline), score: formatScore(score) }),
    head: [contributionHead, amountColumn],
    format: (amount) => formatSigned(amount * 100, 0),
    directionLabels: dataset.messages,
    bars: [...bars, { label: remainder, amount: remainingAmount }],
    minExtent: 0.3,
  });
}

function drawStages(view: DecisionView): Drawing {
  const { stages } = messages;
  const { case: dataset, row, chance = 0, certainThreshold } = view;
  const formatDecision = (isApproved: boolean) => (isApproved ? dataset.messages.yes : dataset.messages.no);
  return drawReadout(
    [stages.head.stage, stages.head.result],
    [
      { label: stages.baseline, value: formatDecision(view.wasApproved) },
      { label: stages.score, value: formatScore(view.score) },
      {
        label: stages.threshold({
          group: formatGroupInSentence(dataset.groups.map((column) => row[column] ?? null)),
        }),
        value: formatScore(view.threshold),
        note:
          certainThreshold === undefined
            ? ''
            : stages.randomizedBand({ score: formatScore(certainThreshold) }),
      },
      {
        label: stages.decision,
        value: formatDecision(view.isApproved),
        note: chance > 0 && chance < 1 ? stages.randomized({ chance: formatPercent(chance) }) : '',
      },
    ],
  );
}

export const decisionScene: Scene<State, DecisionView> = {
  async computeView(engine, state) {
    const comparison = await compareStacks(
      engine,
      await loadSetup(engine, state),
      createStack(state.example),
    );
    return explainDecision(engine, comparison, state.applicant);
  },
  drawFigure: ({ view }) => ({
    title: messages.title({ position: view.rowIndex + 1, isChanged: view.isApproved !== view.wasApproved }),
    source: view.case.messages.source,
    ...stackDrawings(
      Array.isArray(view.explanation)
        ? drawPath(view.explanation)
        : drawFeatureContributions(view, view.explanation),
      drawStages(view),
    ),
  }),
};
