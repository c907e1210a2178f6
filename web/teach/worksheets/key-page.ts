import { html } from 'lit';
import { createStepLink } from '../../framework/address.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import { computeStep } from '../../framework/step-result.ts';
import { getStepState } from '../../framework/worksheet.ts';
import { formatList } from '../../i18n/formatters.ts';
import type { Text } from '../../i18n/rich-text.ts';
import { createKitAddress, renderLabLink } from '../addresses.ts';
import messages from '../messages/worksheets.gen.ts';
import type { Page } from '../page.ts';
import { renderInstructions } from './instructions.ts';
import { loadTasks, renderTask } from './tasks.ts';

const renderAnswer = (prompt: Text, answer: Text) =>
  html`<div class="short"><span>${prompt}</span>${answer}</div>`;

export async function createKeyPage(
  id: string,
  seedText: string,
  engine: CachedEngine,
): Promise<Page | undefined> {
  const worksheet = await loadTasks(id, seedText);
  if (!worksheet) return undefined;
  const { entry, lab, seed, tasks } = worksheet;
  const sections = [];
  for (const [index, { step, start = {}, readings, reflectionPrompt, markingGuide }] of tasks.entries()) {
    const parts = [];
    if (step.guess) {
      const { question, options } = step.guess;
      const { answers } = await computeStep(step, engine, getStepState(lab, step, start));
      parts.push(
        renderAnswer(
          messages.guess({ question }),
          html`<span class="guessed">${formatList(
            answers.map((key) => options[key] ?? key),
            'or',
          )}</span>`,
        ),
      );
    }
    for (const reading of readings) {
      const answer = await reading.computeAnswer(engine, getStepState(lab, step, reading.changes));
      const isLinkable = Object.keys(reading.changes).every((name) => lab.schema[name]?.validator);
      const link = isLinkable
        ? renderLabLink(createStepLink(id, step.id, reading.changes, { reveal: true }), answer)
        : answer;
      parts.push(
        renderAnswer(
          html`${renderInstructions(lab, step, reading)}${reading.question}`,
          html`<b class="answer">${link}</b>`,
        ),
      );
    }
    parts.push(
      html`<div>${messages.reflection({ question: reflectionPrompt })}<p class="look-for">${messages.markingGuide({ answer: markingGuide })}</p></div>`,
    );
    sections.push(renderTask(index, step.title, '', parts));
  }
  const renderWorksheetLink = (label: Text[]) =>
    html`<a href=${createKitAddress('worksheet', id, seed)}>${label}</a>`;
  return {
    subtitle: messages.keySubtitle({ lab: entry.name, seed }),
    title: entry.question,
    body: html`<p class="on-screen">${messages.keyNote({ link: renderWorksheetLink })}</p>${sections}`,
  };
}
