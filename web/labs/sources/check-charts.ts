import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { describeValues, formatEntry } from '../../figures/captions.ts';
import type { Drawing } from '../../figures/figure.ts';
import { formatPercent, formatRate } from '../../figures/rate-format.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { type CollegeView, GROUP_PAIR, type RateCheck } from './college.ts';
import messages from './messages/pipeline.gen.ts';
import { STAGES } from './stages.ts';
import type { Cause } from './state.ts';

const { checks: checkMessages } = messages;
const TABLE_HEAD = [checkMessages.head.check, checkMessages.head.result, checkMessages.head.reference];

/** The labels of the two rates, for the checks that compare models. The other checks compare groups. */
const MODEL_LABELS: Partial<Record<Cause, string[]>> = {
  minority: [checkMessages.sharedModel, checkMessages.groupModel],
  chance: [checkMessages.model, checkMessages.baseline],
};

const getRateLabel = (cause: Cause, index: number) =>
  MODEL_LABELS[cause]?.[index] ?? GROUP_PAIR.names[index === 0 ? 'focus' : 'reference'];

const renderRateBars = (cause: Cause, { rates }: RateCheck) =>
  html`<div class="gauge ${cause in MODEL_LABELS ? '' : 'of-groups'}">${rates.map(
    ({ value }, index) => html`<span>${getRateLabel(cause, index)}</span>
      <span class="bar"><i class="side-${index}" style=${styleMap({ width: `${(value ?? 0) * 100}%` })}></i></span>
      <b>${formatPercent(value)}</b>`,
  )}</div>`;

/** The result of the check for `cause`, or `placeholder` instead if there is one. */
export function drawCheck(
  { checks }: CollegeView,
  cause: Cause,
  isCurrent: boolean,
  placeholder?: TemplateResult,
): Drawing {
  const check = checks[cause];
  const name = checkMessages.names[cause];
  const entries = check.rates.map((rate, index) => [getRateLabel(cause, index), formatRate(rate)] as const);
  const warning = cause === 'chance' ? checkMessages.nearBaseline : checkMessages.unequal;
  return {
    picture: html`<div class="check ${isCurrent ? 'current' : ''}">
      <p>${name} ${!placeholder && check.hasFailed ? html`<strong>${warning}</strong>` : nothing}</p>
      ${placeholder ?? renderRateBars(cause, check)}
    </div>`,
    description: placeholder ? '' : describeValues(name, entries),
    getTables: () => (placeholder ? [] : [{ head: TABLE_HEAD, rows: [[name, ...entries.map(formatEntry)]] }]),
  };
}

/** Every check, grouped by stage. */
export function drawChecks(
  college: CollegeView,
  currentCause?: Cause | null,
  renderPlaceholder?: (cause: Cause) => TemplateResult | undefined,
): Drawing {
  const stages = STAGES.map(({ stage, causes }) => ({
    name: messages.stages[stage],
    checks: causes.map((cause) =>
      drawCheck(college, cause, cause === currentCause, renderPlaceholder?.(cause)),
    ),
  }));
  const drawings = stages.flatMap(({ checks }) => checks);
  return {
    picture: html`<ol class="pipeline">
      ${stages.map(({ name, checks }) => html`<li><b class="stage-name">${name}</b><div>${checks.map(({ picture }) => picture)}</div></li>`)}
      <li class="back"><p>${messages.feedback.checks}</p></li>
    </ol>`,
    description: joinSentences(messages.description, ...drawings.map(({ description }) => description)),
    getTables() {
      const rows = drawings.flatMap((drawing) => drawing.getTables().flatMap((table) => table.rows));
      return rows.length > 0 ? [{ head: TABLE_HEAD, rows }] : [];
    },
  };
}
