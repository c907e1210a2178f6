// The exercise in which the reader runs checks to identify one hidden cause.
import { html } from 'lit';
import { stackDrawings } from '../../../figures/compose.ts';
import { defineStep, type Scene, type StepText } from '../../../framework/lab.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { renderButton } from '../../../scenes/trees/buttons.ts';
import { drawAdmissionGaps } from '../admission-chart.ts';
import { drawChecks } from '../check-charts.ts';
import { auditCollege, type CollegeView, isolateCause } from '../college.ts';
import collegeMessages from '../messages/college.gen.ts';
import detectiveMessages from '../messages/detective.gen.ts';
import pipelineMessages from '../messages/pipeline.gen.ts';
import { CAUSES, type Cause, type State } from '../state.ts';

const messages = detectiveMessages.diagnosis;

interface DiagnosisView extends CollegeView {
  hiddenCause: Cause;
}

/** The hidden cause of each case. Each occurs twice, and never consecutively. */
const CAUSE_SEQUENCE: Cause[] = [
  'measurement',
  'sampling',
  'history',
  'minority',
  'labels',
  'chance',
  'sampling',
  'minority',
  'chance',
  'measurement',
  'labels',
  'history',
];

const scene: Scene<State, DiagnosisView> = {
  async computeView(cachedEngine, state) {
    const seed = state.seed + state.mystery;
    const hiddenCause = CAUSE_SEQUENCE.at((seed - 1) % CAUSE_SEQUENCE.length) ?? 'history';
    return {
      ...(await auditCollege(cachedEngine, { ...isolateCause(state, hiddenCause), seed })),
      hiddenCause,
    };
  },
  renderPanel: ({ state, setState }) =>
    state.diagnosis
      ? html`<div class="buttons"><button class="action" data-takes-focus
          @click=${() => setState({ mystery: state.mystery + 1, checked: [], diagnosis: null })}>${messages.next}</button></div>`
      : html`<fieldset class="control"><legend>${messages.legend}</legend><div class="buttons">
          ${CAUSES.map((cause) => renderButton(collegeMessages.causes[cause], true, () => setState({ diagnosis: cause })))}
        </div></fieldset>`,
  drawFigure({ state, view, width, setState }) {
    const runCheck = (cause: Cause) =>
      setState(({ checked }) => ({ checked: [...new Set([...checked, cause])] }));
    const renderCheckButton = (cause: Cause) =>
      state.diagnosis || state.checked.includes(cause)
        ? undefined
        : html`<button class="quiet" aria-label=${messages.runNamedCheck({ check: pipelineMessages.checks.names[cause] })}
            @click=${() => runCheck(cause)}>${messages.runCheck}</button>`;
    return {
      title: messages.figureTitle({ caseNumber: state.mystery + 1 }),
      source: collegeMessages.source,
      ...stackDrawings(
        drawChecks(view, state.diagnosis && view.hiddenCause, renderCheckButton),
        drawAdmissionGaps(view, width, !!state.diagnosis),
      ),
    };
  },
};

const stepText: StepText<State, DiagnosisView> = {
  title: messages.title,
  intro: messages.intro,
  explainView({ state: { diagnosis, checked }, view: { hiddenCause } }) {
    const checkCount = checked.length;
    const hint = messages.hints[hiddenCause];
    if (!diagnosis)
      return checkCount === 0 ? messages.prompt({ hint }) : messages.progress({ hint, checkCount });
    return joinSentences(
      diagnosis === hiddenCause ? messages.correct({ checkCount }) : messages.incorrect,
      messages.solutions[hiddenCause],
    );
  },
};

export const diagnosisStep = defineStep({ id: 'mystery', scene, text: stepText });
