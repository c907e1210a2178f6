import { html, nothing } from 'lit';
import { renderCsvButton } from '../../../figures/csv-button.ts';
import { downloadFile } from '../../../figures/download.ts';
import { renderIcon } from '../../../figures/icons.ts';
import { drawReport } from '../../../report/article/draw-report.ts';
import { buildReport } from '../../../report/build-report.ts';
import { drawReportPage, renderReportHtml } from '../../../report/page.ts';
import type { Report } from '../../../report/types.ts';
import storyMessages from '../messages/story.gen.ts';
import { downloadAudit } from '../open-audits.ts';
import { printReport } from '../print-report.ts';
import { getFileStem } from '../saved-audit.ts';
import { createStudyScene, type ExplainedScene, type StudyView } from './study-scene.ts';

const messages = storyMessages.report;

const baseScene = createStudyScene({
  analyzeStudy: ({ engine }, { state, session: { file, input, table, preview } }) =>
    buildReport(
      engine,
      {
        fileName: file.name,
        isSample: !input.file,
        table,
        preview,
        readOptions: input.options,
        answers: input.answers,
      },
      { isProtected: !state.isConfidential },
    ),
  title: messages.figureTitle,

  drawResult({ result: report, width }) {
    const drawing = drawReport(report, width, 3);
    const picture = html`<div class="report-window" role="region" tabindex="0" aria-label=${messages.regionLabel}>${drawing.picture}</div>`;
    return { ...drawing, picture };
  },

  renderControls({ result: report }) {
    const stem = getFileStem(report.fileName);
    const downloadReport = () =>
      downloadFile(
        `${messages.reportFileStem({ stem })}.html`,
        new Blob([renderReportHtml(report)], { type: 'text/html' }),
      );
    return html`<div class="pairs report-actions">
      <button class="action" @click=${downloadReport}>${renderIcon('download')}${messages.saveReport}</button>
      <button class="quiet" @click=${() => printReport(report)}>${messages.print}</button>
      ${renderCsvButton(messages.saveTables, `${messages.tablesFileStem({ stem })}.csv`, async () => drawReportPage(report).getTables())}
    </div>`;
  },
});

/** The audit can be saved even while there is no report to show. */
export const reportScene: ExplainedScene<StudyView<Report>> = {
  ...baseScene,
  renderPanel(context) {
    const { state, view, setState } = context;
    const { input } = view.session;
    return html`${baseScene.renderPanel?.(context)}
      ${
        input.file
          ? html`<div class="report-actions">
            <button class="quiet" @click=${() => downloadAudit(state, input, setState)}>${renderIcon('download')}${messages.saveAudit}</button>
            <p class="aside">${messages.saveAuditNote}</p>
          </div>`
          : nothing
      }`;
  },
  explainView: ({ state }) =>
    state.isConfidential ? messages.explanation.confidential : messages.explanation.protected,
};
