import { strToU8, zipSync } from 'fflate';

// Writes the minimal xlsx that ECMA-376 allows, so that tests need no binary files.

const SPREADSHEET_XMLNS_ATTRIBUTE = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONSHIPS_NAMESPACE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A cell with Excel's built-in date format. */
export const createDateCell = (serial) => ({ attributes: 's="1"', xml: `<v>${serial}</v>` });
/** A number with the format at `formatIndex` of the workbook's `formats`. */
export const createFormattedCell = (value, formatIndex = 0) => ({
  attributes: `s="${formatIndex + 2}"`,
  xml: `<v>${value}</v>`,
});
export const createFormulaCell = (text, result = '') => ({
  attributes: '',
  xml: `<f>${text}</f><v>${result}</v>`,
});

function formatCellXml(value, address) {
  if (value === null) return '';
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  if (typeof value === 'boolean') return `<c r="${address}" t="b"><v>${Number(value)}</v></c>`;
  if (typeof value === 'object') return `<c r="${address}" ${value.attributes}>${value.xml}</c>`;
  const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

function formatRowXml(cells, index) {
  const getAddress = (column) => `${String.fromCharCode(65 + column)}${index + 1}`;
  return `<row r="${index + 1}">${cells.map((cell, column) => formatCellXml(cell, getAddress(column))).join('')}</row>`;
}

/**
 * `sheets` holds each sheet's rows, or the XML of its rows, by name. `hiddenRows` (row numbers), `hiddenColumn` (a
 * number from 1) and `merges` (ranges) apply to every sheet. `calculation` is the XML of the `calcPr` element.
 */
export function createWorkbook(sheets, settings = {}) {
  const {
    formats = [],
    merges = [],
    hiddenRows = [],
    hiddenColumn,
    calculation = '',
    extraParts = {},
  } = settings;
  const formatRowWithVisibility = (cells, index) =>
    formatRowXml(cells, index).replace('>', hiddenRows.includes(index + 1) ? ' hidden="1">' : '>');
  const columns = hiddenColumn
    ? `<cols><col min="${hiddenColumn}" max="${hiddenColumn}" hidden="1"/></cols>`
    : '';
  const mergeCells = `<mergeCells>${merges.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`;
  const numberFormats = formats.map(
    (code, index) => `<numFmt numFmtId="${164 + index}" formatCode="${code.replaceAll('"', '&quot;')}"/>`,
  );
  const styles = [0, 14, ...formats.map((_, index) => 164 + index)].map((id) => `<xf numFmtId="${id}"/>`);
  const mapSheets = (formatSheet) =>
    Object.entries(sheets).map(([name, rows], index) => formatSheet(index + 1, name, rows));
  const parts = [
    [
      'xl/workbook.xml',
      `<workbook ${SPREADSHEET_XMLNS_ATTRIBUTE} xmlns:r="${RELATIONSHIPS_NAMESPACE}"><sheets>${mapSheets((id, name) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`).join('')}</sheets>${calculation}</workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${mapSheets((id) => `<Relationship Id="r${id}" Type="${RELATIONSHIPS_NAMESPACE}/worksheet" Target="worksheets/sheet${id}.xml"/>`).join('')}</Relationships>`,
    ],
    [
      'xl/styles.xml',
      `<styleSheet ${SPREADSHEET_XMLNS_ATTRIBUTE}><numFmts>${numberFormats.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    ],
    ...mapSheets((id, _, rows) => [
      `xl/worksheets/sheet${id}.xml`,
      `<worksheet ${SPREADSHEET_XMLNS_ATTRIBUTE}>${columns}<sheetData>${Array.isArray(rows) ? rows.map(formatRowWithVisibility).join('') : rows}</sheetData>${mergeCells}</worksheet>`,
    ]),
    ...Object.entries(extraParts),
  ];
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)])));
}
