import { stackDrawings } from '../../../figures/compose.ts';
import { type Chapter, defineStep, type Scene } from '../../../framework/lab.ts';
import { drawSubjectTree } from '../../../scenes/trees/drawings.ts';
import { createYesNoGuess } from '../../../scenes/trees/subject.ts';
import { evaluateTree, trainOnSubject, trainOnTable } from '../../../scenes/trees/training.ts';
import type { EvaluatedTree } from '../../../scenes/trees/views.ts';
import accuracyMessages from '../messages/accuracy.gen.ts';
import messages from '../messages/drift.gen.ts';
import type { State } from '../state.ts';
import { golf } from '../subject.ts';
import { drawAccuracyBars, formatScore } from './accuracy.ts';

interface DriftView {
  /** The original tree, evaluated on 28 new summer days. */
  baseline: EvaluatedTree;
  /** The original tree, evaluated on 28 days of `state.situation`. */
  original: EvaluatedTree;
  /** A tree trained on 56 other days of `state.situation`, and evaluated on the same 28. */
  retrained: EvaluatedTree;
}

const scene: Scene<State, DriftView> = {
  async computeView(engine, state) {
    const generateDays = (golfer: State['situation'], rows = 28, seed = 1) =>
      engine.generateDataset({ world: 'golf', golfer, rows, seed });
    const { model } = await trainOnSubject(engine, golf, state);
    const recentTree = await trainOnTable(engine, golf, await generateDays(state.situation, 56, 101), state);
    return {
      baseline: await evaluateTree(engine, golf, model, await generateDays('summer')),
      original: await evaluateTree(engine, golf, model, await generateDays(state.situation)),
      retrained: await evaluateTree(engine, golf, recentTree.model, await generateDays(state.situation)),
    };
  },
  drawFigure({ state: { situation, isRetrained }, view, width, isRevealed }) {
    const showsBaseline = !isRevealed && !isRetrained;
    const showsRetrained = isRevealed && isRetrained;
    const treeKey = showsRetrained ? 'retrained' : 'original';
    const { original, retrained } = messages.bars;
    const bars = [
      { label: original.summer, rate: view.baseline.accuracy, isCurrent: showsBaseline },
      ...(!showsBaseline && situation !== 'summer'
        ? [{ label: original[situation], rate: view.original.accuracy, isCurrent: !showsRetrained }]
        : []),
      ...(showsRetrained
        ? [{ label: retrained[situation], rate: view.retrained.accuracy, isCurrent: true }]
        : []),
    ];
    return {
      title: messages.figureTitle[treeKey][showsBaseline ? 'summer' : situation],
      source: accuracyMessages.source,
      ...stackDrawings(
        drawSubjectTree(golf, view[showsBaseline ? 'baseline' : treeKey], {
          width,
          height: 380,
          areNew: true,
        }),
        drawAccuracyBars(bars),
      ),
    };
  },
};

const { winter, friend, retrain } = messages;

export const driftChapter: Chapter<State> = {
  title: messages.title,
  steps: [
    defineStep({
      id: 'winter',
      scene,
      text: {
        ...winter,
        intro: ({ view }) => winter.intro({ score: formatScore(view.baseline.accuracy) }),
        explainView: ({ state, view }) =>
          winter.explanation[state.situation === 'winter' ? 'winter' : 'other']({
            score: formatScore(view.original.accuracy),
          }),
      },
      controls: ['situation'],
      getAnswers: ({ view }) =>
        view.original.accuracy.count < view.baseline.accuracy.count ? 'worse' : 'same',
    }),
    defineStep({
      id: 'friend',
      scene,
      text: {
        ...friend,
        guess: createYesNoGuess(friend.question),
        explainView: ({ view }) => friend.explanation({ score: formatScore(view.original.accuracy) }),
      },
      preset: { situation: 'friend' },
      getAnswers: ({ view }) => ((view.original.accuracy.value ?? 0) > 0.5 ? 'yes' : 'no'),
    }),
    defineStep({
      id: 'retrain',
      scene,
      text: {
        ...retrain,
        explainView({ state, view }) {
          const score = formatScore(view.original.accuracy);
          if (state.situation === 'summer') return retrain.explanation.summer({ score });
          return state.isRetrained
            ? retrain.explanation.retrained({ score, retrainedScore: formatScore(view.retrained.accuracy) })
            : retrain.explanation.original({ score });
        },
      },
      controls: ['isRetrained', 'situation'],
    }),
  ],
};
