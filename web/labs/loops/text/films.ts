import { html } from 'lit';
import { formatPercent } from '../../../figures/rate-format.ts';
import type { StepContext, StepText } from '../../../framework/lab.ts';
import { formatDecimal } from '../../../i18n/formatters.ts';
import { joinSentences, type Text } from '../../../i18n/rich-text.ts';
import messages from '../messages/films.gen.ts';
import type { State } from '../state.ts';
import { type FilmsView, getEntry } from '../views.ts';

type FilmsContext = StepContext<State, FilmsView>;

const getCurrentWeek = ({ state, view }: FilmsContext) => getEntry(view.weeks, state.week - 1);

const formatGenreShares = ({ taste }: State) => ({
  comedyShare: formatPercent(taste),
  horrorShare: formatPercent(Math.round((1 - taste) * 100) / 100),
});

function describeShares(context: FilmsContext): Text {
  const { listShare, profile } = getCurrentWeek(context);
  const { week, taste } = context.state;
  return messages.shares({
    week,
    listShare: formatPercent(listShare),
    profileShare: formatPercent(profile),
    taste: formatPercent(taste),
  });
}

const describeClicks = ({ state, view }: FilmsContext): Text =>
  messages.clicks({
    isCalibrated: state.calibration > 0,
    clicks: formatDecimal(getCurrentWeek({ state, view }).expectedClicks, 1),
    uncalibratedClicks: formatDecimal(getEntry(view.uncalibratedWeeks, state.week - 1).expectedClicks, 1),
  });

const renderMaths = ({ state: { calibration } }: FilmsContext) => html`<p>
      ${messages.maths.objective}
    </p>
  <p class="formula">${messages.maths.formula({ clickWeight: formatDecimal(1 - calibration), mismatchWeight: formatDecimal(calibration) })}</p>
  <p>${messages.maths.mismatch}</p>`;

/** Undefined if `comedyShare` rounds to 50%. */
function getMajorityGenre(comedyShare: number) {
  const percentage = Math.round(comedyShare * 100);
  if (percentage === 50) return undefined;
  return percentage > 50 ? 'comedy' : 'horror';
}

/** Undefined unless the list's majority genre is not the majority genre of `state.taste`. */
function explainChanceLead(context: FilmsContext): string | undefined {
  const genre = getMajorityGenre(getCurrentWeek(context).listShare);
  if (!genre || genre === getMajorityGenre(context.state.taste)) return undefined;
  return messages.recommend.explanation.chanceLead[genre];
}

function explainCalibrationCost(context: FilmsContext): Text {
  const { mixed, uncalibrated, undercalibrated } = messages.calibrate.explanation;
  if (getCurrentWeek(context).listShare < 1) return mixed;
  return context.state.calibration === 0 ? uncalibrated : undercalibrated;
}

export const recommenderText: StepText<State, FilmsView> = {
  ...messages.recommend,
  intro: ({ state }) => messages.recommend.intro(formatGenreShares(state)),
  explainView: (context) =>
    joinSentences(
      describeShares(context),
      explainChanceLead(context),
      messages.recommend.explanation.conclusion,
    ),
  explainMaths: renderMaths,
};

export const calibrationText: StepText<State, FilmsView> = {
  ...messages.calibrate,
  intro: ({ state }) => messages.calibrate.intro(formatGenreShares(state)),
  explainView: (context) =>
    joinSentences(
      messages.calibrate.explanation.shares({
        listShare: formatPercent(getCurrentWeek(context).listShare),
        taste: formatPercent(context.state.taste),
      }),
      describeClicks(context),
      explainCalibrationCost(context),
      messages.calibrate.explanation.conclusion,
    ),
  explainMaths: renderMaths,
};

export const driftText: StepText<State, FilmsView> = {
  ...messages.drift,
  explainView: (context) =>
    joinSentences(
      describeShares(context),
      messages.drift.explanation.targets[context.state.target],
      messages.drift.explanation.conclusion,
    ),
  explainMaths: renderMaths,
};

export const filmsPlayText: StepText<State, FilmsView> = {
  ...messages.play,
  explainView: (context) => joinSentences(describeShares(context), describeClicks(context)),
  explainMaths: renderMaths,
};
