import { html } from 'lit';
import { createTextBlob, downloadFile } from '../../figures/download.ts';
import { renderIcon } from '../../figures/icons.ts';
import { createStepLink } from '../../framework/address.ts';
import type { Text } from '../../i18n/rich-text.ts';
import { tabStore } from '../../player/tab-store.ts';
import { createKitAddress, getSiteAddress, renderLabLink } from '../addresses.ts';
import messages from '../messages/worksheets.gen.ts';
import type { Page } from '../page.ts';
import { renderInstructions } from './instructions.ts';
import { loadTasks, renderTask } from './tasks.ts';

function renderAnswerField(key: string, prompt: Text, isMultiline = false) {
  const storeValue = (event: Event) => tabStore.write(key, (event.target as HTMLInputElement).value);
  const value = tabStore.read(key);
  return isMultiline
    ? html`<label class="long"><span>${prompt}</span><textarea .value=${value} @input=${storeValue}></textarea></label>`
    : html`<label class="short"><span>${prompt}</span><input .value=${value} @input=${storeValue} /></label>`;
}

function downloadAnswers(event: Event, title: string, fileName: string): void {
  const labels = (event.target as Element).closest('article')?.querySelectorAll('label') ?? [];
  const entries = Array.from(labels, (label) => {
    const prompt = `${label.closest('li')?.querySelector('.part')?.textContent ?? ''} ${label.textContent}`;
    return `${prompt.replace(/\s+/g, ' ').trim()}\n    ${(label.control as HTMLInputElement).value}`;
  });
  downloadFile(fileName, createTextBlob(`${[title, ...entries].join('\n\n')}\n`));
}

export async function createWorksheetPage(id: string, seedText: string): Promise<Page | undefined> {
  const worksheet = await loadTasks(id, seedText);
  if (!worksheet) return undefined;
  const { entry, lab, seed, tasks } = worksheet;
  const subtitle = messages.subtitle({ lab: entry.name, seed });
  const siteAddress = getSiteAddress();
  const address = siteAddress + createKitAddress('worksheet', id, seed);
  const sections = tasks.map(({ step, start, readings, reflectionPrompt }, index) => {
    const getStorageKey = (part: string | number) => [id, seed, index, part].join();
    const stepLink = renderLabLink(
      createStepLink(id, step.id, start),
      html`${messages.openStep}${renderIcon('next')}`,
    );
    return renderTask(index, step.title, stepLink, [
      ...(step.guess
        ? [renderAnswerField(getStorageKey('guess'), messages.guess({ question: step.guess.question }))]
        : []),
      ...readings.map((reading, readingIndex) =>
        renderAnswerField(
          getStorageKey(readingIndex),
          html`${renderInstructions(lab, step, reading)}${reading.question}`,
        ),
      ),
      renderAnswerField(getStorageKey('think'), messages.reflection({ question: reflectionPrompt }), true),
    ]);
  });
  return {
    subtitle,
    title: entry.question,
    body: html`<div class="student">${renderAnswerField('name', messages.studentName)}${renderAnswerField('group', messages.className)}</div>
      <p class="on-screen">${messages.screenNote}</p>
      <p class="on-paper">${messages.printNote[siteAddress ? 'site' : 'file']({ address })}</p>
      ${sections}
      <p class="on-screen">
        <button @click=${(event: Event) => downloadAnswers(event, subtitle, `${id}-worksheet-${seed}.txt`)}>${renderIcon('download')}${messages.save}</button>
        <small>${messages.saveNote}</small>
      </p>`,
  };
}
