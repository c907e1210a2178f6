import { html } from 'lit';
import type { BlockCounts, PolicingReport } from '../../../engine/api.ts';
import { formatOutOf, formatPercent } from '../../../figures/rate-format.ts';
import type { StepContext, StepText } from '../../../framework/lab.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { arePatrolsConcentrated, type CityDay, findMaxIndex, getBlockCount } from '../city-run.ts';
import { formatPreciseShare, formatRatio, formatShare } from '../format.ts';
import policyNames from '../messages/policies.gen.ts';
import messages from '../messages/story.gen.ts';
import { getNeighbourhoodName, NEIGHBOURHOOD_NAMES } from '../neighbourhoods.ts';
import type { ManualDispatchView } from '../scenes/manual-dispatch.ts';
import type { RunsByPolicy } from '../scenes/policies.ts';
import type { ReplicatesView } from '../scenes/replicates.ts';
import type { TwinsView } from '../scenes/twins.ts';
import type { State } from '../state.ts';
import { describeExposure, explainHistoryDay, renderExposureMaths } from './exposure.ts';

export const manualDispatchText: StepText<State, ManualDispatchView> = {
  title: messages.chief.title,
  intro: ({ state }) => messages.chief.intro({ patrolCount: state.patrols }),
  explainView({ state: { orders }, view: { report, remainingWeeks } }) {
    const { records, crimes } = report;
    const lastOrder = orders.at(-1);
    if (lastOrder === undefined) return messages.chief.explanation.notStarted;
    if (remainingWeeks > 0) {
      return messages.chief.explanation.inProgress({
        neighbourhood: getNeighbourhoodName(lastOrder),
        recordCount: records.byNeighbourhood[lastOrder] ?? 0,
        weekCount: remainingWeeks,
      });
    }
    const maxIndex = findMaxIndex(records.byNeighbourhood);
    const formatNeighbourhoodShare = ({ byNeighbourhood, total }: BlockCounts) =>
      formatPercent((byNeighbourhood[maxIndex] ?? 0) / total);
    return messages.chief.explanation.finished({
      neighbourhood: getNeighbourhoodName(maxIndex),
      recordShare: formatNeighbourhoodShare(records),
      crimeShare: formatNeighbourhoodShare(crimes),
      neighbourhoodCount: NEIGHBOURHOOD_NAMES.length,
    });
  },
};

export const cityText: StepText<State, CityDay> = {
  ...messages.city,
  intro: ({ state: { historyBias } }) => messages.city.intro({ historyBias }),
  explainView: ({ view: { report } }) =>
    messages.city.explanation({
      residentShare: formatShare(report.residents.shareInBArea),
      crimeShare: formatShare(report.crimes.shareInBArea),
      recordShare: formatShare(report.records.shareInBArea),
    }),
};

export const forecastText: StepText<State, CityDay> = {
  ...messages.forecast,
  intro: ({ state }) => messages.forecast.intro({ patrolCount: state.patrols }),
  explainView: ({ view }) =>
    explainHistoryDay(view) ??
    messages.forecast.explanation({
      exposure: describeExposure(view.report),
      historyRatio: formatRatio(view.historyReport.exposureRatio),
    }),
  explainMaths: renderExposureMaths,
};

export const unbiasedHistoryText: StepText<State, TwinsView> = {
  ...messages.even,
  explainView: ({ state, view: { first, twin } }) =>
    explainHistoryDay(first) ??
    joinSentences(
      messages.even.explanation.coverage[state.twin]({
        isStuck:
          arePatrolsConcentrated(twin.report, state) && arePatrolsConcentrated(twin.finalReport, state),
        blocks: formatOutOf(twin.report.cellsPatrolled, getBlockCount(twin.city)),
      }),
      messages.even.explanation.comparison({
        exposure: describeExposure(first.report),
        twinRatio: formatRatio(twin.report.exposureRatio),
      }),
    ),
  explainMaths: ({ state, view }) => renderExposureMaths({ state, view: view.first }),
};

const formatPatrolledShare = ({ state, view }: StepContext<State, CityDay>) =>
  formatPercent(state.patrols / getBlockCount(view.city));

const formatErrors = ({ errorOnRecords, errorOnCrimes }: PolicingReport) => ({
  errorOnRecords: formatShare(errorOnRecords),
  errorOnCrimes: formatShare(errorOnCrimes),
});

export const evaluationText: StepText<State, CityDay> = {
  ...messages.accurate,
  intro: (context) =>
    messages.accurate.intro({
      blockShare: formatPatrolledShare(context),
      recordShare: formatShare(context.view.report.records.shareUnderPatrol),
    }),
  explainView: (context) =>
    messages.accurate.explanation({
      blockShare: formatPatrolledShare(context),
      crimeShare: formatShare(context.view.report.crimes.shareUnderPatrol),
      ...formatErrors(context.view.report),
    }),
  explainMaths: ({ view }) => html`<p>
      ${messages.accurate.maths.method}
    </p>
    <p class="formula">${messages.accurate.maths.formula(formatErrors(view.report))}</p>`,
};

export const policiesText: StepText<State, RunsByPolicy> = {
  ...messages.policies,
  guess: {
    question: messages.policies.question,
    options: { explore: policyNames.explore, survey: policyNames.survey, reports: policyNames.reports },
  },
  explainView({ state: { policy }, view }) {
    const { finalReport } = view[policy];
    return joinSentences(
      messages.policies.explanation.exposure({
        policy: policyNames[policy],
        exposure: describeExposure(finalReport),
      }),
      messages.policies.explanation.leaning[finalReport.leaning],
      messages.policies.explanation.found({
        isBaseline: policy === 'records',
        foundShare: formatPreciseShare(finalReport.foundShare),
        baselineShare: formatPreciseShare(view.records.finalReport.foundShare),
      }),
    );
  },
};

export const replicatesText: StepText<State, ReplicatesView> = {
  ...messages.luck,
  explainView: ({ view }) =>
    messages.luck.explanation[view.biased.isDone ? 'finished' : 'inProgress']({
      biasedCities: formatOutOf(view.biased.aboveOne, view.biased.ratios.length),
      biasedRatio: formatRatio(view.biased.median),
      evenCities: formatOutOf(view.even.aboveOne, view.even.ratios.length),
      evenRatio: formatRatio(view.even.median),
    }),
};
