import { readFileSync } from 'node:fs';
import { captureDownload, expect, LABS, test } from './fixtures.js';
import { serveDirectory } from './serve.js';

// playwright.config.js runs this file, with some of the labs' own tests, on the offline file from file://.
test.use({ offline: true });

for (const id of LABS) {
  test(`every step of ${id} has a figure with a description`, async ({ lab, page }) => {
    expect(lab.url).toMatch(/^file:/);
    await lab.visitSteps(id, async (step) => {
      if (await page.locator('.guess').count()) await lab.pressButton('Just show me');
      await expect(lab.description, step).not.toBeEmpty();
    });
  });
}

test('the teacher’s kit computes a key', async ({ lab, page }) => {
  await page.goto(`${lab.url}#/teach/key/golf/7`);
  await expect(page.locator('article')).toContainText(/golf/i);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the site offers an identical file for download', async ({ lab, page, context }) => {
  const site = await serveDirectory();
  await context.setOffline(false);
  const homePage = await context.newPage();
  await homePage.goto(site.url);
  const file = await captureDownload(homePage, () =>
    homePage.getByRole('link', { name: 'Download the offline file' }).click(),
  );
  const isSame = file.equals(readFileSync(new URL(lab.url)));
  site.close();
  expect(isSame).toBe(true);

  await page.goto(lab.url);
  await expect(page.locator('.card')).toHaveCount(LABS.length);
  await expect(page.getByRole('link', { name: 'Download the offline file' })).toHaveCount(0);
});
