import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { View } from '../framework/address.ts';
import type { Player } from '../player/player.ts';
import { getOwnWork, hasMovedControl, hasMovedSinceGuess } from '../player/progress/progress.ts';
import { findUnfinishedStepper, isBusy, isPlaying, isRevealed } from '../player/state.ts';
import { renderWithGlossary } from '../teach/glossary/directive.ts';
import { renderQuestion, renderVerdict } from './guess.ts';
import { renderLabEnd } from './lab-end.ts';
import messages from './messages/element.gen.ts';
import { isStoryEnd, type Position, renderChapterChoice, renderPagination } from './navigation.ts';
import { renderFailure, renderStage } from './stage.ts';
import {
  renderResetButton,
  renderStepControls,
  renderStepReset,
  renderStepTimeline,
} from './step-controls.ts';
import { doesFigureRevealAnswers, getFigure } from './step-figure.ts';

/** A narrower figure has the text above and below it, not beside it. */
const MIN_SIDE_BY_SIDE_WIDTH = 430;

export interface StepView {
  player: Player;
  position: Position;
  view: View;
  /** Zero while the element is hidden. */
  width: number;
  showsTable: boolean;
  toggleTable: () => void;
  showNotice: (message: string) => void;
  /** Whether the host fills the slot at a lab's end with a link to the next lab. */
  hasNextLabLink: boolean;
}

function renderGuess({ state: { progress, shownEntry, result }, dispatch }: Player) {
  const { guess } = shownEntry.step;
  const recordedGuess = progress.guesses.get(shownEntry.id);
  if (!guess) return nothing;
  if (!recordedGuess)
    return result
      ? renderQuestion(guess, (optionId) => dispatch({ type: 'guess', picked: optionId }))
      : nothing;
  return recordedGuess.answers.length > 0
    ? renderVerdict(guess, recordedGuess, hasMovedSinceGuess(progress, shownEntry))
    : nothing;
}

function renderIntroduction(player: Player) {
  const { shownEntry, result } = player.state;
  const { intro } = shownEntry.step.text;
  return html`<h2 tabindex="-1">${shownEntry.title}</h2>
    <p class="prose">${renderWithGlossary(result && (typeof intro === 'function' ? intro(result) : intro))}</p>
    ${renderGuess(player)}
    ${isRevealed(player.state) ? renderStepControls(player) : nothing}`;
}

/** True at the last entry of a lab's story, and at the lab's own last entry. */
const isLabEnd = (position: Position) =>
  !!position.lesson.lab && (isStoryEnd(position) || position.entry === position.lesson.entries.at(-1));

function renderExplanation({ player: { state }, position }: StepView) {
  const { explainView, explainMaths } = state.shownEntry.step.text;
  const result = isRevealed(state) && state.result;
  const explanation = result && explainView?.(result);
  return html`${explanation ? html`<p class="prose explanation">${renderWithGlossary(explanation)}</p>` : nothing}
    ${result && explainMaths ? html`<details class="maths"><summary>${messages.maths}</summary>${explainMaths(result)}</details>` : nothing}
    ${isLabEnd(position) ? html`<details><summary>${messages.limitations}</summary><p>${position.lesson.lab?.limitations}</p></details>` : nothing}`;
}

function renderFigure({ player, width, showsTable, toggleTable, showNotice }: StepView) {
  const { state, dispatch } = player;
  const { progress, shownEntry, computation, errorMessage } = state;
  if (errorMessage !== undefined)
    return renderFailure(errorMessage, () => dispatch({ type: 'retry' }), renderResetButton(player));
  const canSave = !shownEntry.step.isInStory || !!getOwnWork(progress, shownEntry);
  const saveHandlers = {
    confirmSave: async () =>
      !(await doesFigureRevealAnswers(player, width)) || confirm(messages.confirmSaveAnswers),
    onError: () => showNotice(messages.saveFailed),
  };
  return renderStage({
    figure: getFigure(player, width),
    timeline: isRevealed(state) ? renderStepTimeline(player) : undefined,
    saveHandlers: canSave ? saveHandlers : undefined,
    isPlaying: isPlaying(state),
    isBusy: isBusy(state),
    slowComputation:
      isBusy(state) && computation?.isSlow
        ? { completedFraction: computation.completedFraction, onCancel: () => dispatch({ type: 'cancel' }) }
        : undefined,
    showsTable,
    toggleTable,
  });
}

function renderNavigation({ player: { state }, position, hasNextLabLink }: StepView) {
  const isEnd = isLabEnd(position);
  // While a guess or a stepper is unfinished, Next must not be the primary button.
  const isNextSecondary = !isRevealed(state) || !!findUnfinishedStepper(state) || (isEnd && hasNextLabLink);
  return html`<slot name=${isEnd ? 'after' : 'none'}></slot>
    ${renderPagination(position, isNextSecondary)}
    ${renderChapterChoice(position)}`;
}

/** The guess, controls and explanation around one figure. Their DOM is recreated for each entry; the figure's is not. */
export function renderStep(stepView: StepView) {
  const { player, position, view, width } = stepView;
  const { shownEntry: entry, progress } = player.state;
  const stage = renderFigure(stepView);
  if (view === 'figure')
    return html`<div class="lone-figure" data-step=${entry.id}>${keyed(entry, renderStepControls(player))}${stage}</div>`;
  const labEnd = view === 'lab' && isLabEnd(position) ? renderLabEnd(player) : nothing;
  const isStacked = width < MIN_SIDE_BY_SIDE_WIDTH;
  return html`<div class="step" data-step=${entry.id}>
    <div class="ask">${keyed(entry, renderIntroduction(player))}</div>
    <div class="result ${hasMovedControl(progress, entry) ? 'tried' : ''}">
      ${stage}
      <div class="tell">
        ${keyed(entry, renderExplanation(stepView))}
        ${isStacked ? labEnd : nothing}
        ${view === 'lab' ? renderNavigation(stepView) : nothing}
        ${renderStepReset(player)}
      </div>
    </div>
  </div>
  ${isStacked ? nothing : labEnd}`;
}
