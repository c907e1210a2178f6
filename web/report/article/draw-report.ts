import { html, nothing } from 'lit';
import type { Drawing } from '../../figures/figure.ts';
import { getDateTimeFormat } from '../../i18n/intl.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { quoteValue, removeAbsent } from '../format/values.ts';
import messages from '../messages/article.gen.ts';
import exclusionMessages from '../messages/exclusions.gen.ts';
import methodMessages from '../messages/method.gen.ts';
import type { Report } from '../types.ts';
import { describeExclusions } from './exclusions.ts';
import { describeMethod } from './method.ts';
import { buildSections, type Section, type Topic } from './sections.ts';

export const formatReportTitle = ({ study }: Report) =>
  messages.title({ decision: quoteValue(study.decision.positiveLabel), group: quoteValue(study.group) });

const formatScope = ({ decisionCount, fileName, isSample }: Report) =>
  joinSentences(
    isSample && messages.sample,
    messages.scope({
      decisionCount,
      fileName: quoteValue(fileName),
      date: getDateTimeFormat({ dateStyle: 'long' }).format(),
    }),
  );

function listNextQuestions({ study, comparisons }: Report, sections: Section[]): string[] {
  const { questions } = messages;
  const hasClearVerdict = (topic: Topic) =>
    sections.some((section) => section.topic === topic && section.verdict.isClear);
  const isWithheld = comparisons?.selectionRate.evidence === 'withheld';
  return removeAbsent([
    hasClearVerdict('selection')
      ? questions.clearGap
      : isWithheld
        ? questions.withheldGap
        : questions.unclearGap,
    hasClearVerdict('errors') && questions.errors,
    (!study.groundTruth || comparisons?.isOneSided) && questions.noGroundTruth,
    hasClearVerdict('subgroups') && questions.subgroups,
    hasClearVerdict('proxies') && questions.proxies,
    questions.nonApplicants,
    questions.followUp,
  ]);
}

const listLimits = ({ isProtected, study }: Report) =>
  removeAbsent([
    !study.groundTruth && messages.limits.noGroundTruth,
    messages.limits.confounding,
    messages.limits.sampling,
    messages.limits.multipleTesting,
    isProtected && messages.limits.differencing,
  ]);

/** The report as an `article` element, whose title is a heading of `headingLevel`. */
export function drawReport(report: Report, width: number, headingLevel: number): Drawing {
  const sections = buildSections(report, width);
  const renderHeading = (depth: number, text: string) =>
    html`<div class="report-heading-${depth}" role="heading" aria-level=${headingLevel + depth}>${text}</div>`;
  const renderList = (heading: string, items: string[]) =>
    html`<section>${renderHeading(1, heading)}<ul class="report-points">${items.map((item) => html`<li>${item}</li>`)}</ul></section>`;
  const renderSection = ({ topic, verdict, drawing }: Section) => html`<section>
    ${renderHeading(1, messages.topics[topic])}
    <p class="headline">${verdict.headline}</p>
    <p>${verdict.detail}</p>
    ${drawing ? html`<div class="report-figure">${drawing.picture}</div>` : nothing}
  </section>`;
  const headlines = sections
    .filter(({ topic, verdict }) => topic === 'selection' || (verdict.isClear && topic !== 'certainty'))
    .map(({ verdict }) => verdict.headline);

  return {
    picture: html`<article class="report">
      ${renderHeading(0, formatReportTitle(report))}
      <p class="report-scope">${formatScope(report)}</p>
      ${report.isProtected ? nothing : html`<p class="trouble">${messages.confidential}</p>`}
      <section class="report-summary">
        ${renderHeading(1, messages.summary.heading)}
        <ol>${headlines.map((headline) => html`<li>${headline}</li>`)}</ol>
        <p>${messages.summary.caveat}</p>
      </section>
      ${renderList(messages.questions.heading, listNextQuestions(report, sections))}
      ${sections.map(renderSection)}
      ${renderList(exclusionMessages.heading, describeExclusions(report))}
      ${renderList(messages.limits.heading, listLimits(report))}
      ${renderList(methodMessages.heading, describeMethod(report))}
    </article>`,
    description: joinSentences(...headlines),
    getTables() {
      // Two sections may draw the same table.
      const tables = sections.flatMap(({ drawing }) => drawing?.getTables() ?? []);
      return tables.filter(
        ({ head }, index) => tables.findIndex((other) => other.head[0] === head[0]) === index,
      );
    },
  };
}
