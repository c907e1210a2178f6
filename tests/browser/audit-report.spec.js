import { readFileSync } from 'node:fs';
import { answerMainQuestions, downloadFile, dropFile, getHeadline, goToStepNumber } from './audit-lab.js';
import { expect, test } from './fixtures.js';

/** Hebrew that shares a text node with Latin letters or digits, and is not inside an isolate. */
function findUnisolatedText(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode.data.replace(/\u2068[^\u2069]*\u2069/g, ''));
  return texts.filter((text) => /\p{Script=Hebrew}/u.test(text) && /[a-z\d]/i.test(text));
}

test('no step lets a direction control or right-to-left text reorder its figures', async ({ lab }) => {
  const table = readFileSync('tests/cases/direction-override.csv', 'utf8').replace('Team', 'Te\u202eam');
  await lab.openAddress('audit');
  await dropFile(lab, 'cities.csv', table.replaceAll('North', 'צפון'));
  await answerMainQuestions(lab, 'Hired', 'Yes', 'Team');
  for (const step of [2, 3, 5, 6, 7, 8]) {
    await goToStepNumber(lab, step);
    expect(await lab.picture.textContent(), `step ${step}`).not.toContain('\u202e');
    expect(await lab.picture.evaluate(findUnisolatedText), `step ${step}`).toEqual([]);
    if (step === 7) await expect(getHeadline(lab)).toContainText('Where City is Haifa, 16% got');
  }
  for (const button of ['Save the report', 'Tables (CSV)'])
    expect(String(await downloadFile(lab, button))).not.toContain('\u202e');
});

test('a leaf’s condition is wider than 80 px in a 360 px viewport', async ({ lab, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await lab.openAddress('audit/report');
  const { width } = await lab.picture.getByText('and region is Rural', { exact: true }).boundingBox();
  expect(width).toBeGreaterThan(80);
});
