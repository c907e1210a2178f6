// Runs on the build that `make pseudo-locale` writes, in which every message is accented and 40% longer.
import { globSync, readFileSync } from 'node:fs';
import { expect, LABS, test } from './fixtures.js';
import { serveDirectory } from './serve.js';

const WIDTHS = [1280, 360];

/** File names, column names and values are data, which no catalogue holds. They come from the datasets and the core. */
function listDataWords() {
  const tables = globSync('*.csv', { cwd: 'datasets' }).flatMap((name) => [
    name,
    readFileSync(`datasets/${name}`, 'utf8'),
  ]);
  const literals = globSync('core/worlds/*.cpp').flatMap(
    (path) => readFileSync(path, 'utf8').match(/(?<!#include )"[^"\n]*"/g) ?? [],
  );
  return [
    ...new Set(
      [...tables, ...literals]
        .join(' ')
        .toLowerCase()
        .match(/[a-z]{2,}/g),
    ),
  ];
}

/** Runs in the page. Returns each text or label inside `root` that has an unaccented word outside `dataWords`. */
function findEnglish(root, dataWords) {
  const allowedWords = new Set(dataWords);
  const listTexts = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.matches?.('style, textarea, [translate=no]')) return [];
    const labels = ['aria-label', 'aria-valuetext', 'title', 'alt', 'placeholder'].map(
      (name) => node.getAttribute?.(name) ?? '',
    );
    return [...labels, ...[...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(listTexts)];
  };
  const isEnglish = (word) => /^[a-z]{2,}$/.test(word) && !allowedWords.has(word);
  const englishTexts = listTexts(root).flatMap((text) => {
    const words = (text.toLowerCase().match(/\p{L}+/gu) ?? []).filter(isEnglish);
    return words.length > 0 ? `${words.join(' ')} (in: ${text.trim().slice(0, 50)})` : [];
  });
  return [...new Set(englishTexts)];
}

/** Runs in the page. Returns what extends past the page, the figure or its own button. */
function findOverflow(frame) {
  const picture = frame.querySelector('.picture');
  const stageBounds = frame.querySelector('.stage').getBoundingClientRect();
  const isOutsideStage = (element) => {
    const { left, right, width } = element.getBoundingClientRect();
    return width > 0 && (left < stageBounds.left - 1 || right > stageBounds.right + 1);
  };
  const clippedElements = [
    ...[...picture.querySelectorAll('svg text')].filter(
      (text) => !text.closest('.viewport') && isOutsideStage(text),
    ),
    ...[...frame.querySelectorAll('.step button:not(svg *)')].filter(
      (button) => button.clientWidth > 0 && button.scrollWidth > button.clientWidth + 2,
    ),
  ];
  return [
    ...(document.documentElement.scrollWidth > innerWidth ? ['the page scrolls horizontally'] : []),
    ...(picture.scrollWidth - picture.clientWidth > 8 ? ['the picture overflows'] : []),
    ...clippedElements.map((element) => `clipped: ${element.textContent.trim().slice(0, 50)}`),
  ];
}

let site;
test.beforeAll(async () => {
  site = await serveDirectory(undefined, 'build/pseudo-locale');
});
test.afterAll(() => site.close());

for (const id of LABS) {
  test(`in the pseudo-locale, ${id} shows no English and no overflow`, async ({ page }) => {
    const dataWords = listDataWords();
    const problems = new Set();
    page.on('pageerror', (error) => problems.add(error.message));
    const frame = page.locator('bias-lab .frame');
    const waitUntilSettled = () =>
      frame.evaluate(async (element) => {
        do await new Promise(requestAnimationFrame);
        while (!element.querySelector('.stage[aria-busy=false] .credits'));
      });
    const clickIfPresent = async (selector) => {
      const isFound = await frame.evaluate((element, query) => {
        const button = element.querySelector(query);
        button?.click();
        return !!button;
      }, selector);
      if (isFound) await waitUntilSettled();
      return isFound;
    };
    const getStepId = () => frame.locator('.step').getAttribute('data-step');
    const checkLanguage = async (stepId) => {
      for (const text of await frame.evaluate(findEnglish, dataWords)) problems.add(`${stepId}: ${text}`);
    };
    const checkLayout = async (stepId) => {
      for (const width of WIDTHS.toSorted((value) => (value === page.viewportSize().width ? -1 : 1))) {
        await page.setViewportSize({ width, height: 800 });
        // One frame reports the new width, and the next draws the figure for it.
        await waitUntilSettled();
        await waitUntilSettled();
        for (const text of await frame.evaluate(findOverflow))
          problems.add(`${stepId} at ${width} px: ${text}`);
      }
    };

    await page.goto(`${site.url}#/${id}`);
    await waitUntilSettled();
    for (;;) {
      const stepId = await getStepId();
      if (await frame.locator('.guess').count()) {
        await checkLanguage(stepId);
        await checkLayout(stepId);
        await clickIfPresent('.guess .option');
      }
      await checkLanguage(stepId);
      await checkLayout(stepId);
      await clickIfPresent('.credits > .link');
      await checkLanguage(stepId);
      await clickIfPresent('.credits > .link');
      if (!(await clickIfPresent('.turns .next'))) break;
      while ((await getStepId()) === stepId) await waitUntilSettled();
    }
    expect([...problems]).toEqual([]);
  });
}
