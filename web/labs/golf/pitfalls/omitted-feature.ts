import type { Rate } from '../../../engine/api.ts';
import { arrangeSideBySide, stackDrawings } from '../../../figures/compose.ts';
import { NARROW_WIDTH } from '../../../figures/figure.ts';
import { formatPercent } from '../../../figures/rate-format.ts';
import { type Chapter, defineStep, type Scene } from '../../../framework/lab.ts';
import { drawSubjectTable, drawSubjectTree } from '../../../scenes/trees/drawings.ts';
import { computeAccuracy, getOutcomeSource, trainOnTable } from '../../../scenes/trees/training.ts';
import type { EvaluatedTree } from '../../../scenes/trees/views.ts';
import accuracyMessages from '../messages/accuracy.gen.ts';
import messages from '../messages/omittedFeature.gen.ts';
import type { State } from '../state.ts';
import { golf } from '../subject.ts';
import { drawAccuracyBars, formatScore } from './accuracy.ts';

interface OmittedFeatureView {
  tree: EvaluatedTree;
  heldOutAccuracy: Rate;
  /** The accuracy of a constant negative prediction on the same test set. */
  baselineAccuracy: Rate;
}

/** With this seed no two training rows have equal features and different labels, so a tree can fit them all. */
const TRAINING_SEED = 9;

const scene: Scene<State, OmittedFeatureView> = {
  async computeView(engine, state) {
    const generateDays = (rows: number, seed: number) =>
      engine.generateDataset({ world: 'golf', golfer: 'weekender', rows, seed });
    const features = state.hasWeekend ? [...golf.features, 'Weekend'] : golf.features;
    const tree = await trainOnTable(engine, golf, await generateDays(21, TRAINING_SEED), state, { features });
    const heldOutTable = await generateDays(700, 1000);
    const heldOutAccuracy = await computeAccuracy(engine, golf, tree.model, heldOutTable);
    const negativeAudit = await engine.engine.audit(heldOutTable, {
      groups: [],
      decision: { ...getOutcomeSource(golf), positive: golf.outcome.no },
    });
    return { tree, heldOutAccuracy, baselineAccuracy: negativeAudit.overall.selectionRate };
  },
  drawFigure({ state: { hasWeekend }, view: { tree, heldOutAccuracy }, width, isRevealed }) {
    const bars = drawAccuracyBars([
      { label: accuracyMessages.training, rate: tree.accuracy },
      ...(isRevealed ? [{ label: accuracyMessages.heldOut, rate: heldOutAccuracy, isCurrent: true }] : []),
    ]);
    const drawTreePane = (treeWidth: number) =>
      stackDrawings(bars, drawSubjectTree(golf, tree, { width: treeWidth, height: 400 }));
    const table = drawSubjectTable(golf, tree.rows, {
      columns: ['Outlook', 'Windy', 'Weekend'],
      highlightedColumns: ['Weekend'],
    });
    return {
      title: messages.figureTitle[hasWeekend ? 'withWeekend' : 'withoutWeekend'],
      source: accuracyMessages.source,
      ...(hasWeekend && width >= NARROW_WIDTH
        ? arrangeSideBySide(width, 270, table, drawTreePane)
        : drawTreePane(width)),
    };
  },
};

const { secret, weekend } = messages;

const formatResults = ({ tree, heldOutAccuracy, baselineAccuracy }: OmittedFeatureView) => ({
  leafCount: tree.model.leaves,
  accuracy: formatPercent(heldOutAccuracy.value),
  baselineAccuracy: formatPercent(baselineAccuracy.value),
});

export const omittedFeatureChapter: Chapter<State> = {
  title: messages.title,
  steps: [
    defineStep({
      id: 'secret',
      scene,
      text: {
        ...secret,
        intro: ({ view }) => secret.intro({ score: formatScore(view.tree.accuracy) }),
        explainView: ({ view }) => secret.explanation(formatResults(view)),
      },
      getAnswers({ view }) {
        const accuracy = view.heldOutAccuracy.value ?? 0;
        if (accuracy > 0.9) return 'great';
        return accuracy < 0.75 ? 'poor' : 'good';
      },
    }),
    defineStep({
      id: 'weekend',
      scene,
      text: {
        ...weekend,
        explainView: ({ state, view }) =>
          state.hasWeekend
            ? weekend.explanation.withWeekend(formatResults(view))
            : weekend.explanation.withoutWeekend,
      },
      controls: ['hasWeekend'],
    }),
  ],
};
