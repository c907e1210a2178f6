import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Row } from '../../../engine/api.ts';
import { createDecoration } from '../../../figures/compose.ts';
import { renderInlineMark } from '../../../figures/marks.ts';
import { REPEAT_INTERVAL_MS } from '../../../figures/press-guard.ts';
import { formatOutOf } from '../../../figures/rate-format.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import type { Scene } from '../../../framework/lab.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { formatFields } from '../../../scenes/trees/prediction.ts';
import { formatCell, formatDecision } from '../../../scenes/trees/subject.ts';
import { renderUndoButtons } from '../../../scenes/trees/undo.ts';
import screenerMessages from '../messages/screener.gen.ts';
import type { State } from '../state.ts';
import { getFeatureName, hiring } from '../subject.ts';

const { judge: messages, cvColumn, source } = screenerMessages;

const CV_COUNT = 12;
export const CV_FEATURES = [
  'age',
  'gender',
  'degree',
  'experience',
  'field',
  'last_job',
  'career_gap',
  'club',
  'test_score',
];

/** Seed 9 generates six women and six men. */
export async function generateCvs(engine: CachedEngine): Promise<Row[]> {
  return engine.engine.rows(await engine.generateDataset({ world: 'hiring', rows: CV_COUNT, seed: 9 }));
}

/** Whether the timer replaced the CV so recently that `clickEvent` was meant for the previous one. */
function isLateClick(clickEvent: Event): boolean {
  const timer = (clickEvent.target as Element).closest('.cv-card')?.querySelector('.timer');
  return Number(timer?.getAnimations()[0]?.currentTime ?? Infinity) < REPEAT_INTERVAL_MS;
}

function formatVerdict(verdict: boolean | null | undefined): string {
  if (verdict === null) return messages.timeout;
  return verdict === undefined ? '' : formatDecision(hiring, verdict);
}

function summarizeVerdicts(verdicts: State['verdicts']): string {
  const { summary } = messages;
  const timeoutCount = verdicts.filter((verdict) => verdict === null).length;
  const share = formatOutOf(verdicts.filter(Boolean).length, verdicts.length);
  return joinSentences(
    timeoutCount > 0 ? summary.passedWithTimeouts({ share, timeoutCount }) : summary.passed({ share }),
    timeoutCount < verdicts.length ? summary.readerTree : summary.exampleTree,
  );
}

export const judgeScene: Scene<State, Row[]> = {
  computeView: generateCvs,
  drawFigure({ state: { verdicts, hasTimer }, view: cvs, setState }) {
    const cv = cvs[verdicts.length];
    // Appends to the rendered `verdicts`, so that two presses before a redraw judge the same CV.
    const recordVerdict = (verdict: boolean | null) => setState({ verdicts: [...verdicts, verdict] });
    const renderOption = (isYes: boolean) => html`<button class="option"
      @click=${(clickEvent: Event) => (verdicts.at(-1) === null && isLateClick(clickEvent)) || recordVerdict(isYes)}>${renderInlineMark({ isYes }, 20)}${formatVerdict(isYes)}</button>`;
    const fields = CV_FEATURES.map((feature) => ({
      name: getFeatureName(feature),
      value: formatCell(cv?.[feature]),
    }));
    const heading = messages.cardHeading({ cvNumber: verdicts.length + 1, cvCount: CV_COUNT });
    const summary = summarizeVerdicts(verdicts);

    const card = html`<div class="cv-card">
      <b>${heading}</b>
      ${hasTimer ? keyed(verdicts.length, html`<span class="timer" @animationend=${() => recordVerdict(null)}></span>`) : nothing}
      <dl>${fields.map(({ name, value }) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
      <div class="buttons" data-single-press>${[false, true].map(renderOption)}</div>
    </div>`;
    const summaryPrompt = html`<p class="prompt" tabindex="-1" data-takes-focus>${summary}</p>`;
    const marks = cvs.map((_, index) =>
      renderInlineMark({ isYes: index < verdicts.length ? !!verdicts[index] : undefined }, 18),
    );

    return {
      title: messages.figureTitle,
      source,
      ...createDecoration(
        html`<p class="judged">${marks}</p>${cv ? card : summaryPrompt}`,
        cv ? messages.cardDescription({ heading, fields: formatFields(fields) }) : summary,
      ),
      getTables: () => [
        {
          head: [cvColumn, ...CV_FEATURES.map(getFeatureName), messages.verdictColumn],
          rows: cvs.map((row, index) => [
            index + 1,
            ...CV_FEATURES.map((feature) => row[feature] ?? ''),
            formatVerdict(verdicts[index]),
          ]),
        },
      ],
    };
  },
  renderPanel: ({ state, setState }) =>
    html`<div class="buttons">${renderUndoButtons('verdicts', state, setState)}</div>`,
};
