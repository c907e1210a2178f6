import type { Drawing } from '../figures/figure.ts';
import { LOCALE } from '../i18n/locale.ts';
import { drawReport, formatReportTitle } from './article/draw-report.ts';
import pageStyles from './page.css?inline';
import { serializeTemplate } from './serialize-template.ts';
import type { Report } from './types.ts';

const PAGE_WIDTH = 700;

export const PAGE_STYLES: string = pageStyles;

/** The report as the content of a standalone page. */
export const drawReportPage = (report: Report): Drawing => drawReport(report, PAGE_WIDTH, 1);

/** A self-contained HTML document. It has no script, and its content security policy forbids every request. */
export const renderReportHtml = (report: Report): string =>
  [
    '<!doctype html>\n',
    `<html lang="${new Intl.Locale(LOCALE).language}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    `<title>${serializeTemplate(formatReportTitle(report))}</title><style>${PAGE_STYLES}</style></head>`,
    `<body><main>${serializeTemplate(drawReportPage(report).picture)}</main></body></html>\n`,
  ].join('');
