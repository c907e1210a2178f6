import { html } from 'lit';
import { drawBars } from '../../figures/bars.ts';
import { stackDrawings } from '../../figures/compose.ts';
import { formatPoints } from '../../figures/rate-format.ts';
import { drawRates } from '../../figures/rates.ts';
import type { Scene } from '../../framework/lab.ts';
import { auditPair, createYesOutcome, listPairRates, type PairAudit } from '../../framework/pairs.ts';
import { drawAdmissionChart, drawAdmissionGaps } from './admission-chart.ts';
import { drawCheck, drawChecks } from './check-charts.ts';
import { auditCollege, type CollegeView, GROUP_PAIR, generateApplicants, isolateCause } from './college.ts';
import collegeMessages from './messages/college.gen.ts';
import pipelineMessages from './messages/pipeline.gen.ts';
import messages from './messages/story.gen.ts';
import { drawPipelineDiagram } from './pipeline-diagram.ts';
import { BIASES, type Bias, getPresetStrength, type State } from './state.ts';

const { source } = collegeMessages;

export const labelFaultScene: Scene<State, PairAudit> = {
  async computeView(cachedEngine, state) {
    const table = await generateApplicants(cachedEngine, {
      ...isolateCause(state, 'labels'),
      labelFault: state.meaning,
    });
    return auditPair(
      cachedEngine.engine,
      table,
      { decision: createYesOutcome('recorded'), outcome: createYesOutcome('finishes') },
      GROUP_PAIR,
    );
  },
  drawFigure: ({ view, width }) => ({
    title: messages.meanings.figureTitle,
    source,
    ...drawRates({
      groups: listPairRates(view, 'truePositiveRate'),
      gap: view.gaps.truePositiveRate,
      answers: messages.meanings.records,
      width,
    }),
  }),
};

/** The stage of `bias`, its check and its effect. The actual gap is hidden before the guess. */
export const createPipelineScene = (bias?: Bias): Scene<State, CollegeView> => ({
  computeView: auditCollege,
  drawFigure: ({ state, view, width, isRevealed }) => ({
    title: pipelineMessages.title,
    source,
    ...stackDrawings(
      drawPipelineDiagram(bias, state.labelFault),
      bias && drawCheck(view, bias, true),
      drawAdmissionChart(view, width, isRevealed),
    ),
  }),
});

export const allChecksScene: Scene<State, CollegeView> = {
  computeView: auditCollege,
  drawFigure: ({ view, width }) => ({
    title: pipelineMessages.checks.title,
    source,
    ...stackDrawings(drawChecks(view), drawAdmissionGaps(view, width, true)),
  }),
};

export type SummaryView = { bias: Bias; college: CollegeView }[];

const MAX_BAR_GAP = 0.5;

function createGapBar(label: string, { gaps }: PairAudit, isCurrent = false) {
  const { difference, direction } = gaps.truePositiveRate;
  const isFocusLower = direction === 'lower';
  return {
    label,
    length: isFocusLower ? -(difference.value ?? 0) / MAX_BAR_GAP : 0,
    value: isFocusLower ? formatPoints(difference.value) : messages.summary.figure.unclear,
    isCurrent,
  };
}

export const summaryScene: Scene<State, SummaryView> = {
  async computeView(cachedEngine, state) {
    const view: SummaryView = [];
    for (const bias of BIASES)
      view.push({
        bias,
        college: await auditCollege(cachedEngine, isolateCause(state, bias, getPresetStrength(bias))),
      });
    return view;
  },
  drawFigure({ view }) {
    const labels = messages.summary.figure;
    const drawing = stackDrawings(
      ...view.map(({ bias, college }) =>
        drawBars({
          heading: collegeMessages.causes[bias],
          head: [collegeMessages.causes[bias], labels.gap],
          tone: 'group',
          bars: [
            createGapBar(labels.recorded, college.recordedAudit),
            createGapBar(labels.actual, college.actualAudit, college.isGapHidden),
          ],
        }),
      ),
    );
    return {
      title: labels.title,
      source,
      ...drawing,
      picture: html`<div class="bias-summary">${drawing.picture}</div>`,
    };
  },
};
