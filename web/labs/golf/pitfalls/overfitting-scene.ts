import { html } from 'lit';
import type { Direction, Rate } from '../../../engine/api.ts';
import { createDecoration, stackDrawings } from '../../../figures/compose.ts';
import { type Drawing, NARROW_WIDTH } from '../../../figures/figure.ts';
import { drawLineChart } from '../../../figures/line-chart.ts';
import { drawMarkGrid } from '../../../figures/mark-grid.ts';
import { createErrorEntry, createYesNoEntries, renderLegend } from '../../../figures/marks.ts';
import { formatPercent } from '../../../figures/rate-format.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import type { Scene } from '../../../framework/lab.ts';
import { commonMessages } from '../../../framework/text.ts';
import { getDirection } from '../../../framework/verdicts.ts';
import { formatCount, formatList } from '../../../i18n/formatters.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { isMisclassified, isPositiveRow } from '../../../scenes/trees/drawings.ts';
import { computeAccuracy, evaluateTree, trainOnTable } from '../../../scenes/trees/training.ts';
import type { EvaluatedTree } from '../../../scenes/trees/views.ts';
import accuracyMessages from '../messages/accuracy.gen.ts';
import overfittingMessages from '../messages/overfitting.gen.ts';
import { MAX_DEPTH, type State } from '../state.ts';
import { golf } from '../subject.ts';

const PARTITIONS = ['training', 'heldOut'] as const;
type Accuracies = Record<(typeof PARTITIONS)[number], Rate>;

export interface OverfittingView {
  /** The accuracies at each depth, from 1. */
  curve: Accuracies[];
  /** The depth with the highest held-out accuracy. */
  bestDepth: number;
  /** The held-out accuracy at `state.noisyDepth` against that at `bestDepth`, and at `MAX_DEPTH`. */
  versusBest: Direction;
  versusDeepest: Direction;
  /** The tree of `state.noisyDepth`, evaluated on its training rows and on the first held-out rows. */
  trainingResult: EvaluatedTree;
  sampleResult: EvaluatedTree;
}

const FEATURES = ['Outlook', 'Humidity', 'Windy', 'Degrees', 'Wind speed'];
const TRAINING_ROW_COUNT = 150;

const messages = overfittingMessages.figure;

async function trainAtEachDepth(engine: CachedEngine, state: State) {
  const generateDays = (rows: number, seedOffset: number) =>
    engine.generateDataset({ world: 'golf', rows, noise: state.noise, seed: state.seed + seedOffset });
  const trainingTable = await generateDays(TRAINING_ROW_COUNT, 0);
  const heldOutTable = await generateDays(2000, 100);
  const sampleTable = await generateDays(TRAINING_ROW_COUNT, 100);
  const trees: EvaluatedTree[] = [];
  const curve: Accuracies[] = [];
  for (let maxDepth = 1; maxDepth <= MAX_DEPTH; maxDepth++) {
    const tree = await trainOnTable(engine, golf, trainingTable, state, { features: FEATURES, maxDepth });
    trees.push(tree);
    curve.push({
      training: tree.accuracy,
      heldOut: await computeAccuracy(engine, golf, tree.model, heldOutTable),
    });
  }
  return { trees, curve, sampleTable };
}

function drawAccuracyCurve(
  curve: Accuracies[],
  depth: number,
  maxVisibleDepth: number,
  width: number,
): Drawing {
  const visibleCurve = curve.slice(0, maxVisibleDepth);
  const series = PARTITIONS.map((partition) => ({
    label: accuracyMessages[partition],
    tone: partition === 'training' ? 'tone-soft' : 'tone-ink',
    isDashed: partition === 'training',
    points: visibleCurve.map((point, index): [number, number] => [index + 1, point[partition].value ?? 0]),
  }));
  const descriptions = PARTITIONS.map((partition) =>
    messages.curveDescription[partition]({
      accuracies: formatList(visibleCurve.map((point) => formatPercent(point[partition].value))),
    }),
  );
  return {
    picture: html`<p class="heading">${messages.curveHeading}</p>
      ${drawLineChart({
        width,
        height: width < NARROW_WIDTH ? 200 : 250,
        x: { domain: [1, MAX_DEPTH], ticks: curve.map((_, index) => index + 1), format: formatCount },
        y: { domain: [0.4, 1], format: formatPercent },
        series,
        marker: { at: depth },
      })}`,
    description: joinSentences(...descriptions),
    getTables: () => [
      {
        head: [commonMessages.depth, accuracyMessages.training, accuracyMessages.heldOut],
        rows: visibleCurve.map(({ training, heldOut }, index) => [
          index + 1,
          formatPercent(training.value),
          formatPercent(heldOut.value),
        ]),
      },
    ],
  };
}

export const formatErrorCount = ({ accuracy }: EvaluatedTree): string =>
  messages.errorCount({ errorCount: accuracy.total - accuracy.count });

export const overfittingScene: Scene<State, OverfittingView> = {
  async computeView(engine, state) {
    const { trees, curve, sampleTable } = await engine.memoizeResult(
      ['depthSweep', state.noise, state.seed],
      () => trainAtEachDepth(engine, state),
    );
    const tree = trees[state.noisyDepth - 1];
    if (!tree) throw new RangeError(`noisyDepth must be from 1 to ${MAX_DEPTH}, but is ${state.noisyDepth}`);
    const correctCounts = curve.map(({ heldOut }) => heldOut.count);
    const bestDepth = correctCounts.indexOf(Math.max(...correctCounts)) + 1;
    const compareWithDepth = async (depth: number) => {
      const [selectedPoint, referencePoint] = [curve[state.noisyDepth - 1], curve[depth - 1]];
      return selectedPoint && referencePoint
        ? getDirection(engine.engine, selectedPoint.heldOut, referencePoint.heldOut)
        : 'undefined';
    };
    return {
      curve,
      bestDepth,
      versusBest: await compareWithDepth(bestDepth),
      versusDeepest: await compareWithDepth(MAX_DEPTH),
      trainingResult: tree,
      sampleResult: await evaluateTree(engine, golf, tree.model, sampleTable),
    };
  },
  drawFigure({ state: { noisyDepth }, view, width, isRevealed }) {
    const drawErrorGrid = (heading: string, tree: EvaluatedTree) =>
      drawMarkGrid({
        heading,
        columns: 50,
        summary: formatErrorCount(tree),
        width,
        marks: tree.rows.map((row, index) => ({
          isYes: isPositiveRow(golf, row),
          isWrong: isMisclassified(golf, tree, index),
        })),
      });
    const legendEntries = [
      ...createYesNoEntries({ yes: golf.messages.outcomeYes, no: golf.messages.outcomeNo }),
      createErrorEntry(messages.errorLegend),
    ];
    return {
      title: messages.title({ depth: noisyDepth, leafCount: view.trainingResult.model.leaves }),
      source: messages.source,
      ...stackDrawings(
        drawAccuracyCurve(view.curve, noisyDepth, isRevealed ? MAX_DEPTH : noisyDepth, width),
        drawErrorGrid(messages.trainingGrid({ dayCount: TRAINING_ROW_COUNT }), view.trainingResult),
        drawErrorGrid(messages.heldOutGrid({ dayCount: TRAINING_ROW_COUNT }), view.sampleResult),
        createDecoration(renderLegend(legendEntries)),
      ),
    };
  },
};
