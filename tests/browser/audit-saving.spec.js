import { readFileSync, writeFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import {
  answerMainQuestions,
  downloadFile,
  dropFile,
  fillTextbox,
  getHeadline,
  goToStepNumber,
} from './audit-lab.js';
import { test } from './blog.js';
import { expect } from './fixtures.js';

const GRANTS = readFileSync('datasets/grants.csv', 'utf8');
const SMALL_CELLS_LABEL = 'Include figures about a handful of people';

const hasUnloadPrompt = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

async function goToStep(lab, step) {
  await lab.page.evaluate(
    (entryId) => document.querySelector('bias-lab').player.dispatch({ type: 'open', entryId }),
    step,
  );
  await lab.page.locator(`[data-step="${step}"]`).waitFor();
  await lab.waitUntilSettled();
}

async function splitManually(lab, column) {
  await lab.pressButton('Build a tree by hand');
  const menu = lab.page.getByLabel(/Split the yellow pile/);
  await menu.selectOption({ label: await menu.locator('option', { hasText: column }).textContent() });
  await expect(lab.description).toContainText(`Its first question is about ${column}.`);
}

const getDropRadio = (page, column) => page.getByRole('radiogroup', { name: column }).getByLabel('Drop');

test('an audit is saved as it was read, though its file has since changed on disk', async ({
  lab,
  page,
}, testInfo) => {
  const path = testInfo.outputPath('grants.csv');
  writeFileSync(path, GRANTS);
  await lab.openAddress('audit');
  await page.locator('.drop-zone input').setInputFiles(path);
  await expect(getHeadline(lab)).toHaveText('1,600 rows and 11 columns');
  await answerMainQuestions(lab, 'decision', 'Funded', 'gender');
  writeFileSync(path, 'changed');
  await goToStepNumber(lab, 8);
  expect(strFromU8(unzipSync(await downloadFile(lab, /Save the audit/)).table)).toBe(GRANTS);
});

test('unsaved audits are kept when other files are opened and corrected', async ({ lab, page }) => {
  await lab.openAddress('audit');
  await dropFile(lab, 'first.csv', GRANTS);
  await answerMainQuestions(lab, 'decision', 'Funded', 'region');
  const expectedHeadline = await getHeadline(lab).textContent();
  await goToStepNumber(lab, 1);
  await dropFile(lab, 'second.csv', 'g,d\nA,yes\nB,-99\nB,no');
  await page.getByText('Correct how it was read').click();
  await fillTextbox(lab, 'Also blank', '-99');
  await dropFile(lab, 'third.csv', 'g,d\nA,yes\nB,no');
  expect(await hasUnloadPrompt(page)).toBe(true);

  await lab.pressButton('Back to first.csv');
  await goToStepNumber(lab, 2);
  await expect(getHeadline(lab)).toHaveText(expectedHeadline);
});

test('a saved audit holds the confidential switch, the workbench, the pen-test and the remedies', async ({
  lab,
  page,
}) => {
  await lab.openAddress('audit');
  await dropFile(lab, 'own.csv', GRANTS);
  await answerMainQuestions(lab, 'decision', 'Funded', 'gender');
  await goToStep(lab, 'workbench');
  await splitManually(lab, 'region');
  await goToStep(lab, 'pen-test');
  await getDropRadio(page, 'hours_free').click();
  await lab.waitUntilSettled();
  await goToStep(lab, 'remedies');
  await page.getByRole('checkbox', { name: /^Reweigh/ }).click();
  await lab.waitUntilSettled();
  const remedyExplanation = await lab.explanation.textContent();
  await goToStep(lab, 'report');
  await lab.chooseOption(SMALL_CELLS_LABEL);
  const file = await downloadFile(lab, /Save the audit/);
  await expect.poll(() => hasUnloadPrompt(page)).toBe(false);

  await page.reload();
  await lab.openAddress('audit/start');
  await dropFile(lab, 'own.biaslab', file);
  expect(await hasUnloadPrompt(page)).toBe(false);
  await goToStep(lab, 'report');
  await expect(page.getByLabel(SMALL_CELLS_LABEL)).toBeChecked();
  await goToStep(lab, 'workbench');
  await expect(lab.description).toContainText('Its first question is about region.');
  await goToStep(lab, 'remedies');
  await expect(lab.explanation).toHaveText(remedyExplanation);
  await goToStep(lab, 'pen-test');
  await expect(getDropRadio(page, 'hours_free')).toBeChecked();

  // The sample has the same columns, and must not inherit these settings.
  await goToStep(lab, 'start');
  await lab.pressButton('Back to the sample');
  await goToStep(lab, 'pen-test');
  await expect(getDropRadio(page, 'hours_free')).not.toBeChecked();
  expect(page.url()).not.toContain('?');
});

test('a link holds the pen-test and the manually built tree of the sample', async ({
  lab,
  page,
  browser,
}) => {
  const expectSameForRecipient = async () => {
    // Writes to the URL are throttled, and a click flushes them.
    await page.locator('h1').click();
    await expect(page).toHaveURL(/z=/);
    const recipient = await browser.newPage();
    await recipient.goto(page.url());
    await expect(recipient.locator('.stage > .unseen')).toHaveText(await lab.description.textContent(), {
      timeout: 30_000,
    });
    await recipient.close();
  };
  await lab.openAddress('audit/pen-test');
  await getDropRadio(page, 'hours_free').click();
  await lab.waitUntilSettled();
  await expectSameForRecipient();
  await lab.openAddress('audit/workbench?v=1');
  await splitManually(lab, 'region');
  await expectSameForRecipient();
});

test('an embed crosses two group columns that are listed with a space', async ({ blog, page }) => {
  await blog.openPost(`${blog.script}<bias-lab lab="audit" decision="decision" positive="Funded" group="gender, region">
    <script type="text/csv">${GRANTS}</script></bias-lab>`);
  await expect(page.locator('.headline').first()).toContainText('“Women · Rural”');
});
