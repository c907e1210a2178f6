import { html } from 'lit';
import { drawCards } from '../../figures/cards.ts';
import { arrangeInColumns, stackDrawings } from '../../figures/compose.ts';
import type { Drawing } from '../../figures/figure.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import type { Scene } from '../../framework/lab.ts';
import type { Case } from '../../scenes/cases/case.ts';
import { loadCensusCase } from '../../scenes/cases/census.ts';
import { loadLoanCase } from '../../scenes/cases/synthetic.ts';
import { compareStacks, type StackComparison } from '../../scenes/remedies/comparison.ts';
import { drawDecisionChanges, drawThresholds } from '../../scenes/remedies/group-drawings.ts';
import {
  drawChart,
  drawCriteria,
  drawScores,
  formatChartTitle,
} from '../../scenes/remedies/metric-drawings.ts';
import {
  type PreprocessingRemedy,
  type Stack,
  THRESHOLD_REMEDIES,
  type ThresholdRemedy,
} from '../../scenes/remedies/stack.ts';
import { renderRecordButton } from '../../scenes/remedies/stack-panel.ts';
import type { TrialSetup } from '../../scenes/remedies/trial.ts';
import storyMessages from './messages/story.gen.ts';
import { COLUMN_REMEDIES, EXAMPLE_REMEDIES, type State } from './state.ts';

const messages = storyMessages.figures;

/** Below a half, so that `duplicate` and `collect` have a smaller group to enlarge. */
const SHARE_OF_WOMEN = 0.35;

export function loadCase(engine: CachedEngine, { dataset, grouping, seed }: State): Promise<Case> {
  const [gender, ethnicity] = dataset === 'adult' ? ['sex', 'race'] : ['gender', 'ethnicity'];
  const groups = { gender: [gender], ethnicity: [ethnicity], both: [gender, ethnicity] }[grouping];
  return dataset === 'adult'
    ? loadCensusCase(engine, seed, groups)
    : loadLoanCase(engine, { seed, shareOfWomen: SHARE_OF_WOMEN }, groups);
}

export const loadSetup = async (engine: CachedEngine, state: State): Promise<TrialSetup> => ({
  case: await loadCase(engine, state),
  learner: state.remedyLearner,
  gap: state.remedyGap,
});

/** The stack whose only remedy is `name`. */
export function createStack(name: PreprocessingRemedy | ThresholdRemedy): Stack {
  const cut = THRESHOLD_REMEDIES.find((remedy) => remedy === name);
  return cut ? { cut } : { before: [name as PreprocessingRemedy] };
}

const COLUMN_STACKS = COLUMN_REMEDIES.map(createStack);
const ROW_STACKS = (['reweigh', 'duplicate', 'collect', 'relabel'] as const).map(createStack);
const PENALTY_STACK: Stack = { strength: 0.3 };
const THRESHOLD_STACKS = THRESHOLD_REMEDIES.map(createStack);
const DROP_PROXIES_STACK = createStack('dropProxies');

const drawOverview = (
  comparison: StackComparison,
  { remedyYardstick: groundTruth }: State,
  width: number,
): Drawing =>
  stackDrawings(
    drawChart(comparison, groundTruth, width, comparison.decisionChanges.length > 2 ? 230 : 310),
    drawScores(comparison, groundTruth),
    drawDecisionChanges(comparison, width),
  );

interface SceneOptions {
  getStack: (state: State) => Stack;
  /** The only stack that `computePreview` evaluates. Default: no remedy. */
  baselineStack?: Stack;
  otherStacks?: Stack[];
  earlierStacks?: Stack[];
  drawFigure?: typeof drawOverview;
  formatTitle?: (dataset: Case) => string;
}

const createScene = ({
  getStack,
  baselineStack = {},
  otherStacks,
  earlierStacks,
  drawFigure = drawOverview,
  formatTitle = formatChartTitle,
}: SceneOptions): Scene<State, StackComparison> => ({
  computeView: async (engine, state) =>
    compareStacks(engine, await loadSetup(engine, state), getStack(state), {
      baselineStack,
      otherStacks,
      earlierStacks,
    }),
  computePreview: async (engine, state) =>
    compareStacks(engine, await loadSetup(engine, state), baselineStack, { baselineStack, earlierStacks }),
  drawFigure: ({ state, view, width }) => ({
    title: formatTitle(view.case),
    source: view.case.messages.source,
    ...drawFigure(view, state, width),
  }),
});

export const columnsScene = createScene({
  getStack: ({ columnRemedy }) => createStack(columnRemedy),
  otherStacks: COLUMN_STACKS,
  // The ground truth is hidden until the next step.
  drawFigure: (comparison, state, width) =>
    drawOverview({ ...comparison, case: { ...comparison.case, truth: undefined } }, state, width),
});

export const truthScene = createScene({
  getStack: ({ columnRemedy }) => createStack(columnRemedy),
  otherStacks: COLUMN_STACKS,
  formatTitle: () => messages.groundTruthTitle,
  drawFigure: (comparison, _, width) =>
    stackDrawings(
      arrangeInColumns(
        width,
        (chartWidth) => drawChart(comparison, 'recorded', chartWidth, chartWidth < width ? 400 : 250),
        (chartWidth) => drawChart(comparison, 'truth', chartWidth, chartWidth < width ? 400 : 250),
      ),
      drawScores(comparison, 'recorded'),
    ),
});

export const rowsScene = createScene({
  getStack: ({ rowRemedy }) => createStack(rowRemedy),
  otherStacks: ROW_STACKS,
  earlierStacks: COLUMN_STACKS,
});

export const penaltyScene = createScene({
  getStack: ({ strength }) => ({ strength }),
  earlierStacks: [...COLUMN_STACKS, ...ROW_STACKS],
});

export const thresholdsScene = createScene({
  getStack: ({ cut, ratio }) => (cut === 'nudge' ? { cut, ratio } : { cut }),
  otherStacks: THRESHOLD_STACKS,
  earlierStacks: [...COLUMN_STACKS, ...ROW_STACKS, PENALTY_STACK],
  drawFigure: (comparison, { remedyYardstick: groundTruth }, width) =>
    stackDrawings(
      drawChart(comparison, groundTruth, width, 280),
      drawScores(comparison, groundTruth),
      drawThresholds(comparison),
    ),
});

export const decisionChangesScene = createScene({
  getStack: ({ example }) => createStack(example),
  formatTitle: ({ test }) => messages.decisionChangesTitle({ rowCount: test.rows }),
  drawFigure: (comparison, { remedyYardstick: groundTruth }, width) =>
    stackDrawings(drawDecisionChanges(comparison, width, 3), drawCriteria(comparison, groundTruth)),
});

export const recalibrationScene = createScene({
  getStack: ({ isRecalibrated }) => ({ ...DROP_PROXIES_STACK, recalibrate: isRecalibrated }),
  baselineStack: DROP_PROXIES_STACK,
  earlierStacks: [{}],
});

export const limitsScene: Scene<State, StackComparison> = {
  ...createScene({
    getStack: () => ({}),
    otherStacks: [...COLUMN_STACKS, ...ROW_STACKS, PENALTY_STACK, ...THRESHOLD_STACKS],
    formatTitle: () => messages.limits.title,
    drawFigure: (comparison, { remedyYardstick: groundTruth }, width) =>
      stackDrawings(
        drawChart(comparison, groundTruth, width, 350),
        drawCards(
          [messages.limits.head.question, messages.limits.head.answer],
          Object.values(messages.limits.cards),
        ),
      ),
  }),
  renderPanel: ({ view }) => html`<div class="buttons">${renderRecordButton(view)}</div>`,
};

export const censusScene = createScene({
  getStack: ({ example }) => createStack(example),
  otherStacks: EXAMPLE_REMEDIES.map(createStack),
});
