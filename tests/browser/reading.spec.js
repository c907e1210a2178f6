import { expect, test } from './fixtures.js';

async function openCase(lab, name) {
  await lab.openAddress('audit');
  await lab.page.locator('.drop-zone input').setInputFiles(`tests/cases/${name}`);
}

test('hidden rows trigger a prompt before any figure, and the answer can be changed', async ({
  lab,
  page,
}) => {
  await openCase(lab, 'filtered-rows.xlsx');
  await expect(page.getByRole('alert')).toContainText('20 rows in this sheet are hidden');
  await page.getByRole('button', { name: 'Only the rows I can see' }).click();
  await expect(lab.picture).toContainText('20 rows and 2 columns');
  await page.getByText('Correct how it was read').click();
  await page.getByLabel('Hidden rows').selectOption({ label: 'Included' });
  await expect(lab.picture).toContainText('40 rows and 2 columns');
});

test('an undetected encoding can be chosen', async ({ lab, page }) => {
  await openCase(lab, 'shift-jis.csv');
  await expect(page.getByRole('alert')).toContainText('text encoding');
  await page.getByLabel('Text encoding').selectOption({ label: 'Japanese' });
  await expect(lab.picture).toContainText('200 rows and 3 columns');
  await expect(lab.picture).toContainText('性別');
});
