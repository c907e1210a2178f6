import { html } from 'lit';
import type { Explanation, Row } from '../../../engine/api.ts';
import { createDecoration, stackDrawings } from '../../../figures/compose.ts';
import { drawRecords } from '../../../figures/records.ts';
import type { Scene } from '../../../framework/lab.ts';
import { commonMessages } from '../../../framework/text.ts';
import { isPositiveRow } from '../../../scenes/trees/drawings.ts';
import { trainOnSubject } from '../../../scenes/trees/training.ts';
import screenerMessages from '../messages/screener.gen.ts';
import type { State } from '../state.ts';
import { FEATURE_SETS, getFeatureName, hiring } from '../subject.ts';

export const STAGES = ['cv', 'features', 'label', 'discarded'] as const;

const { cvToRow: messages, cvColumn } = screenerMessages;

const SHARED_VALUES = { degree: 'bachelor', experience: 6, field: 'business', last_job: 'analyst' };
const ROWS = [
  { cv: 'A', ...SHARED_VALUES, passed: 'no' },
  { cv: 'B', ...SHARED_VALUES, passed: 'yes' },
];
/** A line's key is the name of the column that records it, if there is one. */
const CVS = Object.values(messages.cvs);

function renderCv({ name, lines }: (typeof CVS)[number], stageIndex: number) {
  const renderLine = ([key, text]: [string, string]) => {
    const isFeature = key in SHARED_VALUES;
    if (isFeature && stageIndex >= STAGES.indexOf('features')) return html`<li><mark>${text}</mark></li>`;
    return html`<li>${!isFeature && stageIndex >= STAGES.indexOf('discarded') ? html`<del>${text}</del>` : text}</li>`;
  };
  return html`<section class="cv"><b>${name}</b><ul>${Object.entries(lines).map(renderLine)}</ul></section>`;
}

/** Two different CVs with identical feature values. */
export const cvToRowScene: Scene<State, Explanation[]> = {
  async computeView(engine, state) {
    const { model } = await trainOnSubject(engine, hiring, { ...state, features: FEATURE_SETS.second });
    return Promise.all(ROWS.map((row) => engine.engine.explain(model, row)));
  },
  drawFigure({ state: { cvStage } }) {
    const stage = STAGES[cvStage];
    const outcome = {
      heading: hiring.messages.outcome,
      yes: commonMessages.yes,
      no: commonMessages.no,
      isYes: (row: Row) => isPositiveRow(hiring, row),
    };
    const table = drawRecords({
      rows: ROWS,
      columns: ['cv', ...FEATURE_SETS.second],
      getColumnName: (column) => (column === 'cv' ? cvColumn : getFeatureName(column)),
      outcome: cvStage >= STAGES.indexOf('label') ? outcome : undefined,
      highlightedColumns: FEATURE_SETS.second,
      description: messages.rowsDescription,
    });
    const cvDrawing = {
      ...createDecoration(
        html`<div class="cvs">${CVS.map((cv) => renderCv(cv, cvStage))}</div>`,
        messages.cvsDescription,
      ),
      getTables: () => [
        {
          head: [cvColumn, messages.lineColumn],
          rows: CVS.flatMap(({ name, lines }) => Object.values(lines).map((text) => [name, text])),
        },
      ],
    };
    return {
      title: stage ? messages.figureTitle[stage] : '',
      source: messages.source,
      ...stackDrawings(cvDrawing, cvStage > 0 && table),
    };
  },
};
