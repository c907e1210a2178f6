import { expect, test } from './fixtures.js';

test('the home page’s applicant is classified by a live tree, before any card below is computed', async ({
  lab,
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(lab.url);
  // Of those with a master's degree, the oldest who passed was 58 and the youngest rejected 62.
  await expect(page.getByRole('status')).toHaveText('At 63, he is rejected.');
  await expect(page.locator('.hero')).toContainText('reject over 60');
  await page.getByRole('slider').fill('60');
  await expect(page.getByRole('status')).toHaveText('At 60, he gets an interview.');
  await page.locator('.ages li', { hasText: '44' }).click();
  await expect(page.getByRole('slider')).toHaveValue('44');
  expect(requests.filter((url) => url.endsWith('.wasm'))).toEqual([expect.stringContaining('small')]);
});

test('the short tour visits four labs and returns to the home page, and the whole course has no tour bar', async ({
  lab,
  page,
}) => {
  const bar = page.getByRole('navigation', { name: 'Short tour' });
  await page.goto(lab.url);
  await page.getByRole('link', { name: 'Take the short tour' }).click();
  for (const step of ['days', 'learned', 'delete', 'forecast']) {
    await page.locator(`[data-step=${step}] .credits`).waitFor();
    await bar.getByRole('link').click();
  }
  await page.getByRole('link', { name: 'Take the whole course' }).click();
  await lab.waitUntilSettled();
  await expect(bar).toHaveCount(0);
});
