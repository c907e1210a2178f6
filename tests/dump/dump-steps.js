// Writes every step's text and figure tables, one file for each lab, so that `diff -r` can compare two builds.
// It uses only the page's DOM, which lets it run unchanged across a redesign of the player.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { LABS } from '../../web/labs/order.ts';
import { serveDirectory } from '../browser/serve.js';

/** Runs in the page. Returns the text of each step of the open lab, in each of up to four states. */
async function dumpLab() {
  const getRoot = () => document.querySelector('bias-lab')?.shadowRoot;
  const findElement = (selector) => getRoot()?.querySelector(selector);
  const findElements = (selector) => [...getRoot().querySelectorAll(selector)];
  const waitUntilSettled = async () => {
    do await new Promise((resolve) => setTimeout(resolve, 5));
    while (!findElement('.stage[aria-busy=false] .credits, .failure'));
  };
  const clickElement = (element) => {
    element.click();
    return waitUntilSettled();
  };
  const findButton = (label) => findElements('button').find((button) => button.textContent.trim() === label);
  const getText = (element) => element.textContent.replace(/\s+/g, ' ').trim();

  async function dumpState() {
    const lines = findElements(
      '.step :is(h1, h2, .prose, .guess, .verdict, .maths, figcaption, .credits, .unseen, .controls, .timeline, .picture)',
    ).map(getText);
    lines.push(
      `terms: ${findElements('bias-lab-term').map(({ term, textContent }) => `${textContent} (${term.name})`)}`,
      `emphasis: ${findElements('.prose :is(b, i, a)').map(getText)}`,
      `labels: ${findElements('.step [aria-label]').map((element) => element.ariaLabel)}`,
    );
    const showTableButton = findButton('Show as a table');
    if (!showTableButton) return lines;
    await clickElement(showTableButton);
    lines.push(...findElements('table.data tr').map((row) => [...row.cells].map(getText).join(' | ')));
    await clickElement(findButton('Show as a picture'));
    return lines;
  }

  const findControls = () => findElements('.controls fieldset, :is(.controls, .timeline) [type=range]');

  /** Moves each slider to one end, and picks the option at that end of each choice. */
  async function setControls(end) {
    for (let index = 0; index < findControls().length; index++) {
      const control = findControls()[index];
      if (control.type === 'range') {
        control.value = control[end];
        control.dispatchEvent(new Event('input', { bubbles: true }));
      } else {
        [...control.querySelectorAll('[type=radio]')].at(end === 'min' ? 0 : -1)?.click();
      }
      await waitUntilSettled();
    }
  }

  async function dumpLabEnd() {
    const findQuiz = () => findElement('bias-lab-check')?.shadowRoot;
    while (!findQuiz()?.querySelector('.questions')) await waitUntilSettled();
    for (const option of findQuiz().querySelectorAll('.questions button')) await clickElement(option);
    return ['## end', ...findElements('.tell > details').map(getText), getText(findQuiz())];
  }

  const lines = [];
  await waitUntilSettled();
  for (;;) {
    const { step } = findElement('.step').dataset;
    const addState = async (name) => lines.push(`## ${step}: ${name}`, ...(await dumpState()), '');
    if (findElement('.guess')) {
      await addState('before the guess');
      await clickElement(findButton('Just show me'));
    }
    await addState('default');
    for (const end of findElement('.controls input, .timeline input') ? ['min', 'max'] : []) {
      await setControls(end);
      await addState(end);
    }
    if (!findElement('.turns .next')) return [...lines, ...(await dumpLabEnd())].join('\n');
    await clickElement(findElement('.turns .next'));
    while (findElement('.step').dataset.step === step) await waitUntilSettled();
  }
}

const [outputDirectory, ...requestedLabs] = process.argv.slice(2);
await mkdir(outputDirectory, { recursive: true });
const site = await serveDirectory();
const browser = await chromium.launch({ executablePath: process.env.BIASLAB_BROWSER || undefined });
try {
  for (const id of requestedLabs.length > 0 ? requestedLabs : LABS) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
    await page.goto(`${site.url}#/${id}`);
    await writeFile(join(outputDirectory, `${id}.md`), await page.evaluate(dumpLab));
    for (const kind of ['worksheet', 'key']) {
      await page.goto('about:blank');
      await page.goto(`${site.url}#/teach/${kind}/${id}/7`);
      const text = await page.locator('article:has(h1)').innerText({ timeout: 300_000 });
      await writeFile(join(outputDirectory, `${id}-${kind}.md`), text.replaceAll(new URL(site.url).host, ''));
    }
    await page.close();
  }
} finally {
  await browser.close();
  site.close();
}
