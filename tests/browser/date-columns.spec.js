import { readFile } from 'node:fs/promises';
import { answerMainQuestions, downloadFile, dropFile, goToStepNumber } from './audit-lab.js';
import { expect, test } from './fixtures.js';

test('the figure of a tree gives a cut on dates as a date', async ({ lab, page }) => {
  await lab.openAddress('golf/own-table');
  await page.getByLabel('Type or paste a table').fill(await readFile('tests/cases/dates.csv', 'utf8'));
  const tree = page.locator('svg.tree');
  await expect(tree).toContainText('≤ 2024-06-24');
  await expect(tree).toContainText('> 2024-06-24');
});

test('an audit lists ranges in order, and reports cuts on dates as dates', async ({ lab }) => {
  const bands = ['under 18', '18-24', '25-64', '65+', ''];
  const rows = Array.from({ length: 600 }, (_, rowIndex) => {
    const date = new Date(Date.UTC(2024, 0, 1 + (rowIndex >> 1))).toISOString().slice(0, 10);
    return `${bands[rowIndex % 5]},${date},${rowIndex < 300 === (rowIndex % 7 > 0) ? 'Yes' : 'No'}`;
  });
  await lab.openAddress('audit');
  await dropFile(lab, 'hires.csv', ['Age,Applied,Hired', ...rows].join('\n'));
  await answerMainQuestions(lab, 'Hired', 'Yes', 'Age');
  await expect(lab.picture).toContainText(/under 18.*18-24.*25-64.*65\+/s);
  for (const step of [3, 4, 5, 6, 7, 8]) {
    await goToStepNumber(lab, step);
    if (step === 6) await expect(lab.picture).toContainText(/≤ 2024-0[56]-\d\d/);
    if (step === 7) await expect(lab.picture).toContainText(/Applied is 2024-\d\d-\d\d or later/);
  }
  const report = String(await downloadFile(lab, 'Save the report')).replace(
    /<style.*?<\/style>|<[^>]*>/gs,
    ' ',
  );
  expect(report).toMatch(/Applied is after 2024-0[56]-\d\d/);
  // The day numbers of 2024 are 19,723 to 20,088.
  expect(report).not.toMatch(/\b(?:19|20),?\d{3}\b/);
});
