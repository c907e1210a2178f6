import type { GroupRates } from '../../engine/api.ts';
import { drawBars } from '../../figures/bars.ts';
import { stackDrawings } from '../../figures/compose.ts';
import { drawGaps } from '../../figures/gaps.ts';
import { formatOutOf, formatPercent } from '../../figures/rate-format.ts';
import { drawRates } from '../../figures/rates.ts';
import { drawTreeExplorer } from '../../figures/tree/explorer.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import type { Scene } from '../../framework/lab.ts';
import {
  auditPair,
  createGapRow,
  createYesOutcome,
  listPairRates,
  type PairAudit,
} from '../../framework/pairs.ts';
import { formatColumnInSentence, formatColumnName } from '../../scenes/cases/display-names.ts';
import { CASE_MESSAGES, type Dataset, evaluateTree, loadDataset, type TreeTrial } from './data.ts';
import datasetMessages from './messages/datasets.gen.ts';
import storyMessages from './messages/story.gen.ts';
import type { State } from './state.ts';

const messages = storyMessages.figures;

export type RecordsView = Record<State['record'], PairAudit>;

export const recordsScene: Scene<State, RecordsView> = {
  async computeView(engine, state) {
    const { train } = await loadDataset(engine, state);
    const auditColumn = (column: string) =>
      auditPair(engine.engine, train, { decision: createYesOutcome(column) });
    return { approved: await auditColumn('approved'), would_repay: await auditColumn('would_repay') };
  },
  drawFigure({ state, view, width, isRevealed }) {
    const audit = view[state.record];
    const answers = state.record === 'approved' ? CASE_MESSAGES.invented : messages.repayment;
    return {
      title: messages.records[state.record]({ rowCount: audit.overall.rows }),
      source: CASE_MESSAGES.invented.source,
      ...stackDrawings(
        drawRates({ groups: listPairRates(audit), gap: audit.gap, answers, width }),
        isRevealed &&
          drawGaps(
            [
              createGapRow(messages.repayment.yes, view.would_repay, state.record === 'would_repay'),
              createGapRow(CASE_MESSAGES.invented.yes, view.approved, state.record === 'approved'),
            ],
            width,
          ),
      ),
    };
  },
};

export interface TreesView {
  dataset: Dataset;
  labelAudit: PairAudit;
  /** Trained with the gender column. */
  awareTree: TreeTrial;
  /** Trained without the gender column. */
  blindTree: TreeTrial;
  /** The tree that `isGenderDeleted` selects. */
  selectedTree: TreeTrial;
}

async function computeTrees(engine: CachedEngine, state: State): Promise<TreesView> {
  const dataset = await loadDataset(engine, state);
  const awareTree = await evaluateTree(engine, dataset, state.depth, true);
  const blindTree = await evaluateTree(engine, dataset, state.depth, false);
  const labelAudit = await auditPair(
    engine.engine,
    dataset.train,
    { decision: dataset.label },
    dataset.gender,
  );
  return {
    dataset,
    labelAudit,
    awareTree,
    blindTree,
    selectedTree: state.isGenderDeleted ? blindTree : awareTree,
  };
}

export const treeScene: Scene<State, TreesView> = {
  computeView: computeTrees,
  drawFigure({ state, view: { dataset, selectedTree }, width, setState }) {
    const { tree, blindTree, blindTreeTitle } = datasetMessages[state.dataset];
    return {
      title: (state.isGenderDeleted ? blindTreeTitle : messages.treeTitle)({ rowCount: dataset.train.rows }),
      source: CASE_MESSAGES[state.dataset].source,
      ...stackDrawings(
        state.isGenderDeleted && drawGaps([createGapRow(blindTree, selectedTree.audit, true)], width),
        drawTreeExplorer(
          {
            model: selectedTree.model,
            labels: {
              ...tree,
              formatRowCount: (rowCount) => messages.rowCount({ rowCount }),
              getFeatureName: formatColumnName,
            },
            width,
            isHighlighted: (node) => node.feature === dataset.gender.column,
          },
          state.viewpoint,
          (viewpoint) => setState({ viewpoint }),
        ),
      ),
    };
  },
};

/** The selected tree's decisions. `includesBlindTree` adds the tree without gender to the gaps below them. */
const createDecisionsScene = (includesBlindTree: boolean): Scene<State, TreesView> => ({
  computeView: computeTrees,
  drawFigure({ state, view, width, isRevealed }) {
    const names = datasetMessages[state.dataset];
    const { audit } = view.selectedTree;
    const createGapRows = (key: 'awareTree' | 'blindTree') => {
      const isSelected = view[key] === view.selectedTree;
      return isRevealed || !isSelected ? [createGapRow(names[key], view[key].audit, isSelected)] : [];
    };
    return {
      title: names[state.isGenderDeleted ? 'blindDecisionsTitle' : 'awareDecisionsTitle']({
        rowCount: view.dataset.test.rows,
      }),
      source: CASE_MESSAGES[state.dataset].source,
      ...stackDrawings(
        drawRates({
          groups: listPairRates(audit),
          gap: audit.gap,
          answers: CASE_MESSAGES[state.dataset],
          width,
          isHidden: !isRevealed,
        }),
        drawGaps(
          [
            createGapRow(names.labels, view.labelAudit),
            ...createGapRows('awareTree'),
            ...(includesBlindTree ? createGapRows('blindTree') : []),
          ],
          width,
        ),
      ),
    };
  },
});

export const awareDecisionsScene = createDecisionsScene(false);
export const blindDecisionsScene = createDecisionsScene(true);

export const freePlayScene: Scene<State, TreesView> = {
  computeView: computeTrees,
  drawFigure: (context) =>
    (context.state.picture === 'tree' ? treeScene : blindDecisionsScene).drawFigure(context),
};

export interface ProxyView {
  /** The share of women for each value of the proxy column. Job titles are in descending order of that share. */
  womenShares: GroupRates[];
  /** The approval rate of `blindTree` for the same values, in the same order. */
  approvalRates: (GroupRates | undefined)[];
  blindTree: TreeTrial;
}

export const proxyScene: Scene<State, ProxyView> = {
  async computeView(engine, state) {
    const dataset = await loadDataset(engine, state);
    const blindTree = await evaluateTree(engine, dataset, state.depth, false);
    const groups = [state.clue];
    const genderAudit = await engine.engine.audit(dataset.test, {
      groups,
      decision: { column: 'gender', positive: 'woman' },
    });
    const approvalAudit = await engine.engine.audit(dataset.test, { groups, decision: blindTree.model });
    const womenShares = genderAudit.groups;
    if (state.clue === 'job_title')
      womenShares.sort(
        (first, second) => (second.selectionRate.value ?? 0) - (first.selectionRate.value ?? 0),
      );
    return {
      womenShares,
      approvalRates: womenShares.map(({ values }) =>
        approvalAudit.groups.find((group) => group.values[0] === values[0]),
      ),
      blindTree,
    };
  },
  drawFigure({ state: { clue: column }, view }) {
    const formatValue = (value: string | number) =>
      column === 'career_gap' ? messages.careerGap({ years: Number(value) }) : String(value);
    const drawShares = (heading: string, groups: (GroupRates | undefined)[], tone: 'group' | 'yes') =>
      drawBars({
        heading,
        head: [formatColumnName(column), heading],
        tone,
        bars: groups
          .filter((group) => group !== undefined)
          .map(({ values, selectionRate }) => ({
            label: formatValue(values[0] ?? ''),
            length: selectionRate.value ?? 0,
            value: formatPercent(selectionRate.value),
            note: formatOutOf(selectionRate.count, selectionRate.total),
          })),
      });
    return {
      title: messages.proxyTitle({ column: formatColumnInSentence(column) }),
      source: CASE_MESSAGES.invented.source,
      ...stackDrawings(
        drawShares(messages.shareOfWomen, view.womenShares, 'group'),
        drawShares(messages.shareApproved, view.approvalRates, 'yes'),
      ),
    };
  },
};
