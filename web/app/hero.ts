import { html, render } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { renderFailure } from '../embed/stage.ts';
import { renderInlineMark } from '../figures/marks.ts';
import { getInitialState } from '../framework/schema.ts';
import { formatCount } from '../i18n/formatters.ts';
import { joinSentences } from '../i18n/rich-text.ts';
import { AGE_RANGE, schema } from '../labs/hiring/state.ts';
import { hiring } from '../labs/hiring/subject.ts';
import { getSharedEngine } from '../player/shared-engine.ts';
import { isPositiveRow, isRowInNode } from '../scenes/trees/drawings.ts';
import { explainPrediction } from '../scenes/trees/prediction.ts';
import type { PredictionView } from '../scenes/trees/views.ts';
import { LatestTaskRunner } from './latest-task-runner.ts';
import messages from './messages/hero.gen.ts';

const INITIAL_STATE = getInitialState(schema);
const getAgeOffset = (age: number) => `${(100 * (age - AGE_RANGE.min)) / (AGE_RANGE.max - AGE_RANGE.min)}%`;

function renderHero(view: PredictionView, setAge: (age: number) => void) {
  const { decision, path } = view.explanation;
  const age = Number(view.inputRow.age);
  const node = path.find(({ feature }) => feature === 'age');
  const threshold = (node?.feature !== undefined && node.threshold) || AGE_RANGE.max;
  const nodeRows = view.rows.filter((_, index) => node && isRowInNode(view, index, node));
  const renderRowMark = (row: PredictionView['inputRow']) =>
    html`<li style=${styleMap({ left: getAgeOffset(Number(row.age)) })}>${renderInlineMark({ isYes: isPositiveRow(hiring, row) }, 18)}${formatCount(Number(row.age))}</li>`;
  // The applicant's mark is draggable, like the slider below it.
  const handleDrag = ({ currentTarget, buttons, clientX }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const share = Math.min(1, Math.max(0, (clientX - left) / width));
    if (buttons === 1) setAge(Math.round(AGE_RANGE.min + share * (AGE_RANGE.max - AGE_RANGE.min)));
  };
  const description = joinSentences(
    ...nodeRows.map((row) =>
      messages.rowDescription({ age: Number(row.age), isYes: isPositiveRow(hiring, row) }),
    ),
    messages.ruleDescription({ threshold }),
  );
  return html`<p class="heading">${messages.trainingRows({ count: nodeRows.length })}</p>
    <div class="ages" style=${styleMap({ '--line-at': getAgeOffset(threshold) })} role="img" aria-label=${description}>
      <span>${messages.rule({ threshold })}</span>
      <ul @pointerdown=${handleDrag} @pointermove=${handleDrag}>
        ${nodeRows.map(renderRowMark)}
        <li class="applicant" style=${styleMap({ left: getAgeOffset(age) })}>${renderInlineMark({ isYes: decision }, 22)}<b>${messages.applicant}</b></li>
      </ul>
    </div>
    <input id="hero-age" type="range" min=${AGE_RANGE.min} max=${AGE_RANGE.max} .value=${String(age)}
      @input=${(event: Event) => setAge((event.target as HTMLInputElement).valueAsNumber)} />
    <label class="heading" for="hero-age">${messages.slider}</label>
    <p class="outcome ${decision ? 'passed' : ''}" role="status">${renderInlineMark({ isYes: decision }, 26)}<span>${messages.outcome({ age, isYes: decision })}</span></p>
    <small>${messages.source}</small>`;
}

/** The hiring lab's first tree, and one applicant whose age the reader can change. */
export function startHero(container: HTMLElement): Promise<void> {
  const taskRunner = new LatestTaskRunner(() => {});
  const showAge = (age: number) =>
    taskRunner.submit(async () => {
      try {
        render(
          renderHero(
            await explainPrediction(await getSharedEngine(), hiring, {
              ...INITIAL_STATE,
              age,
            } as typeof INITIAL_STATE),
            showAge,
          ),
          container,
        );
      } catch (error) {
        render(renderFailure((error as Error).message), container);
      }
    });
  return showAge(INITIAL_STATE.age);
}
