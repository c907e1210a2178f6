import { toCsv } from '../../web/figures/csv-button.ts';
import { createGrouping, createPositiveValues, NO_ANSWERS } from '../../web/report/answers.ts';
import { buildReport } from '../../web/report/build-report.ts';
import { drawReportPage } from '../../web/report/page.ts';
import { serializeTemplate } from '../../web/report/serialize-template.ts';
import { engine } from './helpers.js';

export const makeAnswers = (group, decision, positive, overrides = {}) => ({
  ...NO_ANSWERS,
  groups: [createGrouping(group)],
  decision: createPositiveValues(decision, [positive].flat()),
  ...overrides,
});

/** Reads `content`, a string or bytes, as the `ReportSource` of a file named `fileName`. */
export async function readSource(content, answers, { readOptions = {}, fileName = 'table' } = {}) {
  const preview = await engine.previewTable(new Uint8Array(Buffer.from(content)), readOptions);
  return { fileName, table: preview.table, preview, readOptions, answers };
}

/** The report on `content`. `text` is its article without markup, and `allOutput` joins its markup, CSV and description. */
export async function renderReport(
  content,
  answers,
  { isProtected, readOptions, reportEngine = engine } = {},
) {
  const source = await readSource(content, answers, { readOptions });
  const drawing = drawReportPage(await buildReport(reportEngine, source, { isProtected }));
  const markup = serializeTemplate(drawing.picture);
  const csv = await toCsv(drawing.getTables());
  const text = markup.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');
  return { text, csv, allOutput: [markup, csv, drawing.description].join('\n') };
}
