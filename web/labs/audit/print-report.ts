import { render } from 'lit';
import { formatReportTitle } from '../../report/article/draw-report.ts';
import { drawReportPage, PAGE_STYLES } from '../../report/page.ts';
import type { Report } from '../../report/types.ts';

/** Prints from an iframe, so that the output has only the report. */
export function printReport(report: Report): void {
  const frame = document.body.appendChild(Object.assign(document.createElement('iframe'), { hidden: true }));
  const { contentWindow: frameWindow, contentDocument: frameDocument } = frame;
  if (!frameWindow || !frameDocument) return;
  // A host's content security policy may forbid the inline styles of `renderReportHtml`, but not a constructed sheet.
  const styleSheet = new (frameWindow as Window & typeof globalThis).CSSStyleSheet();
  styleSheet.replaceSync(PAGE_STYLES);
  frameDocument.adoptedStyleSheets = [styleSheet];
  frameDocument.title = formatReportTitle(report);
  render(drawReportPage(report).picture, frameDocument.body.appendChild(frameDocument.createElement('main')));
  frameWindow.addEventListener('afterprint', () => frame.remove());
  frameWindow.print();
}
