import { html, nothing } from 'lit';
import type { Preview } from '../../engine/api.ts';
import { createDecoration, stackDrawings } from '../../figures/compose.ts';
import type { DataTable, Drawing } from '../../figures/figure.ts';
import { formatDecimal } from '../../i18n/formatters.ts';
import { drawNotices } from '../trees/drawings.ts';
import messages from './messages/preview.gen.ts';
import questionMessages from './messages/questions.gen.ts';
import { findReadQuestion, type ReadQuestion } from './question.ts';

const MAX_COLUMN_COUNT = 60;
const MAX_LINE_COUNT = 10;

function drawDataTable(
  { head, rows }: DataTable,
  kinds: (keyof typeof messages.columnKinds)[] = [],
): Drawing {
  const getCellClass = (index: number) => (kinds[index] === 'number' ? 'number' : '');
  const renderHeading = (name: string, index: number) =>
    html`<th scope="col" class=${getCellClass(index)}><bdi>${name}</bdi> <small>${kinds[index] && messages.columnKinds[kinds[index]]}</small></th>`;
  const renderCell = (value: string | number, index: number) =>
    html`<td class=${getCellClass(index)}><bdi>${value}</bdi></td>`;
  return {
    picture: html`<div class="sheet" role="region" tabindex="0" aria-label=${messages.regionLabel}><table>
      <thead><tr>${head.slice(0, MAX_COLUMN_COUNT).map(renderHeading)}</tr></thead>
      <tbody>${rows.map((row) => html`<tr>${row.slice(0, MAX_COLUMN_COUNT).map(renderCell)}</tr>`)}</tbody>
    </table></div>
    ${head.length > MAX_COLUMN_COUNT ? html`<p class="aside">${messages.moreColumns({ columnCount: head.length - MAX_COLUMN_COUNT })}</p>` : nothing}`,
    description: '',
    getTables: () => [{ head, rows }],
  };
}

/** Unparsed lines of the file, with their line numbers. */
function drawLines(
  lines: Preview['opening'],
  isTextFile: boolean,
  columnNames: string[] = [],
): Drawing | undefined {
  if (lines.length === 0) return undefined;
  const columnCount = Math.max(columnNames.length, ...lines.map(({ cells }) => cells.length));
  const indexes = Array.from({ length: columnCount }, (_, index) => index);
  return drawDataTable({
    head: [
      messages.lineNumber({ isTextFile }),
      ...indexes.map((index) => columnNames[index] ?? formatDecimal(index + 1, 0)),
    ],
    rows: lines.map(({ line, cells }) => [line, ...indexes.map((index) => cells[index] ?? '')]),
  });
}

function drawQuestionRows(
  { option, rows }: ReadQuestion,
  { sheets, opening, firstLine, header }: Preview,
): Drawing {
  const columnNames = header ? opening.find(({ line }) => line === firstLine)?.cells : undefined;
  const { caption } = questionMessages[option];
  const unlistedCount = rows.count - rows.lines.length;
  const footnote = messages.moreRows({ rowCount: unlistedCount });
  return stackDrawings(
    createDecoration(html`<p class="headline">${caption}</p>`, caption),
    drawLines(rows.lines, sheets.length === 0, columnNames),
    unlistedCount > 0 && createDecoration(html`<p class="aside">${footnote}</p>`, footnote),
  );
}

/** The first rows of the table, or else the read error followed by `errorNote`. */
export function drawPreview(preview: Preview, errorNote = ''): Drawing {
  const { table, columns, firstRows, problem } = preview;
  const question = findReadQuestion(preview);
  if (question) return drawQuestionRows(question, preview);
  if (!table) {
    const alert = html`<p class="trouble" role="alert"><b>${problem.message}</b> ${errorNote}</p>`;
    return stackDrawings(
      createDecoration(alert, problem.message),
      drawLines(preview.opening.slice(0, MAX_LINE_COUNT), preview.sheets.length === 0),
    );
  }
  const size = messages.size({ rowCount: table.rows, columnCount: columns.length });
  return stackDrawings(
    createDecoration(html`<p class="headline">${size}</p>`, size),
    drawDataTable(
      { head: columns.map(({ name }) => name), rows: firstRows.map((row) => row.map((cell) => cell ?? '')) },
      columns.map(({ kind }) => kind),
    ),
    drawNotices(preview.remarks.map(({ message }) => message)),
  );
}
