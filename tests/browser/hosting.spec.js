import { expect, test } from './fixtures.js';
import { serveDirectory } from './serve.js';

async function openGolf(page, getHeaders) {
  const site = await serveDirectory(getHeaders);
  page.on('close', site.close);
  await page.goto(`${site.url}#/golf/question`);
}

const createPolicyHeaders = (scriptSources) => () => ({
  'Content-Security-Policy': `default-src 'self'; script-src ${scriptSources}`,
});

test('it starts when the server gives the module the wrong content type', async ({ page }) => {
  await openGolf(page, (path) =>
    path.endsWith('.wasm') ? { 'Content-Type': 'application/octet-stream' } : {},
  );
  await expect(page.locator('svg.tree')).toBeVisible();
});

test('it starts under a content security policy that allows WebAssembly but not eval', async ({ page }) => {
  await openGolf(page, createPolicyHeaders("'self' 'wasm-unsafe-eval'"));
  await expect(page.locator('svg.tree')).toBeVisible();
});

test('a policy that blocks WebAssembly gets a message that names the directive', async ({ page }) => {
  await openGolf(page, createPolicyHeaders("'self'"));
  await expect(page.getByRole('alert')).toContainText("'wasm-unsafe-eval'");
});

for (const address of ['', 'golf']) {
  test(`with no WebAssembly, #/${address} shows an explanatory alert`, async ({ page, site }) => {
    await page.addInitScript(() => delete globalThis.WebAssembly);
    await page.goto(`${site}#/${address}`);
    await expect(page.getByRole('alert')).toContainText('WebAssembly, which is switched off or missing');
  });
}

test('a failed download is explained, and can be retried', async ({ page, site }) => {
  await page.route('**/*.csv', (route) => route.abort(), { times: 1 });
  await page.goto(`${site}#/loans/census`);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('.rates')).toBeVisible();
});

test('a lab that loads hidden draws at the right size when shown', async ({ page, site }) => {
  await page.goto(site);
  await page.evaluate(() => {
    document.querySelector('main').hidden = true;
    location.hash = '/loans';
  });
  await page.locator('.stage[aria-busy=false]').waitFor({ state: 'attached' });
  await page.evaluate(() => document.querySelector('main').removeAttribute('hidden'));
  const marks = page.locator('.rate svg').first();
  expect((await marks.boundingBox()).width).toBeCloseTo(
    (await page.locator('.picture').boundingBox()).width,
    -1,
  );
});

test('the package works in a browser, off the main thread, with typed errors', async ({ page, site }) => {
  await page.goto(site);
  const result = await page.evaluate(async () => {
    const { createEngine, BiasLabError } = await import('../package/browser.js');
    const engine = await createEngine();
    const table = await engine.readTable(new TextEncoder().encode('x;y\n1,5;no\n2,5;yes\n'));
    const error = await engine.train(table, { outcome: 'z', positive: 'yes' }).catch((caught) => caught);
    const model = await engine.train(table, { outcome: 'y', positive: 'yes' });
    engine.close();
    const closedMessage = await engine.rows(table).catch(({ message }) => message);
    return {
      isTyped: error instanceof BiasLabError,
      kind: error.kind,
      threshold: model.nodes[0].threshold,
      closedMessage,
    };
  });
  expect(result).toEqual({
    isTyped: true,
    kind: 'column',
    threshold: 2,
    closedMessage: 'The engine has been closed.',
  });
});

test('long work shows progress, and Cancel reverts the change that started it', async ({ lab, page }) => {
  const pendingRoutes = [];
  await page.route('**/*.csv', (route) => pendingRoutes.push(route));
  await lab.openAddress('loans/play');
  const initialDescription = await lab.description.textContent();
  await page.getByLabel('Real census').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await lab.pressButton('Cancel');
  await expect(page.getByLabel('Invented loans')).toBeChecked();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(lab.description).toHaveText(initialDescription);

  await pendingRoutes[0].continue();
  await lab.chooseOption('Real census');
  await expect(lab.description).not.toHaveText(initialDescription);
});

test('Cancel still lets the reader reach a step requested during the computation', async ({ lab, page }) => {
  await page.route('**/*.csv', () => {});
  await lab.openAddress('loans/play');
  await page.getByLabel('Real census').click();
  await page.evaluate(() => location.assign('#/loans/past'));
  await page.waitForFunction(() => {
    // `player` is undefined until the element has applied the new `step`.
    const { player } = document.querySelector('bias-lab');
    return player?.state.requestedEntry.id === 'past';
  });
  await lab.pressButton('Cancel');
  await expect(page.locator('.step')).toHaveAttribute('data-step', 'past');
});

test('Share exports a picture under the documented content security policy', async ({ page }) => {
  await openGolf(page, () => ({
    'Content-Security-Policy':
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:",
  }));
  await page.locator('svg.tree').waitFor();
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByLabel('Picture', { exact: true }).click();
  const downloadPromise = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save the picture' }).click();
  expect((await downloadPromise).suggestedFilename()).toBe('golf-question.png');
});
