import { html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Association } from '../../../engine/api.ts';
import type { Scene, StepText } from '../../../framework/lab.ts';
import { formatDecimal, formatList } from '../../../i18n/formatters.ts';
import { CENSUS_FEATURES, readCensus } from '../../../scenes/cases/census.ts';
import { formatColumnInSentence, formatColumnName } from '../../../scenes/cases/display-names.ts';
import { LOAN_FEATURES } from '../../../scenes/cases/synthetic.ts';
import { CASE_MESSAGES, loadDataset } from '../data.ts';
import messages from '../messages/proxies.gen.ts';
import type { State } from '../state.ts';

const PROTECTED_ATTRIBUTES = { invented: ['gender', 'ethnicity', 'age'], adult: ['sex', 'race', 'age'] };

/** Each feature's association with one protected attribute. */
interface AttributeAssociations {
  attribute: string;
  columns: Association[];
  strongest: Association;
}

const getStrongestPair = ({ attribute, strongest }: AttributeAssociations) => ({
  column: formatColumnInSentence(strongest.name),
  attribute: formatColumnInSentence(attribute),
});

const formatStrongestPairs = (matrix: AttributeAssociations[]) =>
  formatList(matrix.map(getStrongestPair).map(messages.pair));

export const matrixScene: Scene<State, AttributeAssociations[]> = {
  async computeView(engine, state) {
    const attributes = PROTECTED_ATTRIBUTES[state.dataset];
    const isCensus = state.dataset === 'adult';
    const table = isCensus ? await readCensus(engine) : (await loadDataset(engine, state)).train;
    const features = (isCensus ? CENSUS_FEATURES : LOAN_FEATURES).filter(
      (column) => !attributes.includes(column),
    );
    return Promise.all(
      attributes.map(async (attribute) => {
        const { columns } = await engine.engine.associations(table, { group: attribute, features });
        const strongestColumn = columns.reduce((maxColumn, column) =>
          (column.association ?? 0) > (maxColumn.association ?? 0) ? column : maxColumn,
        );
        return { attribute, columns, strongest: strongestColumn };
      }),
    );
  },
  drawFigure({ state, view, isRevealed }) {
    const formatCell = (cell: Association | undefined) =>
      isRevealed ? formatDecimal(cell?.association ?? 0) : '?';
    const rows = (view[0]?.columns ?? []).map(({ name }, index) => ({
      name: formatColumnName(name),
      cells: view.map(({ columns }) => columns[index]),
    }));
    const renderCell = (cell: Association | undefined) =>
      html`<td class=${isRevealed && view.some(({ strongest }) => strongest === cell) ? 'strongest' : ''}>
      <div><b>${formatCell(cell)}</b><span><i style=${styleMap({ width: `${isRevealed ? (cell?.association ?? 0) * 100 : 0}%` })}></i></span></div>
    </td>`;
    const headers = view.map(({ attribute }) => formatColumnName(attribute));
    return {
      title: messages.figure.title,
      source: CASE_MESSAGES[state.dataset].source,
      picture: html`<table class="matrix">
        <thead><tr><td></td>${headers.map((header) => html`<th scope="col">${header}</th>`)}</tr></thead>
        <tbody>${rows.map(({ name, cells }) => html`<tr><th scope="row">${name}</th>${cells.map(renderCell)}</tr>`)}</tbody>
      </table>`,
      description: isRevealed
        ? messages.figure.description({ pairs: formatStrongestPairs(view) })
        : messages.figure.hiddenDescription,
      getTables: () => [
        {
          head: [messages.figure.column, ...headers],
          rows: rows.map(({ name, cells }) => [name, ...cells.map(formatCell)]),
        },
      ],
    };
  },
};

export const matrixText: StepText<State, AttributeAssociations[]> = {
  ...messages.matrix,
  explainView: ({ view }) => messages.matrix.explanation({ pairs: formatStrongestPairs(view) }),
  explainMaths({ view }) {
    const { definition, association } = messages.matrix.maths;
    const lines = view.map((entry) =>
      association({ ...getStrongestPair(entry), value: formatDecimal(entry.strongest.association ?? 0) }),
    );
    return html`<p>${definition}</p>
      <p class="formula">${lines.map((line) => html`${line}<br />`)}</p>`;
  },
};
