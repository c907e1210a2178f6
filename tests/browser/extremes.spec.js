import { expect, test } from './fixtures.js';

// Sentences and formulas that must stay correct at settings other than a step's defaults.

test('a reason gives only the tightest condition on each column', async ({ lab }) => {
  await lab.openAddress('hiring/play');
  for (const column of ['Age', 'Gender', 'Degree'])
    await lab.chooseOption(column, 'Columns that the tree may use');
  // He has 15 years. On experience alone, his decision path has five splits.
  await expect(lab.explanation).toContainText(
    'because Experience is 15 or less and Experience is over 12.5.',
  );
});

test('the four-fifths formula computes the displayed ratio', async ({ lab, page }) => {
  await lab.openAddress('measure/four-fifths');
  await expect(page.locator('.maths')).toContainText('(46/344) ÷ (505/1,460) = 0.39');
  await lab.chooseOption('Not flagged');
  await expect(page.locator('.maths')).toContainText('(955/1,460) ÷ (298/344) = 0.76');
});

test('the identity that links the error rates equals its displayed result', async ({ lab, page }) => {
  await lab.openAddress('measure/challenge');
  // ProPublica's table for Black defendants: 1,369 and 532 were re-arrested, and 805 and 990 were not.
  await expect(page.locator('.maths')).toContainText('1,901/1,795 × 805/1,369 × 1,369/1,901 ≈ 45%');
  await lab.openAddress('measure/base-rates');
  await expect(page.locator('.maths')).not.toContainText('arrested');
});

test('the table view of a COMPAS step has the four counts too', async ({ lab, page }) => {
  await lab.revealStep('measure/journalists');
  await lab.pressButton('Show as a table');
  await expect(page.locator('table.data').first().locator('td')).toHaveText(['532', '1,369', '990', '805']);
});

test('the attacker’s rule calls a blurred number low or high', async ({ lab, page }) => {
  await lab.revealStep('loans/attack');
  await page.getByRole('radiogroup', { name: 'Career gap' }).getByLabel('Blur').click();
  await expect(page.locator('.attacker-rule')).toContainText('Career gap: high');
  await expect(lab.picture).not.toContainText(/\.\d{4}/);
});

test('a tree that refuses everyone is not reported as fair', async ({ lab }) => {
  await lab.openAddress('loans/play?dataset=adult&depth=1&v=1');
  await expect(lab.explanation).toContainText('only because it says no to everyone');
});

test('a link that changes what a guess asks about skips the guess, but a new seed does not', async ({
  lab,
  page,
}) => {
  await page.goto(`${lab.url}#/golf/new-day?Outlook=Overcast&v=1`);
  await expect(lab.explanation).toContainText('Outlook is Overcast');
  await expect(page.locator('.guess')).toHaveCount(0);
  await page.goto(`${lab.url}#/golf/noise?seed=7&v=1`);
  await expect(page.locator('.guess')).toBeVisible();
});
