import type { PolicingReport, Policy } from '../../../engine/api.ts';
import { formatPercent } from '../../../figures/rate-format.ts';
import type { StepText } from '../../../framework/lab.ts';
import { joinSentences, type Text } from '../../../i18n/rich-text.ts';
import type { CityDay } from '../city-run.ts';
import { formatPreciseShare, formatRatio } from '../format.ts';
import messages from '../messages/fixes.gen.ts';
import type { TwinsView } from '../scenes/twins.ts';
import type { State } from '../state.ts';
import { describeExposure, explainHistoryDay, renderExposureMaths } from './exposure.ts';

/** The policies whose forecast is fitted to unweighted patrol discoveries. */
const FEEDBACK_POLICIES: Policy[] = ['records', 'explore', 'survey'];

function explainNewPolicy(policy: Policy, { leaning }: PolicingReport): Text {
  const { stillLooping, even, uneven } = messages.change.explanation;
  if (FEEDBACK_POLICIES.includes(policy)) return stillLooping;
  return leaning === 'even' ? even : uneven;
}

export const policyChangeText: StepText<State, CityDay> = {
  ...messages.change,
  intro: ({ state: { changeDay, randomShare } }) =>
    messages.change.intro({ changeDay, randomShare: formatPercent(randomShare) }),
  explainView({ state: { changeDay, laterPolicy }, view: { report } }) {
    const exposure = describeExposure(report);
    return report.day < changeDay
      ? messages.change.explanation.before({ exposure, changeDay })
      : joinSentences(messages.change.explanation.after({ exposure }), explainNewPolicy(laterPolicy, report));
  },
  explainMaths: renderExposureMaths,
};

const compareTwins = ({ first, twin }: TwinsView, conclusion: string): Text =>
  explainHistoryDay(first) ??
  joinSentences(
    messages.comparison({
      exposure: describeExposure(first.report),
      twinRatio: formatRatio(twin.report.exposureRatio),
    }),
    conclusion,
  );

export const reportingBiasText: StepText<State, TwinsView> = {
  title: messages.reports.title,
  intro: ({ state }) =>
    messages.reports.intro({
      chanceA: formatPercent(state.reportChance),
      chanceB: formatPercent(state.reportChanceB),
    }),
  guess: messages.leaningGuess,
  explainView: ({ state, view }) =>
    compareTwins(
      view,
      messages.reports.explanation({ isLowerInB: state.reportChanceB < state.reportChance }),
    ),
};

function explainSurvey(surveyShare: number, twin: CityDay): string {
  const { ignored, twinLeans, ranking } = messages.survey.explanation;
  if (surveyShare === 0) return ignored;
  return surveyShare < 1 && twin.finalReport.leaning === 'b' ? twinLeans : ranking;
}

export const surveyBiasText: StepText<State, TwinsView> = {
  title: messages.survey.title,
  intro: ({ state }) =>
    messages.survey.intro({
      surveyShare: formatPercent(state.surveyShare),
      surveyBias: formatPercent(state.surveyBias),
    }),
  guess: messages.leaningGuess,
  explainView: ({ state, view }) => compareTwins(view, explainSurvey(state.surveyShare, view.twin)),
};

export const discoveryBiasText: StepText<State, TwinsView> = {
  title: messages.weights.title,
  intro: ({ state }) =>
    messages.weights.intro({
      chanceA: formatPercent(state.discoveryChance),
      chanceB: formatPercent(state.discoveryChanceB),
    }),
  guess: messages.leaningGuess,
  explainView: ({ view }) => compareTwins(view, messages.weights.explanation),
};

export const randomPatrolText: StepText<State, TwinsView> = {
  ...messages.random,
  intro: ({ state: { crimeRatio } }) => messages.random.intro({ crimeRatio }),
  explainView: ({ view: { first, twin } }) =>
    explainHistoryDay(first) ??
    messages.random.explanation({
      firstShare: formatPreciseShare(first.report.foundShare),
      twinShare: formatPreciseShare(twin.report.foundShare),
    }),
};
