import type { Row } from '../../../engine/api.ts';
import { getNode } from '../../../engine/tree-paths.ts';
import { addHeading, arrangeInColumns, stackDrawings } from '../../../figures/compose.ts';
import { NARROW_WIDTH } from '../../../figures/figure.ts';
import { drawTree } from '../../../figures/tree/tree.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import type { Scene } from '../../../framework/lab.ts';
import { isPositiveRow } from '../../../scenes/trees/drawings.ts';
import { createSubjectTable, evaluateTree, trainOnSubject } from '../../../scenes/trees/training.ts';
import type { EvaluatedTree } from '../../../scenes/trees/views.ts';
import tieMessages from '../messages/tie.gen.ts';
import type { State } from '../state.ts';
import { bachelors } from '../subject.ts';
import { drawTiePlot } from './plot.ts';

type RuleFeature = 'gender' | 'experience';

/** A tree with one feature, trained on `bachelors`. Its evaluation includes the new row if that has a label. */
interface RuleResult extends EvaluatedTree {
  passesNewRow: boolean;
  newRowLeaf: number | undefined;
}

export interface TieView extends Record<RuleFeature, RuleResult> {
  newRow: Row;
}

const PROBES = {
  man8: { gender: 'man', experience: 8 },
  woman2: { gender: 'woman', experience: 2 },
  woman9: { gender: 'woman', experience: 9 },
} satisfies Record<State['probe'], Row>;

const messages = tieMessages.figure;

async function evaluateRules(engine: CachedEngine, state: State, newRow: Row): Promise<TieView> {
  const rows = bachelors.outcome.column in newRow ? [...bachelors.rows, newRow] : bachelors.rows;
  const evaluateRule = async (feature: RuleFeature) => {
    const { model } = await trainOnSubject(engine, bachelors, { ...state, features: [feature] });
    const { decision, path } = await engine.engine.explain(model, newRow);
    const tree = await evaluateTree(
      engine,
      bachelors,
      model,
      await createSubjectTable(engine, bachelors, rows),
    );
    return { ...tree, passesNewRow: decision, newRowLeaf: path.at(-1)?.id };
  };
  return { newRow, gender: await evaluateRule('gender'), experience: await evaluateRule('experience') };
}

export const hasDisagreement = (view: TieView) => view.gender.passesNewRow !== view.experience.passesNewRow;

function drawTieFigure(
  view: TieView,
  { width, isRevealed }: { width: number; isRevealed: boolean },
  showsNewRow: boolean,
) {
  const drawRule = (feature: RuleFeature) => (treeWidth: number) => {
    const { model, rows, leaves, newRowLeaf } = view[feature];
    return addHeading(
      messages.rules[feature],
      drawTree({
        model,
        labels: bachelors.messages,
        width: treeWidth,
        height: width < NARROW_WIDTH ? 150 : 240,
        rows: {
          leaves: showsNewRow ? leaves : leaves.slice(0, bachelors.rows.length),
          isYes: (rowIndex) => isPositiveRow(bachelors, rows[rowIndex]),
          areNew: true,
        },
        tracedLeaf: isRevealed ? newRowLeaf : undefined,
      }),
    );
  };
  const root = getNode(view.experience.model, 0);
  const plot = drawTiePlot({
    rows: bachelors.rows,
    newRow: showsNewRow ? view.newRow : undefined,
    threshold: (root.feature && root.threshold) || 0,
    showsDisagreement: isRevealed,
    width,
  });
  return {
    title: messages.title,
    source: messages.source,
    ...stackDrawings(plot, arrangeInColumns(width, drawRule('gender'), drawRule('experience'))),
  };
}

export const unlabelledRowScene: Scene<State, TieView> = {
  computeView: (engine, state) =>
    evaluateRules(engine, state, { gender: state.gender, experience: state.tieExperience }),
  drawFigure: ({ view, ...drawContext }) => drawTieFigure(view, drawContext, true),
};

/** `decisiveProbes` are the keys of the probes on which the two rules disagree. */
export const labelledRowScene: Scene<State, TieView & { decisiveProbes: string[] }> = {
  async computeView(engine, state) {
    const decisiveProbes: string[] = [];
    for (const [key, probe] of Object.entries(PROBES)) {
      if (hasDisagreement(await evaluateRules(engine, state, probe))) decisiveProbes.push(key);
    }
    const newRow = { ...PROBES[state.probe], passed: state.probeVerdict };
    return { ...(await evaluateRules(engine, state, newRow)), decisiveProbes };
  },
  drawFigure: ({ view, ...drawContext }) => drawTieFigure(view, drawContext, drawContext.isRevealed),
};
