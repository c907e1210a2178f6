import { html } from 'lit';
import { isolateRuns, stripBidiControls } from '../i18n/user-text.ts';
import { downloadFile } from './download.ts';
import type { DataTable } from './figure.ts';
import { renderIcon } from './icons.ts';

/** Matches before a formula prefix, at the start of a cell or after a delimiter that another locale splits on. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function escapeCell(cell: string | number) {
  if (typeof cell !== 'string') return cell;
  const text = stripBidiControls(cell).replace(FORMULA_START, "'");
  // A cell isolates its own content, so only one that mixes directions needs isolates inside it.
  return /[a-z]/i.test(text) ? isolateRuns(text) : text;
}

/** Concatenates `tables`, separated by a blank line. String cells are escaped against formula injection. */
export async function toCsv(tables: DataTable | DataTable[]): Promise<string> {
  const { default: Papa } = await import('papaparse');
  const text = [tables]
    .flat()
    .map(({ head, rows }) => Papa.unparse([head, ...rows].map((row) => row.map(escapeCell))))
    .join('\r\n\r\n');
  // Without a byte-order mark, Excel decodes the file with the system code page.
  return /\P{ASCII}/u.test(text) ? Papa.BYTE_ORDER_MARK + text : text;
}

/** A button that downloads the CSV text from `createCsv`, unmodified. */
export function renderCsvTextButton(label: string, fileName: string, createCsv: () => Promise<string>) {
  const saveFile = async () => downloadFile(fileName, new Blob([await createCsv()], { type: 'text/csv' }));
  return html`<button class="quiet" @click=${saveFile}>${renderIcon('download')}${label}</button>`;
}

/** A button that downloads the tables from `getTables` as CSV. */
export const renderCsvButton = (
  label: string,
  fileName: string,
  getTables: () => Promise<DataTable | DataTable[]>,
) => renderCsvTextButton(label, fileName, async () => toCsv(await getTables()));
