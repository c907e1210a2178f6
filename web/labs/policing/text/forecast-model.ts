import { html } from 'lit';
import type { BlockCounts, BlockReport } from '../../../engine/api.ts';
import { formatPercent } from '../../../figures/rate-format.ts';
import type { StepContext, StepText } from '../../../framework/lab.ts';
import { formatDecimal } from '../../../i18n/formatters.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { type CityDay, getBlockCount } from '../city-run.ts';
import { formatForecastTerms, formatRate, formatRatio, formatShare } from '../format.ts';
import messages from '../messages/inside.gen.ts';
import type { BlockView } from '../scenes/block.ts';
import { type State, WINDOW_DAYS } from '../state.ts';
import { describeExposure, explainHistoryDay, renderExposureMaths } from './exposure.ts';

/** With a fitted `offspring` up to this value, the triggered rate is not visible in the chart. */
export const MIN_VISIBLE_OFFSPRING = 0.1;

function renderBlockMaths({ state, view }: StepContext<State, BlockView>) {
  const { model, formula, fit } = messages.blockMaths;
  const { offspring, decay } = view.block;
  return html`<p>
      ${model}
    </p>
    <p class="formula">${formula(formatForecastTerms(view.block))}</p>
    <p>${fit({ offspring: formatRate(offspring), decay: formatDecimal(decay), dayCount: state.memory })}</p>`;
}

export const historyText: StepText<State, CityDay> = {
  title: messages.history.title,
  intro: ({ state }) =>
    messages.history.intro({
      reportChance: formatPercent(state.reportChance),
      discoveryChance: formatPercent(state.discoveryChance),
    }),
  explainView: ({ view: { report } }) =>
    messages.history.explanation({
      dayCount: WINDOW_DAYS,
      crimeShare: formatShare(report.crimes.shareInBArea),
      recordShare: formatShare(report.records.shareInBArea),
    }),
};

export const blockText: StepText<State, BlockView> = {
  ...messages.block,
  explainView({ view }) {
    const { crimes, records, patrolDays } = view.report;
    const getCountInBlock = ({ byBlock }: BlockCounts) => byBlock[view.block.block] ?? 0;
    const formatMean = ({ total }: BlockCounts) => formatDecimal(total / getBlockCount(view.city), 0);
    return messages.block.explanation({
      dayCount: WINDOW_DAYS,
      crimeCount: getCountInBlock(crimes),
      recordCount: getCountInBlock(records),
      patrolDayCount: getCountInBlock(patrolDays),
      meanCrimes: formatMean(crimes),
      meanRecords: formatMean(records),
    });
  },
  explainMaths: renderBlockMaths,
};

function describeTriggeredRate({ offspring, records }: BlockReport): string {
  const { visible, noRecords, negligible } = messages.bumps.explanation;
  if (offspring <= MIN_VISIBLE_OFFSPRING) return negligible;
  return records.some((recordCount) => recordCount > 0) ? visible : noRecords;
}

export const contagionText: StepText<State, BlockView> = {
  ...messages.bumps,
  intro: ({ state }) => messages.bumps.intro({ contagion: formatPercent(state.contagion) }),
  explainView: ({ view }) =>
    joinSentences(
      messages.bumps.explanation.estimate({
        triggeredShare: formatPercent(view.block.offspring < 0.005 ? 0 : view.block.offspring),
      }),
      describeTriggeredRate(view.block),
      messages.bumps.explanation.coverage({ dayCount: WINDOW_DAYS, blockCount: view.report.cellsPatrolled }),
    ),
  explainMaths: renderBlockMaths,
};

export const lowCrimeText: StepText<State, CityDay> = {
  ...messages.quiet,
  explainView: ({ state, view }) =>
    explainHistoryDay(view) ??
    joinSentences(
      messages.quiet.explanation.exposure[state.pace]({
        exposure: describeExposure(view.report),
        historyRatio: formatRatio(view.historyReport.exposureRatio),
      }),
      view.report.day >= WINDOW_DAYS && messages.quiet.explanation.trend[view.report.trend],
      messages.quiet.explanation.conclusion,
    ),
  explainMaths: renderExposureMaths,
};

export const studyText: StepText<State, CityDay> = {
  ...messages.oakland,
  explainView: ({ view: { historyReport, report } }) =>
    messages.oakland.explanation({
      crimeShare: formatShare(historyReport.crimes.shareInBArea),
      patrolShare: formatShare(report.patrolDays.shareInBArea),
    }),
};
