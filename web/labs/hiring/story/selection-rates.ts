import { stackDrawings } from '../../../figures/compose.ts';
import { drawGaps } from '../../../figures/gaps.ts';
import { drawRates } from '../../../figures/rates.ts';
import type { Scene } from '../../../framework/lab.ts';
import {
  auditPair,
  createGapRow,
  createYesOutcome,
  listPairRates,
  type PairAudit,
} from '../../../framework/pairs.ts';
import storyMessages from '../messages/story.gen.ts';
import subjectMessages from '../messages/subject.gen.ts';
import { generateApplicants, trainBothTrees } from '../pool.ts';
import type { State } from '../state.ts';
import { hiring, type PerTree } from '../subject.ts';

interface SelectionRatesView extends PerTree<PairAudit> {
  groundTruth: PairAudit;
}

const messages = storyMessages.selectionRates;

/** Both trees' selection rates by gender, on 5,000 new applicants. */
export const selectionRatesScene: Scene<State, SelectionRatesView> = {
  async computeView(engine, state) {
    const trees = await trainBothTrees(engine, state);
    const pool = await generateApplicants(engine, state, 5000);
    return {
      first: await auditPair(engine.engine, pool, { decision: trees.first }),
      second: await auditPair(engine.engine, pool, { decision: trees.second }),
      groundTruth: await auditPair(engine.engine, pool, { decision: createYesOutcome('suitable') }),
    };
  },

  drawFigure: ({ view, width, isRevealed }) => ({
    title: messages.title({ applicantCount: view.second.overall.rows }),
    source: messages.source,
    ...stackDrawings(
      drawRates({
        groups: listPairRates(view.second),
        gap: view.second.gap,
        answers: hiring.messages,
        width,
        isHidden: !isRevealed,
      }),
      drawGaps(
        [
          createGapRow(subjectMessages.groundTruth, view.groundTruth),
          createGapRow(messages.first, view.first),
          ...(isRevealed ? [createGapRow(messages.second, view.second, true)] : []),
        ],
        width,
      ),
    ),
  }),
};
