// Selects the messages of the story and of free play, and computes their arguments.
import { html } from 'lit';
import { getNode } from '../../engine/tree-paths.ts';
import {
  formatPercent,
  formatPoints,
  formatPointValue,
  isSignificantGap,
} from '../../figures/rate-format.ts';
import type { StepContext, StepText } from '../../framework/lab.ts';
import type { PairAudit } from '../../framework/pairs.ts';
import { commonMessages } from '../../framework/text.ts';
import { formatList, formatPercentValue } from '../../i18n/formatters.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { formatColumnInSentence, formatColumnName } from '../../scenes/cases/display-names.ts';
import { listUsedFeatures } from '../../scenes/trees/training.ts';
import type { TreeTrial } from './data.ts';
import datasetMessages from './messages/datasets.gen.ts';
import messages from './messages/story.gen.ts';
import type { ProxyView, RecordsView, TreesView } from './scenes.ts';
import type { State } from './state.ts';

/** A column is a proxy if the share of women differs by more than this between its values. */
const MIN_PROXY_SPREAD = 0.2;
const MAX_LISTED_COLUMNS = 3;

const formatGapSize = (audit: PairAudit) => formatPoints(audit.gap.difference.value);
const formatAccuracy = ({ audit }: TreeTrial) => formatPercent(audit.overall.accuracy.value);

/** Undefined unless the audited model makes the same decision for every row. */
const describeConstantModel = ({
  overall: {
    selectionRate: { value },
  },
}: PairAudit) =>
  value === 0 || value === 1 ? messages.constantModel({ isPositive: value === 1 }) : undefined;

const describeBlindGap = ({ blindTree, awareTree }: TreesView) =>
  messages.blindGap({ gap: commonMessages.gap(blindTree.audit), awareGap: formatGapSize(awareTree.audit) });

function renderGapMaths({ names, focus, reference, gap: { difference } }: PairAudit) {
  const formatRate = (group: string, { selectionRate: { count, total, value } }: PairAudit['focus']) =>
    messages.maths.rate({ group, count, total, rate: formatPercentValue((value ?? 0) * 100, 1) });
  return html`<p class="formula">${formatRate(names.focus, focus)}<br />${formatRate(names.reference, reference)}</p>
    <p class="formula">${messages.maths.gap({ gap: formatPointValue(difference.value) })}</p>
    <p>${messages.maths.interval({ low: formatPointValue(difference.low), high: formatPointValue(difference.high) })}</p>`;
}

const renderTreeGapMaths = ({ view }: StepContext<State, TreesView>) =>
  renderGapMaths(view.selectedTree.audit);

export const recordsText: StepText<State, RecordsView> = {
  ...messages.past,
  intro: ({ view: { approved } }) =>
    messages.past.intro({
      menRate: formatPercent(approved.reference.selectionRate.value),
      womenRate: formatPercent(approved.focus.selectionRate.value),
    }),
  explainView: ({ view }) =>
    joinSentences(
      messages.past.explanation.repayment({
        gap: commonMessages.gap(view.would_repay),
        isSignificant: isSignificantGap(view.would_repay.gap),
      }),
      messages.past.explanation.approvals({ gap: commonMessages.gap(view.approved) }),
    ),
  explainMaths: ({ state, view }) => renderGapMaths(view[state.record]),
};

export const trainingText: StepText<State, TreesView> = {
  ...messages.train,
  explainView({ view: { selectedTree } }) {
    const { explanation } = messages.train;
    const { model } = selectedTree;
    const rootFeature = getNode(model, 0).feature ?? '';
    return joinSentences(
      rootFeature === 'credit_score'
        ? explanation.creditScoreRoot
        : explanation.root({ column: formatColumnInSentence(rootFeature) }),
      explanation.genderSplits({
        splitCount: model.nodes.filter((node) => node.feature === 'gender').length,
      }),
      explanation.accuracy({ accuracy: formatAccuracy(selectedTree) }),
    );
  },
};

export const awareDecisionsText: StepText<State, TreesView> = {
  ...messages.copied,
  explainView: ({ view }) =>
    messages.copied.explanation({
      gap: commonMessages.gap(view.awareTree.audit),
      labelGap: formatGapSize(view.labelAudit),
    }),
  explainMaths: renderTreeGapMaths,
};

export const blindDecisionsText: StepText<State, TreesView> = {
  ...messages.delete,
  explainView: ({ view }) => joinSentences(describeBlindGap(view), messages.delete.explanation),
  explainMaths: renderTreeGapMaths,
};

export const proxiesText: StepText<State, ProxyView> = {
  ...messages.proxies,
  explainView({ state: { clue: column }, view }) {
    const { explanation } = messages.proxies;
    const shares = view.womenShares.map((group) => group.selectionRate.value ?? 0);
    const [minShare, maxShare] = [Math.min(...shares), Math.max(...shares)];
    const proxyVerdict = listUsedFeatures(view.blindTree.model).includes(column)
      ? explanation.usedProxy
      : explanation.unusedProxy;
    return joinSentences(
      explanation.range({
        column: formatColumnInSentence(column),
        minShare: formatPercent(minShare),
        maxShare: formatPercent(maxShare),
      }),
      maxShare - minShare > MIN_PROXY_SPREAD ? proxyVerdict : explanation.noProxy,
    );
  },
};

export const causeText: StepText<State, TreesView> = {
  ...messages.cause,
  explainView: ({ state, view }) =>
    joinSentences(
      messages.cause.explanation.gaps({
        labelGap: commonMessages.gap(view.labelAudit),
        treeGap: commonMessages.gap(view.blindTree.audit),
      }),
      messages.cause.explanation.officers[state.officers],
    ),
  explainMaths: renderTreeGapMaths,
};

export const censusText: StepText<State, TreesView> = {
  ...messages.census,
  explainView: ({ view }) =>
    joinSentences(
      describeBlindGap(view),
      listUsedFeatures(view.blindTree.model).includes('relationship') &&
        messages.census.explanation.relationship,
      messages.census.explanation.conclusion,
    ),
  explainMaths: renderTreeGapMaths,
};

export const deepTreeText: StepText<State, TreesView> = {
  ...messages.bigTree,
  explainView({ view: { selectedTree } }) {
    const { explanation } = messages.bigTree;
    const { model, audit } = selectedTree;
    const features = listUsedFeatures(model);
    return joinSentences(
      features.length > MAX_LISTED_COLUMNS
        ? explanation.manyColumns({ leafCount: model.leaves, columnCount: features.length })
        : explanation.fewColumns({
            leafCount: model.leaves,
            columns: formatList(features.map(formatColumnName)),
          }),
      describeConstantModel(audit) ?? explanation.gap({ gap: commonMessages.gap(audit) }),
      explanation.conclusion,
    );
  },
};

export const playText: StepText<State, TreesView> = {
  title: commonMessages.freePlay,
  intro: messages.play.intro,
  explainView: ({ state, view: { selectedTree } }) =>
    joinSentences(
      describeConstantModel(selectedTree.audit) ??
        messages.play.explanation({ gap: commonMessages.gap(selectedTree.audit) }),
      datasetMessages[state.dataset].accuracy({ accuracy: formatAccuracy(selectedTree) }),
    ),
  explainMaths: renderTreeGapMaths,
};
