import { test } from './blog.js';
import { expect } from './fixtures.js';

const EXPECTED_ALERT = /too old.*Safari 16\.4.*Chrome 117.*Firefox 126/;
const OFFLINE_URL = new URL('../../dist/biaslab-offline.html', import.meta.url).href;

/** Each removes a feature that the named version lacks. */
const SIMULATIONS = {
  'Safari 16.3': () => delete globalThis.DecompressionStream,
  'Chrome 116': () => {
    CSS.supports = (_property, value) => value !== 'subgrid';
  },
  'Firefox 124': () => delete Intl.Segmenter,
};

for (const [browserName, simulateBrowser] of Object.entries(SIMULATIONS)) {
  test(`${browserName} gets an alert in the site, the iframe, the offline file and a tag`, async ({
    blog,
    page,
    site,
  }) => {
    await page.addInitScript(simulateBrowser);
    for (const url of [`${site}#/golf`, `${site}embed.html#/golf`, OFFLINE_URL]) {
      await page.goto(url);
      await expect(page.getByRole('alert'), url).toHaveText(EXPECTED_ALERT);
      await expect(page.locator('bias-lab, main'), url).toHaveCount(0);
    }
    const snippet = `${blog.script}<bias-lab lab="golf"><a href="/lab">Try it</a></bias-lab>`;
    await blog.openPost(snippet + snippet, { hasConflictingStyles: false });
    await expect(page.getByRole('alert')).toHaveText([EXPECTED_ALERT, EXPECTED_ALERT]);
    await expect(page.getByRole('link', { name: 'Try it' })).toHaveCount(2);
  });
}

test('the message needs none of the scripts that an old browser cannot parse', async ({ page, site }) => {
  await page.addInitScript(SIMULATIONS['Safari 16.3']);
  await page.route(/assets\/.*\.js|\/(biaslab|frame)\.js/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'syntax error' }),
  );
  for (const url of [site, `${site}embed.html#/golf`]) {
    await page.goto(url);
    await expect(page.getByRole('alert'), url).toHaveText(EXPECTED_ALERT);
  }
});
