import { readFileSync } from 'node:fs';
import { getInitialStepStates, openLink, readEmbedDescription } from '../links/in-page.js';
import { extractNumbers } from '../links/numbers.js';
import { test } from './blog.js';
import { expect } from './fixtures.js';
import { OTHER_BROWSERS } from './other-browsers.js';

// The files in tests/links record what version 1 links meant on release. Never edit them to make a test pass:
// see web/player/link/revisions.ts.
const readRecording = (name) => JSON.parse(readFileSync(new URL(`../links/${name}.json`, import.meta.url)));
const LINKS = readRecording('version-1');
const DEFAULTS = readRecording('version-1-defaults');

async function openAllLinks(browser, url) {
  await browser.goto(url);
  const results = [];
  for (const { link } of LINKS) results.push(JSON.parse(await browser.evaluate(openLink, link)));
  return results;
}

test('version 1 links give their recorded state and numbers, in Chromium, Firefox and WebKit', async ({
  blog,
  page,
  site,
}) => {
  const results = await openAllLinks(page, `${site}#/golf`);
  for (const [index, { link, values, numbers }] of LINKS.entries()) {
    const { description, cells } = results[index];
    expect(results[index].values, link).toMatchObject(values);
    expect(extractNumbers([description, ...cells].join(' ')), link).toEqual(expect.arrayContaining(numbers));
  }

  for (const { name, path, launchBrowser } of OTHER_BROWSERS) {
    await test.step(name, async (step) => {
      step.skip(!path, `${name} is not installed`);
      const browser = await launchBrowser(path);
      try {
        expect(await openAllLinks(browser, `${site}#/golf`)).toEqual(results);
        // The offline file and the embed each have a separate loader.
        await browser.goto(`${new URL('../../dist/biaslab-offline.html', import.meta.url)}#/golf`);
        expect(JSON.parse(await browser.evaluate(openLink, LINKS[0].link))).toEqual(results[0]);
        await browser.goto(
          await blog.publishPost(
            `${blog.script}<bias-lab lab="golf" step="build" state="${LINKS[0].link.split('?')[1]}"></bias-lab>`,
          ),
        );
        expect(extractNumbers(await browser.evaluate(readEmbedDescription))).toEqual(
          expect.arrayContaining(extractNumbers(results[0].description)),
        );
      } finally {
        await browser.close();
      }
    });
  }
});

test('a version 1 link resolves every released step to its recorded initial state', async ({ lab, page }) => {
  for (const [id, { first, steps }] of Object.entries(DEFAULTS)) {
    await page.goto(`${lab.url}#/${id}?v=1`);
    await page.waitForFunction((id) => document.querySelector('bias-lab')?.player?.lesson.id === id, id);
    const currentStates = await page.evaluate(getInitialStepStates);
    for (const [step, preset] of Object.entries(steps)) {
      const isRenamed = !(step in currentStates);
      const values = isRenamed
        ? JSON.parse(await page.evaluate(openLink, `#/${id}/${step}?v=1`)).values
        : currentStates[step];
      expect(values, `${id}/${step}`).toMatchObject({ ...first, ...preset });
    }
  }
});
