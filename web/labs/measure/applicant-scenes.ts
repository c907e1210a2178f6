import { html, nothing } from 'lit';
import applicants from '../../../datasets/twenty.csv?rows';
import type { Rates } from '../../engine/api.ts';
import { drawBars } from '../../figures/bars.ts';
import { createDecoration, stackDrawings } from '../../figures/compose.ts';
import { createErrorEntry, createYesNoEntries, type LegendEntry, renderLegend } from '../../figures/marks.ts';
import { FIGURE_LABELS, formatOutOf, formatPercent } from '../../figures/rate-format.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import type { Scene } from '../../framework/lab.ts';
import { createYesOutcome } from '../../framework/pairs.ts';
import { drawApplicantChart } from './applicant-chart.ts';
import { DATASET_LABELS } from './dataset-labels.ts';
import messages from './messages/applicants.gen.ts';
import controls from './messages/controls.gen.ts';
import { type Attempt, EXERCISE_METRICS, type State } from './state.ts';

const labels = DATASET_LABELS.invented;

const HIGHLIGHT_LEGEND: LegendEntry[] = [
  { symbol: html`<span class="swatch these"></span>`, label: messages.legend.numerator },
  {
    symbol: html`<span class="swatch these"></span><span class="swatch those"></span>`,
    label: messages.legend.denominator,
  },
];

export interface ApplicantsView extends Rates {
  /** Whether some threshold classifies every applicant correctly. */
  isSeparable: boolean;
}

async function auditApplicants(
  cachedEngine: CachedEngine,
  { line: threshold }: State,
): Promise<ApplicantsView> {
  const { engine } = cachedEngine;
  const table = await cachedEngine.memoizeResult('twenty applicants', () => engine.createTable(applicants));
  const spec = { groups: [], outcome: createYesOutcome('repaid') };
  const { overall } = await engine.audit(table, { ...spec, decision: { column: 'score', threshold } });
  const { groups } = await engine.auditScores(table, { ...spec, score: 'score' });
  return { ...overall, isSeparable: groups[0]?.auc.value === 1 };
}

export const thresholdScene: Scene<State, ApplicantsView> = {
  computeView: auditApplicants,
  drawFigure: ({ state, view, width, isRevealed, setState }) => ({
    title: messages.title,
    source: labels.source,
    ...stackDrawings(
      drawApplicantChart({
        threshold: state.line,
        counts: isRevealed ? view.counts : undefined,
        width,
        setThreshold: (threshold) => isRevealed && setState({ line: threshold }),
      }),
      createDecoration(
        renderLegend([
          ...createYesNoEntries(labels.outcome),
          ...(isRevealed ? [createErrorEntry(FIGURE_LABELS.wrongDecision)] : []),
        ]),
      ),
    ),
  }),
};

function readAnswer(form: HTMLFormElement) {
  const formData = new FormData(form);
  return { numerator: Number(formData.get('part')), denominator: Number(formData.get('whole')) };
}

function validateAnswer({ currentTarget }: Event) {
  const form = currentTarget as HTMLFormElement;
  const { numerator, denominator } = readAnswer(form);
  form
    .querySelector<HTMLInputElement>('[name=whole]')
    ?.setCustomValidity(numerator > denominator ? messages.exercise.numeratorTooLarge : '');
}

const renderCountInput = (name: string, label: string) =>
  html`<input name=${name} type="number" min="0" max=${applicants.length} required aria-label=${label} />`;

export const rateExerciseScene: Scene<State, ApplicantsView> = {
  computeView: auditApplicants,
  renderPanel({ state: { rate: metric, attempts }, view, setState }) {
    const { exercise } = messages;
    if (metric in attempts) {
      const nextMetric = EXERCISE_METRICS.find((candidate) => !(candidate in attempts));
      return html`${nextMetric ? html`<button class="action" data-takes-focus @click=${() => setState({ rate: nextMetric })}>${exercise.next}</button>` : nothing}`;
    }
    const recordAttempt = (attempt: Attempt) =>
      setState((state) => ({ attempts: { ...state.attempts, [metric]: attempt } }));
    const submitAnswer = (event: SubmitEvent) => {
      event.preventDefault();
      const { numerator, denominator } = readAnswer(event.target as HTMLFormElement);
      recordAttempt({
        part: numerator,
        whole: denominator,
        wasRight: numerator === view[metric].count && denominator === view[metric].total,
      });
    };
    return html`<form class="quiz" @input=${validateAnswer} @submit=${submitAnswer}>
      <p>${exercise.questions[metric]}</p>
      ${exercise.fraction({
        numerator: () => renderCountInput('part', exercise.numerator),
        denominator: () => renderCountInput('whole', exercise.denominator),
      })}
      <button class="action">${exercise.submit}</button>
      <button type="button" class="link" @click=${() => recordAttempt(null)}>${exercise.reveal}</button>
    </form>`;
  },
  drawFigure({ state: { line: threshold, rate: currentMetric, attempts }, view, width, setState }) {
    const isAttempted = currentMetric in attempts;
    const createBar = (metric: State['rate']) => {
      const { value, count, total } = view[metric];
      return {
        label: controls.rate.options[metric],
        isCurrent: metric === currentMetric,
        ...(metric in attempts
          ? { length: value ?? 0, value: formatPercent(value), note: formatOutOf(count, total) }
          : { length: 0, value: '?' }),
      };
    };
    return {
      title: messages.title,
      source: labels.source,
      ...stackDrawings(
        drawApplicantChart({
          threshold,
          counts: view.counts,
          highlightedMetric: isAttempted ? currentMetric : undefined,
          width,
          setThreshold: (newThreshold) => setState({ line: newThreshold }),
        }),
        createDecoration(
          renderLegend([...createYesNoEntries(labels.outcome), ...(isAttempted ? HIGHLIGHT_LEGEND : [])]),
        ),
        drawBars({
          heading: messages.rateBars.heading,
          head: [messages.rateBars.rate, messages.rateBars.value],
          bars: EXERCISE_METRICS.filter((metric) => metric === currentMetric || metric in attempts).map(
            createBar,
          ),
        }),
      ),
    };
  },
};
