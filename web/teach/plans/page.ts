import { html, nothing } from 'lit';
import { createStepLink } from '../../framework/address.ts';
import type { Text } from '../../i18n/rich-text.ts';
import { createKitAddress, getSiteAddress, renderLabLink } from '../addresses.ts';
import { renderBulletList, renderDefinitionList } from '../lists.ts';
import careMessages from '../messages/care.gen.ts';
import messages from '../messages/planPage.gen.ts';
import type { Page } from '../page.ts';
import { COURSE_PLAN } from './course.ts';
import { DEMO_PLAN } from './demo.ts';
import type { Link, Misconception, Plan, Segment, Session } from './plan.ts';
import { WORKSHOP_PLAN } from './workshop.ts';

export const PLANS: Record<string, Plan> = { demo: DEMO_PLAN, workshop: WORKSHOP_PLAN, course: COURSE_PLAN };

const renderLink = (link: Link, opensPresenter = false) =>
  'kitPath' in link
    ? html`<a href=${createKitAddress(...link.kitPath)}>${link.label}</a>`
    : renderLabLink(
        createStepLink(link.lab, link.step, link.changes, { present: opensPresenter }),
        link.label,
      );

const renderLinks = (links: Link[] = [], opensPresenter = false) =>
  links.length > 0
    ? html`<p class="links">${links.map((link) => renderLink(link, opensPresenter))}</p>`
    : nothing;

function renderSegment(segment: Segment, start: number) {
  const { minutes, format, question, expectedResponse } = segment;
  return html`<li>
    <p class="when"><b>${messages.timeRange({ start, end: start + minutes })}</b> <small>${messages.formats[format]}</small></p>
    <div>
      <h3>${segment.title}</h3>
      ${renderLinks(segment.links, format === 'presentation')}
      <p>${segment.instructions}</p>
      ${question ? html`<p class="ask">${messages.question({ question })}</p>` : nothing}
      ${expectedResponse ? html`<p>${messages.expectedResponse({ response: expectedResponse })}</p>` : nothing}
    </div>
  </li>`;
}

function renderSession({ title, segments, homework }: Session) {
  const getStartMinute = (index: number) =>
    segments.slice(0, index).reduce((sum, { minutes }) => sum + minutes, 0);
  return html`<h2>${title}</h2>
    <ol class="segments">
      ${segments.map((segment, index) => renderSegment(segment, getStartMinute(index)))}
      ${homework ? html`<li><p class="when"><b>${messages.homework}</b></p><div>${renderLinks(homework.links)}<p>${homework.instructions}</p></div></li>` : nothing}
    </ol>`;
}

const renderMisconception = ({ belief, reply, example }: Misconception): [Text, Text] => [
  messages.belief({ belief }),
  html`${reply} <i>${messages.example({ link: renderLink(example) })}</i>`,
];

export function createPlanPage(id: string): Page | undefined {
  const plan = Object.hasOwn(PLANS, id) && PLANS[id];
  if (!plan) return undefined;
  return {
    subtitle: plan.duration,
    title: plan.title,
    body: html`<p class="standfirst">${plan.summary}</p>
      <p class="on-paper">${messages.printNote({ address: getSiteAddress() + createKitAddress('plan', id) })}</p>
      <div class="halves">
        <section><h2>${messages.objectives}</h2>${renderBulletList(plan.objectives)}</section>
        <section><h2>${messages.preparation}</h2>${renderBulletList(plan.preparation)}</section>
      </div>
      <section class="care">
        <h2>${messages.care}</h2>
        ${renderBulletList(careMessages.essentials)}
        <p class="on-screen"><a href=${createKitAddress('care')}>${messages.careLink}</a></p>
      </section>
      ${plan.sessions.map(renderSession)}
      <h2>${messages.discussion}</h2>
      ${renderDefinitionList(Object.values(plan.discussion).map(({ question, guidance }) => [question, guidance]))}
      <h2>${messages.misconceptions}</h2>
      ${renderDefinitionList(plan.misconceptions.map(renderMisconception))}`,
  };
}
