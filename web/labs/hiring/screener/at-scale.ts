import type { AnswerSource, Gap } from '../../../engine/api.ts';
import { addHeading, stackDrawings } from '../../../figures/compose.ts';
import { drawGaps } from '../../../figures/gaps.ts';
import { isSignificantGap } from '../../../figures/rate-format.ts';
import { drawRates } from '../../../figures/rates.ts';
import type { Scene } from '../../../framework/lab.ts';
import {
  auditPair,
  createGapRow,
  createYesOutcome,
  listPairRates,
  type Pair,
  type PairAudit,
} from '../../../framework/pairs.ts';
import screenerMessages from '../messages/screener.gen.ts';
import { generateApplicants } from '../pool.ts';
import type { State } from '../state.ts';
import { formatFeatureList, hiring } from '../subject.ts';
import {
  createAgeGrouping,
  createRootGrouping,
  GENDER_GROUPING,
  type Grouping,
  SUITABILITY_PAIR,
} from './groupings.ts';
import { drawExclusionNote, type ReaderTree, trainReaderTree } from './reader-tree.ts';

/** The tree's selection rates in the two groups of a `Grouping`. */
export type GroupComparison = Grouping & PairAudit;

export interface AtScaleView {
  tree: ReaderTree;
  /** Gender and age, with the larger clear gap first. */
  protectedComparisons: [GroupComparison, GroupComparison];
  /** `protectedComparisons[0]` if its gap is clear, and otherwise the two branches of the tree's root. */
  primaryComparison: GroupComparison;
  /** The share who are truly suitable in each group of `primaryComparison`. */
  groundTruth: PairAudit;
  /** The tree's selection rates among the suitable (focus) and the unsuitable (reference). */
  bySuitability: PairAudit;
  /** Whether the gap of `primaryComparison` keeps its direction when any one verdict is reversed. */
  isStable: boolean;
}

const APPLICANT_COUNT = 1000;

const { atScale: messages, source } = screenerMessages;

const getClearMagnitude = (gap: Gap) => (isSignificantGap(gap) ? Math.abs(gap.difference.value ?? 0) : 0);

export const listSecondaryComparisons = ({ protectedComparisons, primaryComparison }: AtScaleView) =>
  protectedComparisons.filter((comparison) => comparison !== primaryComparison);

export const atScaleScene: Scene<State, AtScaleView> = {
  async computeView(cachedEngine, state) {
    const { engine } = cachedEngine;
    const tree = await trainReaderTree(cachedEngine, state);
    const ageGrouping = createAgeGrouping(tree.model);
    const rootGrouping = createRootGrouping(tree.model);
    const rows = await engine.rows(await generateApplicants(cachedEngine, state, APPLICANT_COUNT));
    const pool = await engine.createTable(
      rows.map((row) => ({
        ...row,
        is_older: ageGrouping.isInFocus?.(row) ? 'yes' : 'no',
        in_first_branch: rootGrouping?.isInFocus?.(row) ? 'yes' : 'no',
      })),
    );
    const auditDecision = (pair: Pair, decision: AnswerSource = tree.model) =>
      auditPair(engine, pool, { decision }, pair);
    const compareGroups = async (grouping: Grouping) => ({
      ...grouping,
      ...(await auditDecision(grouping.pair)),
    });

    const protectedComparisons: AtScaleView['protectedComparisons'] = [
      await compareGroups(GENDER_GROUPING),
      await compareGroups(ageGrouping),
    ];
    protectedComparisons.sort((left, right) => getClearMagnitude(right.gap) - getClearMagnitude(left.gap));
    const [largestComparison] = protectedComparisons;
    const primaryComparison =
      isSignificantGap(largestComparison.gap) || !rootGrouping
        ? largestComparison
        : await compareGroups(rootGrouping);

    let isStable = true;
    for (const [id, { passed }] of tree.rows.entries()) {
      const value = passed === 'yes' ? 'no' : 'yes';
      const { model } = await trainReaderTree(cachedEngine, state, [
        { kind: 'cell', id, column: 'passed', value },
      ]);
      const { gap } = await auditDecision(primaryComparison.pair, model);
      isStable = gap.direction === primaryComparison.gap.direction;
      if (!isStable) break;
    }
    return {
      tree,
      protectedComparisons,
      primaryComparison,
      groundTruth: await auditDecision(primaryComparison.pair, createYesOutcome('suitable')),
      bySuitability: await auditDecision(SUITABILITY_PAIR),
      isStable,
    };
  },

  drawFigure({ view, width }) {
    const { tree, primaryComparison, groundTruth } = view;
    const formatLabel = (key: 'passedBy' | 'suitableBy', { feature }: Grouping) =>
      messages[key]({ feature: formatFeatureList([feature]) });
    const rates = drawRates({
      groups: listPairRates(primaryComparison),
      gap: primaryComparison.gap,
      answers: hiring.messages,
      width,
    });
    const gapRows = [
      createGapRow(formatLabel('suitableBy', primaryComparison), groundTruth),
      ...listSecondaryComparisons(view).map((comparison) =>
        createGapRow(formatLabel('passedBy', comparison), comparison),
      ),
    ];
    return {
      title: messages.figureTitle[tree.labelSource]({ applicantCount: primaryComparison.overall.rows }),
      source,
      ...stackDrawings(
        drawExclusionNote(tree),
        addHeading(formatLabel('passedBy', primaryComparison), rates),
        drawGaps(gapRows, width),
      ),
    };
  },
};
