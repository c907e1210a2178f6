import { readFileSync } from 'node:fs';
import { answerMainQuestions, goToStepNumber } from './audit-lab.js';
import { expect, test } from './fixtures.js';

/** Loads `csv` into the audit lab and answers its main questions. */
async function auditFile(lab, csv, { decision, positive, group }) {
  const { page } = lab;
  await lab.openAddress('audit');
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'table.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await expect(page.locator('figcaption')).toContainText('was read');
  await answerMainQuestions(lab, decision, positive, group);
}

test('the report withholds a verdict that depends on a suppressed count', async ({ lab }) => {
  const columns = { decision: 'Loan', positive: 'Approved', group: 'Group' };
  await auditFile(lab, readFileSync('tests/cases/one-sided.csv'), columns);
  await expect(lab.explanation).toContainText('more than chance would explain');
  await goToStepNumber(lab, 8);
  await expect(lab.picture).toContainText('depends on a count that this report withholds');
  await expect(lab.picture).not.toContainText(/chance could explain|No group is clearly behind/);
});

test('the lab gives the command’s four-fifths verdict for 70 of 200 against 100 of 200', async ({ lab }) => {
  const makeRows = (team, hiredCount) =>
    Array.from({ length: 200 }, (_, index) => `${team},${index < hiredCount ? 'Yes' : 'No'}`);
  const csv = ['Team,Hired', ...makeRows('A', 100), ...makeRows('B', 70)].join('\n');
  await auditFile(lab, csv, { decision: 'Hired', positive: 'Yes', group: 'Team' });
  await goToStepNumber(lab, 3);
  await expect(lab.picture).toContainText('70 for every 100: under 80, and the gap is clear');
  await expect(lab.explanation).toContainText('The largest gap is clearly over 5 points.');
});
