import { test, waitUntilSettled } from './blog.js';
import { expect } from './fixtures.js';

const PORTRAIT = { width: 390, height: 844 };
const LANDSCAPE = { width: 844, height: 390 };

async function resizeAndWait(page, size) {
  const getFigureWidth = () => page.locator('bias-lab').evaluate((element) => element.width);
  const previousWidth = await getFigureWidth();
  await page.setViewportSize(size);
  await expect.poll(getFigureWidth).not.toBe(previousWidth);
}

test.describe('rotating a phone', () => {
  test.use({ viewport: PORTRAIT });

  test('keeps the name, the open questions and the focus', async ({ lab, page }) => {
    await lab.openAddress('golf/copy');
    await page.getByText('Check yourself').click();
    const nameField = page.getByLabel('Your name');
    await nameField.fill('Ada');
    for (const size of [LANDSCAPE, PORTRAIT]) {
      await resizeAndWait(page, size);
      await expect(nameField).toBeFocused();
      await expect(nameField).toHaveValue('Ada');
    }
  });

  for (const address of ['measure/rates', 'hiring/edit']) {
    test(`keeps text that is being typed in ${address}`, async ({ lab, page }) => {
      await lab.openAddress(`${address}?reveal`);
      const field = page.locator('.step input:is([type=number], [inputmode])').first();
      await field.fill('19');
      for (const size of [LANDSCAPE, { width: 1280, height: 800 }, PORTRAIT]) {
        await resizeAndWait(page, size);
        await expect(field).toHaveValue('19');
        await expect(field).toBeFocused();
      }
    });
  }
});

test('a typed view=block sets the field, on the site and in an iframe', async ({ lab, page }) => {
  await lab.openAddress('policing/play?view=block');
  await expect(page.getByLabel('One block')).toBeChecked();
  await page.goto(`${lab.url}embed.html#/policing/play?view=block&view=figure`);
  await waitUntilSettled(page);
  await expect(page.locator('.lone-figure').getByLabel('One block')).toBeChecked();
});

test('a step’s reset can be undone, and a double click only resets', async ({ lab, page }) => {
  await lab.revealStep('golf/new-day');
  await lab.chooseOption('Rainy');
  await lab.getButton('Reset this step').dblclick();
  await expect(page.getByLabel('Sunny', { exact: true })).toBeChecked();
  await lab.getButton('Undo the reset').press('Enter');
  await expect(page.getByLabel('Rainy', { exact: true })).toBeChecked();
  await expect(lab.getButton('Reset this step')).toBeFocused();
});

test('the table view is reset on the next step', async ({ lab, page }) => {
  await lab.openAddress('hiring/cv');
  await lab.pressButton('Show as a table');
  await lab.pressButton('Next');
  await expect(page.locator('[data-step=judge]').getByRole('button', { name: 'Pass' })).toBeVisible();
});

test('PageDown scrolls through the audit report before it advances the step', async ({ lab, page }) => {
  await lab.openAddress('audit/report?present');
  const report = page.locator('.report-window');
  const getRemainingHeight = () =>
    report.evaluate(({ scrollHeight, scrollTop, clientHeight }) => scrollHeight - scrollTop - clientHeight);
  let pressCount = 0;
  while ((await getRemainingHeight()) > 2) {
    await page.keyboard.press('PageDown');
    await expect(page.locator('.step')).toHaveAttribute('data-step', 'report');
    expect(++pressCount).toBeLessThan(40);
  }
  expect(pressCount).toBeGreaterThan(2);
  await expect(async () => {
    await page.keyboard.press('PageDown');
    await expect(page.locator('.step')).not.toHaveAttribute('data-step', 'report', { timeout: 500 });
  }).toPass();
});

test('Share accepts a host without its scheme, without URL.canParse, and rejects an invalid host', async ({
  lab,
  page,
}) => {
  await page.addInitScript(() => delete URL.canParse);
  await lab.openAddress('golf/copy');
  await lab.getButton('Share').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Address of Bias Lab').fill('example.org/labs');
  await expect(dialog.locator('textarea')).toHaveValue('https://example.org/labs/#/golf/copy?v=1');
  await dialog.getByLabel('Address of Bias Lab').fill('my school');
  await expect(dialog).toContainText('not a web address');
  await expect(dialog.locator('textarea')).toHaveCount(0);
});

test('Share reports a file that could not be saved, and the work still counts as unsaved', async ({
  lab,
  page,
}) => {
  await lab.openAddress('golf/own-table');
  await page.locator('textarea').fill('wombats,verdict\n1,no\n8,yes');
  await expect(lab.picture).toContainText('wombats');
  await page.evaluate(() => {
    URL.createObjectURL = () => {
      throw new Error('Out of memory.');
    };
  });
  await lab.getButton('Share').click();
  await lab.getButton('Save the file').click();
  await expect(page.getByRole('alert')).toContainText(/not saved.*Out of memory/);
  expect(await page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(
    false,
  );
});
