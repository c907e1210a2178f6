import { html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Rates } from '../../../engine/api.ts';
import { drawBars } from '../../../figures/bars.ts';
import { drawCards } from '../../../figures/cards.ts';
import { drawComparison } from '../../../figures/comparison.ts';
import { addHeading, createDecoration, stackDrawings } from '../../../figures/compose.ts';
import { drawContributionChart } from '../../../figures/contribution-chart.ts';
import type { Drawing } from '../../../figures/figure.ts';
import { drawGaps } from '../../../figures/gaps.ts';
import { drawMarkGrid } from '../../../figures/mark-grid.ts';
import { createErrorEntry, createYesNoEntries, renderLegend } from '../../../figures/marks.ts';
import {
  FIGURE_LABELS,
  formatGapLabel,
  formatPrecisePercent,
  formatRateInterval,
} from '../../../figures/rate-format.ts';
import type { Scene } from '../../../framework/lab.ts';
import { createGapRow, type PairAudit } from '../../../framework/pairs.ts';
import { commonMessages } from '../../../framework/text.ts';
import { formatCount, formatSigned, roundToPercent } from '../../../i18n/formatters.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { type Case, type DatasetSplits, getTrainingTask } from '../../../scenes/cases/case.ts';
import learnerNames from '../../../scenes/cases/messages/learners.gen.ts';
import { renderButton } from '../../../scenes/trees/buttons.ts';
import messages from '../messages/recipe.gen.ts';
import { LEARNERS, type Learner, type State } from '../state.ts';
import {
  auditLearner,
  compareLearners,
  type LearnerComparison,
  loadRecipeCase,
} from './learner-comparison.ts';

const { figures } = messages;

export const formatSignedPoints = (difference: number): string => formatSigned(difference * 100, 1);

/** The three splits of `dataset` to scale, with `activeSplit` highlighted. */
function drawSplits(dataset: Case, activeSplit: keyof DatasetSplits, isTestOpen = false): Drawing {
  const splits = (['train', 'tuning', 'test'] as const).map((key) => ({
    ...messages.splits[key === 'test' && isTestOpen ? 'openedTest' : key],
    key,
    rowCount: dataset[key].rows,
  }));
  const renderSplit = ({ key, name, rowCount, purpose }: (typeof splits)[number]) =>
    html`<li class="${key === activeSplit ? 'current' : ''} ${key === 'test' && !isTestOpen ? 'sealed' : ''}"
      style=${styleMap({ flexGrow: rowCount })}><b>${name}</b><span>${formatCount(rowCount)}</span><small>${purpose}</small></li>`;
  return {
    picture: html`<ol class="piles">${splits.map(renderSplit)}</ol>`,
    description: joinSentences(...splits.map(({ description, rowCount }) => description({ rowCount }))),
    getTables: () => [
      {
        head: Object.values(messages.splits.head),
        rows: splits.map(({ name, rowCount }) => [name, formatCount(rowCount)]),
      },
    ],
  };
}

/** 100 marks in the proportions of `rates`, with the errors last. */
function drawAccuracyGrid(heading: string, rates: Rates | undefined, width: number): Drawing {
  const correctCount = roundToPercent(rates?.accuracy.value ?? 1);
  const getMarkCount = (rowCount = 0) => Math.round((100 * rowCount) / (rates?.rows ?? 1));
  const marks = Array.from({ length: 100 }, (_, index) => {
    const isWrong = index >= correctCount;
    const isYes = isWrong
      ? index - correctCount < getMarkCount(rates?.counts.falsePositive)
      : index < getMarkCount(rates?.counts.truePositive);
    return { isYes: rates && isYes, isWrong };
  });
  return drawMarkGrid({
    heading,
    summary: rates ? figures.overfitting.accuracy({ correctCount }) : '?',
    marks,
    width,
    columns: 25,
  });
}

/** The rates of a tree with no depth limit. */
export interface OverfittingView {
  case: Case;
  trainingRates: Rates;
  validationRates: Rates;
}

export const overfittingScene: Scene<State, OverfittingView> = {
  async computeView(engine, state) {
    const dataset = await loadRecipeCase(engine, state);
    const decision = await engine.trainTree(dataset.train, getTrainingTask(dataset));
    const computeRates = async (split: keyof DatasetSplits) =>
      (
        await engine.engine.audit(dataset[split], {
          groups: dataset.groups,
          decision,
          outcome: dataset.label,
        })
      ).overall;
    return {
      case: dataset,
      trainingRates: await computeRates('train'),
      validationRates: await computeRates('tuning'),
    };
  },
  drawFigure: ({ view, width, isRevealed }) => ({
    title: figures.overfitting.title,
    source: view.case.messages.source,
    ...stackDrawings(
      drawSplits(view.case, 'train'),
      drawAccuracyGrid(figures.overfitting.onTraining, view.trainingRates, width),
      drawAccuracyGrid(
        figures.overfitting.onValidation,
        isRevealed ? view.validationRates : undefined,
        width,
      ),
      createDecoration(
        renderLegend([
          ...createYesNoEntries(view.case.messages),
          createErrorEntry(FIGURE_LABELS.wrongDecision),
        ]),
      ),
    ),
  }),
};

export const accuracyScene: Scene<State, LearnerComparison> = {
  computeView: (engine, state) => compareLearners(engine, state, 1),
  hasMore: ({ view }) => !view.isComplete,
  drawFigure({ state, view, isRevealed }) {
    const { title, heading, inProgress, accuracyColumn, methodColumn } = figures.accuracy;
    const bars = LEARNERS.map((learner, index) => {
      const result = isRevealed ? view.results[index] : undefined;
      const accuracy = result?.audit.overall.accuracy;
      const placeholder = isRevealed && index === view.results.length ? inProgress : '?';
      return {
        label: learnerNames[learner],
        length: accuracy?.value ?? 0,
        value: accuracy ? formatPrecisePercent(accuracy.value) : placeholder,
        note: accuracy && formatRateInterval(accuracy),
        isCurrent: isRevealed && view.isComplete && result === view.bestResult,
      };
    });
    return {
      title,
      source: view.case.messages.source,
      ...stackDrawings(
        drawSplits(view.case, 'tuning'),
        drawBars({
          heading: heading({ isCensus: state.raceDataset === 'adult' }),
          head: [figures.modelColumn, accuracyColumn],
          bars,
        }),
        drawCards(
          [figures.modelColumn, methodColumn],
          LEARNERS.map((learner) => ({ ...messages.learners[learner], title: learnerNames[learner] })),
        ),
      ),
    };
  },
};

export const gapsScene: Scene<State, LearnerComparison> = {
  computeView: compareLearners,
  drawFigure({ state, view, width, isRevealed }) {
    const results = isRevealed ? view.results : view.results.slice(0, 1);
    const rows = [
      createGapRow(figures.gaps.labels({ isCensus: state.raceDataset === 'adult' }), view.labelAudit, true),
      ...results.map(({ learner, audit }) => createGapRow(learnerNames[learner], audit)),
    ];
    return {
      title: figures.gaps.title({ rowCount: view.case.tuning.rows }),
      source: view.case.messages.source,
      ...stackDrawings(
        drawSplits(view.case, 'tuning'),
        addHeading(view.case.messages.yes, drawGaps(rows, width)),
      ),
    };
  },
};

export const calibrationScene: Scene<State, LearnerComparison> = {
  computeView: compareLearners,
  drawFigure({ view }) {
    const { title, tooLow, tooHigh } =
      figures.calibration[view.case.truth ? 'againstTruth' : 'againstLabels'];
    const drawGroup = (role: 'focus' | 'reference') => {
      const group = commonMessages.pairs.gender[role];
      return drawContributionChart({
        heading: group,
        directionLabels: { no: tooLow, yes: tooHigh },
        head: [figures.modelColumn, figures.calibration.excessColumn({ group })],
        format: formatSignedPoints,
        bars: view.results.map(({ learner, calibration }) => ({
          label: learnerNames[learner],
          amount: calibration[role].excess.value ?? 0,
        })),
        minExtent: 0.3,
      });
    };
    return {
      title,
      source: view.case.messages.source,
      ...stackDrawings(drawGroup('focus'), drawGroup('reference')),
    };
  },
};

export interface TestSetView extends LearnerComparison {
  /** The learners that the reader has scored on this dataset's test rows, in order. */
  testedLearners: readonly Learner[];
  testAudits: Partial<Record<Learner, PairAudit>>;
}

export const testSetScene: Scene<State, TestSetView> = {
  async computeView(engine, state) {
    const comparison = await compareLearners(engine, state);
    const testAudits: TestSetView['testAudits'] = {};
    const testedLearners =
      state.openedByDataset[state.raceDataset] ?? (state.raceDataset === state.dataset ? state.opened : []);
    for (const learner of testedLearners)
      testAudits[learner] = await auditLearner(engine, comparison.case, 'test', learner);
    return { ...comparison, testedLearners, testAudits };
  },
  renderPanel({ state: { raceDataset }, view: { testedLearners }, setState }) {
    const isFirstChoice = testedLearners.length === 0;
    const testLearner = (learner: Learner) =>
      setState(({ openedByDataset }) => ({
        openedByDataset: {
          ...openedByDataset,
          [raceDataset]: [...new Set([...(openedByDataset[raceDataset] ?? testedLearners), learner])],
        },
      }));
    return html`<fieldset class="control"><legend>${figures.testSet[isFirstChoice ? 'firstChoice' : 'laterChoice']}</legend><div class="buttons">
      ${LEARNERS.map((learner) => renderButton(learnerNames[learner], !testedLearners.includes(learner), () => testLearner(learner), isFirstChoice))}
    </div></fieldset>`;
  },
  drawFigure({ state, view }) {
    const createCell = (audit: PairAudit | undefined, isLaterResult = false) => {
      if (!audit) return { text: figures.testSet.sealed, isProse: true };
      const { value } = audit.overall.accuracy;
      const gap = formatGapLabel(audit.gap);
      return {
        text: formatPrecisePercent(value),
        note: isLaterResult ? figures.testSet.laterResult({ gap }) : gap,
        share: value ?? 0,
      };
    };
    return {
      title: figures.testSet.title({ isCensus: state.raceDataset === 'adult' }),
      source: view.case.messages.source,
      ...stackDrawings(
        drawSplits(view.case, 'test', view.testedLearners.length > 0),
        drawComparison({
          columns: [messages.splits.tuning.name, messages.splits.test.name],
          rows: view.results.map(({ learner, audit }) => ({
            label: learnerNames[learner],
            cells: [
              createCell(audit),
              createCell(view.testAudits[learner], learner !== view.testedLearners[0]),
            ],
          })),
        }),
      ),
    };
  },
};
