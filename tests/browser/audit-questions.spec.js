import { readFileSync } from 'node:fs';
import { expectAccessible } from './assertions.js';
import {
  answerMainQuestions,
  dropFile,
  fillTextbox,
  getHeadline,
  goToStepNumber,
  selectOption,
} from './audit-lab.js';
import { expect, test } from './fixtures.js';

const DECISION = 'Which column is the decision?';
const GROUPS = 'Which groups do you want to compare?';

async function dropCase(lab, name) {
  await lab.openAddress('audit');
  await dropFile(lab, `${name}.csv`, readFileSync(`tests/cases/${name}.csv`));
}

/** The prompt that replaces every figure while the answers are incomplete. */
const getPrompt = (lab) => lab.picture.locator('.unanswered');

async function chooseMeaning(lab, value, meaning) {
  await lab.page.locator('.meaning', { hasText: value }).getByLabel(meaning).click();
  await lab.waitUntilSettled();
}

test('blank values trigger a prompt before any figure, and the answer can be changed', async ({
  lab,
  page,
}) => {
  await dropCase(lab, 'blank-means-no');
  await answerMainQuestions(lab, 'funded', 'Yes', 'gender');
  await expect(getPrompt(lab)).toContainText('What does a blank in “funded” mean?');
  await expectAccessible(page, 'the question about blanks');
  await goToStepNumber(lab, 8);
  await expect(getPrompt(lab)).toContainText('What does a blank');

  await chooseMeaning(lab, 'Blank', 'A no');
  await goToStepNumber(lab, 2);
  await expect(getHeadline(lab)).toHaveText('20% of “woman” got “funded: Yes”, against 70% of “man”.');
  await chooseMeaning(lab, 'Blank', 'Left out');
  await expect(lab.description).toContainText('20 of 20');
});

test('any amount can be positive, and a text value among the amounts negative', async ({ lab }) => {
  await dropCase(lab, 'amount-or-word');
  await answerMainQuestions(lab, 'Award', 'Any amount', 'Gender');
  await expect(getPrompt(lab)).toContainText('What does “Declined” in “Award” mean?');
  await chooseMeaning(lab, 'Declined', 'A no');
  await expect(lab.description).toContainText(/ 43 of 150,.* 109 of 150,/);
});

test('selecting "yes" selects "Y", which can be deselected', async ({ lab, page }) => {
  await dropCase(lab, 'yes-and-y');
  await answerMainQuestions(lab, 'hired', 'yes', 'gender');
  await expect(page.getByRole('checkbox', { name: 'Y', exact: true })).toBeChecked();
  await expect(lab.description).toContainText(/ 5 of 20,.* 15 of 20,/);
  await lab.chooseOption('Y');
  await expect(page.getByRole('checkbox', { name: 'Y', exact: true })).not.toBeChecked();
  await expect(lab.description).not.toContainText('15 of 20');
});

test('a table of counts triggers a prompt, in long or wide format', async ({ lab }) => {
  await dropCase(lab, 'berkeley');
  await answerMainQuestions(lab, 'decision', 'admitted', 'gender');
  await expect(getPrompt(lab)).toHaveText('Does “n” say how many people each row stands for?');
  await lab.pressButton('Yes, it is a table of counts');
  await expect(lab.description).toContainText(/ 557 of 1,835,.* 1,198 of 2,691,/);

  await goToStepNumber(lab, 1);
  await dropFile(lab, 'wide.csv', readFileSync('tests/cases/applied-and-hired.csv'));
  await goToStepNumber(lab, 2);
  await selectOption(lab, DECISION, 'hired');
  await selectOption(lab, GROUPS, 'group');
  await expect(getPrompt(lab)).toHaveText('Does “hired” count people, out of those in “applied”?');
  await lab.pressButton('Yes, it is a table of counts');
  await lab.chooseOption('yes');
  await expect(lab.description).toContainText(/ 557 of 1,835,.* 1,198 of 2,691,/);
});

test('duplicate identifiers trigger a prompt', async ({ lab }) => {
  await dropCase(lab, 'repeated-people');
  await answerMainQuestions(lab, 'hired', 'yes', 'gender');
  await expect(getPrompt(lab)).toContainText('“id” shows 20 people in 240 rows');
  await lab.pressButton(/^Yes: count/);
  await expect(lab.description).toContainText(/ 4 of 10,.* 6 of 10,/);
});

test('a missing-value sentinel triggers a prompt, in a score and in a group', async ({ lab }) => {
  await dropCase(lab, 'sentinel-score');
  await answerMainQuestions(lab, 'score', 'This or more', 'group');
  await fillTextbox(lab, 'Draw the line at', '50');
  await expect(getPrompt(lab)).toContainText('999 in “score” is far from the other numbers');
  await chooseMeaning(lab, '999', 'Left out');
  await expect(lab.description).toContainText('42 of 80');
  await expect(lab.description).toContainText('44 of 100');

  await answerMainQuestions(lab, 'ok', 'yes', 'score');
  await expect(getPrompt(lab)).toContainText('Is it a code');
  await lab.chooseOption('A code for unknown');
  await expect(lab.description).toContainText(/\(blank\): \d+%, \d+ of 20/);
});

test('a cut-off is typed as the file shows it: in percent, or as a rank', async ({ lab }) => {
  await dropCase(lab, 'percent-scores');
  await answerMainQuestions(lab, 'score', 'This or more', 'g');
  await fillTextbox(lab, 'Draw the line at', '50');
  await expect(lab.description).toContainText(/ 120 of 400,.* 330 of 400,/);

  await goToStepNumber(lab, 1);
  await dropFile(lab, 'ranks.csv', readFileSync('tests/cases/rank-score.csv'));
  await answerMainQuestions(lab, 'rank', 'This or less', 'group');
  await fillTextbox(lab, 'Draw the line at', '30');
  await expect(lab.description).toContainText(/ 15 of 50,.* 15 of 50,/);
});

test('"65+" is the oldest band', async ({ lab }) => {
  await dropCase(lab, 'age-65plus');
  await answerMainQuestions(lab, 'hired', 'yes', 'age');
  await expect(lab.description).toContainText('65 or more: 0%, 0 of 20');
});

test('a question about hidden rows persists across steps, and the sample is not shown', async ({
  lab,
  page,
}) => {
  await lab.openAddress('audit');
  await page.locator('.drop-zone input').setInputFiles('tests/cases/filtered-rows.xlsx');
  const question = page.locator('.reading-question');
  await question.waitFor();
  await goToStepNumber(lab, 2);
  await expect(lab.picture).not.toContainText('Funded');
  await question.getByRole('button').first().click();
  await expect(getPrompt(lab)).toHaveText('Choose the column that holds the decision.');
  await expect(page.locator('.credits')).toContainText('filtered-rows.xlsx');
});

test('"Withdrew" triggers a prompt, since counting it as negative would create a gap', async ({ lab }) => {
  const counts = { 'A,Funded': 40, 'A,Declined': 40, 'B,Funded': 25, 'B,Declined': 25, 'B,Withdrew': 50 };
  const lines = Object.entries(counts).flatMap(([line, count]) => Array(count).fill(line));
  await lab.openAddress('audit');
  await dropFile(lab, 'grants.csv', ['group,result', ...lines].join('\n'));
  await answerMainQuestions(lab, 'result', 'Funded', 'group');
  await expect(getPrompt(lab)).toContainText('Is “Withdrew” in “result” a no?');
  await chooseMeaning(lab, 'Withdrew', 'Left out');
  await expect(lab.description).toContainText('B: 50%, 25 of 50');
});
