import { html } from 'lit';
import type { Explanation, Row } from '../../engine/api.ts';
import { createDecoration, stackDrawings } from '../../figures/compose.ts';
import type { Drawing } from '../../figures/figure.ts';
import { renderInlineMark } from '../../figures/marks.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import type { DrawContext } from '../../framework/lab.ts';
import { formatList } from '../../i18n/formatters.ts';
import { drawSubjectTree } from './drawings.ts';
import messages from './messages/figures.gen.ts';
import type { TreeState } from './state.ts';
import { formatCell, formatDecision, type Subject } from './subject.ts';
import { trainOnSubject } from './training.ts';
import type { PredictionView } from './views.ts';

/** The state has one field for each feature, under the feature's own name. */
const getInputRow = (subject: Subject, state: object): Row =>
  Object.fromEntries(Object.entries(state).filter(([key]) => subject.features.includes(key)));

export async function explainPrediction(
  engine: CachedEngine,
  subject: Subject,
  state: TreeState,
): Promise<PredictionView> {
  const tree = await trainOnSubject(engine, subject, state);
  const inputRow = getInputRow(subject, state);
  return { ...tree, inputRow, explanation: await engine.engine.explain(tree.model, inputRow) };
}

export const formatFields = (fields: { name: string; value: string }[]): string =>
  formatList(fields.map(messages.card.field), 'comma');

/** The feature values of one row. The features on its decision path are highlighted. */
export function drawRowCard(subject: Subject, row: Row, prediction?: Explanation | 'undecided'): Drawing {
  const explanation = prediction === 'undecided' ? undefined : prediction;
  const pathFeatures = explanation?.path.map((node) => node.feature) ?? [];
  const decision = explanation ? formatDecision(subject, explanation.decision) : messages.card.undecided;
  const fields = subject.features.map((feature) => ({
    feature,
    name: subject.messages.getFeatureName(feature),
    value: formatCell(row[feature]),
  }));
  const describeCard = prediction ? messages.card.descriptionWithDecision : messages.card.description;
  return createDecoration(
    html`<div class="person">
      <dl>${fields.map(
        ({ feature, name, value }) =>
          html`<div class=${pathFeatures.includes(feature) ? 'spotlit' : ''}><dt>${name}</dt><dd>${value}</dd></div>`,
      )}</dl>
      ${prediction ? html`<p>${renderInlineMark({ isYes: explanation?.decision }, 22)}<b>${decision}</b></p>` : ''}
    </div>`,
    describeCard({ fields: formatFields(fields), decision }),
  );
}

export function drawPrediction(
  subject: Subject,
  view: PredictionView,
  { width, isRevealed }: Omit<DrawContext<never>, 'setState'>,
): Drawing {
  const explanation = isRevealed ? view.explanation : undefined;
  return stackDrawings(
    drawRowCard(subject, view.inputRow, explanation ?? 'undecided'),
    drawSubjectTree(subject, view, { width, height: 420, tracedLeaf: explanation?.path.at(-1)?.id }),
  );
}
