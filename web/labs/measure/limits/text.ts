// Selects the messages of the chapter's steps, and computes their arguments.
import { isSignificantGap } from '../../../figures/rate-format.ts';
import type { StepText } from '../../../framework/lab.ts';
import { commonMessages } from '../../../framework/text.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import messages from '../messages/limits.gen.ts';
import { formatPairRates } from '../pair-format.ts';
import type { State } from '../state.ts';
import type { AuditView } from '../views.ts';
import { HARM_METRICS, type PolicyAudit, type ScenarioView, type UniversitiesView } from './views.ts';

export const universitiesText: StepText<State, UniversitiesView> = {
  title: messages.universities.title,
  intro({ view }) {
    const { focusRate, referenceRate } = formatPairRates(view.north.all, 'selectionRate');
    return messages.universities.intro({ womenRate: focusRate, menRate: referenceRate });
  },
  guess: {
    question: messages.universities.question,
    options: { yes: commonMessages.yes, no: commonMessages.no },
  },
  explainView: () => messages.universities.explanation,
};

export const disparateTreatmentText: StepText<State, PolicyAudit[]> = {
  title: messages.treatment.title,
  intro: messages.treatment.intro,
  guess: messages.treatment.guess,
  explainView: () => messages.treatment.explanation,
};

export const consequencesText: StepText<State, AuditView> = {
  title: messages.consequences.title,
  intro: messages.consequences.intro,
  explainView({ state: { action }, view: { audit } }) {
    const [focus, reference] = audit.names.inSentence;
    const gap = audit.gaps[HARM_METRICS[action]];
    return joinSentences(
      messages.consequences.harms[action],
      isSignificantGap(gap)
        ? messages.consequences.unequalHarm({ group: gap.direction === 'higher' ? focus : reference })
        : messages.consequences.unclearHarm,
      messages.consequences.conclusion,
    );
  },
};

export const scenarioText: StepText<State, ScenarioView> = {
  title: messages.choose.title,
  intro: messages.choose.intro,
  explainView: ({ state: { scenario }, view: { audit } }) =>
    joinSentences(
      messages.choose.scenarios[scenario].harm(
        formatPairRates(audit, HARM_METRICS[scenario === 'bail' ? 'jail' : 'help']),
      ),
      messages.choose.conclusion,
    ),
};
