import { html } from 'lit';
import type { Explanation, Rates, Row, TreeModel } from '../../../engine/api.ts';
import { createDecoration, stackDrawings } from '../../../figures/compose.ts';
import { renderInlineMark } from '../../../figures/marks.ts';
import { drawBoxes } from '../../../figures/sorting-boxes.ts';
import type { Scene } from '../../../framework/lab.ts';
import { auditPair, type PairAudit } from '../../../framework/pairs.ts';
import { commonMessages } from '../../../framework/text.ts';
import { formatConditions } from '../../../scenes/trees/explanations.ts';
import { drawRowCard } from '../../../scenes/trees/prediction.ts';
import { formatCell, formatDecision } from '../../../scenes/trees/subject.ts';
import storyMessages from '../messages/story.gen.ts';
import { generateApplicants, trainBothTrees } from '../pool.ts';
import type { State } from '../state.ts';
import { hiring, type PerTree } from '../subject.ts';

export interface DisagreementView {
  trees: PerTree<TreeModel>;
  rows: Row[];
  decisions: PerTree<Uint8Array>;
  /** The second tree audited with the first tree's decisions as the outcome, so each error is a disagreement. */
  audit: PairAudit;
  selection: { rowIndex: number; row: Row; explanations: PerTree<Explanation> };
}

type ConfusionCell = keyof Rates['counts'];

const BOXES = [
  { cell: 'falseNegative', first: 1, second: 0 },
  { cell: 'falsePositive', first: 0, second: 1 },
  { cell: 'truePositive', first: 1, second: 1 },
  { cell: 'trueNegative', first: 0, second: 0 },
] satisfies (PerTree<number> & { cell: ConfusionCell })[];

const messages = storyMessages.disagreement;

export const formatGenderCounts = ({ focus, reference }: PairAudit, cell: ConfusionCell): string =>
  messages.genderCounts({ womanCount: focus.counts[cell], manCount: reference.counts[cell] });

function renderExplanations({ trees, selection }: DisagreementView) {
  const renderExplanation = (treeKey: keyof typeof trees) => {
    const { decision, path } = selection.explanations[treeKey];
    const sentence = messages.explanation[treeKey]({
      decision: formatDecision(hiring, decision),
      conditions: formatConditions(hiring, trees[treeKey], path.at(-1)?.id),
    });
    return html`<p>${renderInlineMark({ isYes: decision })}<span>${sentence}</span></p>`;
  };
  return html`<div class="reasons">${renderExplanation('first')}${renderExplanation('second')}</div>`;
}

/** Both trees' decisions on 100 new applicants. */
export const disagreementScene: Scene<State, DisagreementView> = {
  async computeView(cachedEngine, state) {
    const { engine } = cachedEngine;
    const trees = await trainBothTrees(cachedEngine, state);
    const pool = await generateApplicants(cachedEngine, state, 100);
    const rows = await engine.rows(pool);
    const decisions = {
      first: (await engine.predict(trees.first, pool)).decisions,
      second: (await engine.predict(trees.second, pool)).decisions,
    };
    const disagreementIndex = rows.findIndex(
      (_, index) => decisions.first[index] !== decisions.second[index],
    );
    const rowIndex = state.selected ?? Math.max(0, disagreementIndex);
    const row = rows[rowIndex] ?? {};
    const explanations = {
      first: await engine.explain(trees.first, row),
      second: await engine.explain(trees.second, row),
    };
    const audit = await auditPair(engine, pool, { decision: trees.second, outcome: trees.first });
    return { trees, rows, decisions, audit, selection: { rowIndex, row, explanations } };
  },

  drawFigure({ view, isRevealed, setState }) {
    const { rows, decisions, audit, selection } = view;
    const applicants = rows.map((row, rowIndex) => ({
      rowIndex,
      row,
      group: row.gender === 'woman' ? (1 as const) : (0 as const),
    }));
    const createSelectAction = (rowIndex: number, { gender, age }: Row) => ({
      label: messages.applicant({
        rowNumber: rowIndex + 1,
        gender: formatCell(gender),
        age: formatCell(age),
      }),
      isSelected: rowIndex === selection.rowIndex,
      onSelect: () => setState({ selected: rowIndex }),
    });
    const boxes = BOXES.map(({ cell, first, second }) => ({
      heading: messages.boxes[cell],
      counts: formatGenderCounts(audit, cell),
      people: applicants
        .filter(
          ({ rowIndex }) => decisions.first[rowIndex] === first && decisions.second[rowIndex] === second,
        )
        .map(({ rowIndex, row, group }) => ({
          group,
          selection: first === second ? undefined : createSelectAction(rowIndex, row),
        })),
    }));
    const undecidedBox = {
      heading: messages.undecided,
      counts: messages.genderCounts({ womanCount: audit.focus.rows, manCount: audit.reference.rows }),
      people: applicants,
    };
    return {
      title: messages.title,
      source: hiring.messages.source,
      ...stackDrawings(
        drawBoxes(
          isRevealed ? boxes : [undecidedBox],
          [commonMessages.pairs.gender.reference, commonMessages.pairs.gender.focus],
          [messages.decisionColumn, messages.applicantsColumn],
        ),
        isRevealed && drawRowCard(hiring, selection.row),
        isRevealed && createDecoration(renderExplanations(view)),
      ),
    };
  },
};
