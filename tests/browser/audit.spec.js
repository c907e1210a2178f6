import { createWorkbook } from '../engine/workbook.js';
import { expectAccessible } from './assertions.js';
import {
  answerMainQuestions,
  downloadFile,
  dropFile,
  fillTextbox,
  getHeadline,
  goToStepNumber,
  selectOption,
} from './audit-lab.js';
import { expect, test } from './fixtures.js';

/** 60 people in each of two teams, of whom 42 and 18 were hired, and three in a third. */
const HIRES = [
  ['Name', 'Team', 'Age', 'Hired'],
  ...[
    ['North', 60, 42],
    ['=South<b>', 60, 18],
    ['Islanders', 3, 1],
  ].flatMap(([team, personCount, hiredCount]) =>
    Array.from({ length: personCount }, (_, index) => [
      `Person ${personCount}-${hiredCount}-${index}`,
      team,
      20 + ((index * 7) % 40),
      index < hiredCount ? 'Yes' : 'No',
    ]),
  ),
];
const HIRES_CSV = HIRES.map((row) => row.join(';')).join('\n');

test('a workbook goes from drop to report with no request, and nothing is stored or linked', async ({
  lab,
  page,
  context,
}) => {
  await lab.openAddress('audit');
  await expect(getHeadline(lab)).toHaveText('36% of “Women” got “Funded”, against 55% of “Men”.');
  const requests = [];
  // The context reports the worker's requests as well as the page's.
  context.on('request', (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  page.on('websocket', (socket) => requests.push(socket.url()));

  await dropFile(lab, 'hires.xlsx', createWorkbook({ Hires: [['Hiring, spring'], [], ...HIRES] }));
  await expect(getHeadline(lab)).toHaveText('123 rows and 4 columns');
  await answerMainQuestions(lab, 'Hired', 'Yes', 'Team');
  await expect(getHeadline(lab)).toHaveText('30% of “=South<b>” got “Hired: Yes”, against 70% of “North”.');
  for (const step of [3, 4, 5, 6, 7, 8]) {
    await goToStepNumber(lab, step);
    if (step === 5) await expect(lab.picture).toContainText('Name is an identifier');
    if (step !== 6) continue;
    await page.getByText('Save the tree').click();
    await downloadFile(lab, 'Drawing (SVG)');
  }

  const report = String(await downloadFile(lab, 'Save the report'));
  expect(report).toContain('120 decisions');
  expect(report).toContain('18 of 60');
  expect(report).toContain('=South&lt;b&gt;');
  expect(report).toContain('Fewer than 10 rows would have made a group');
  expect(report).not.toMatch(/Person |Islanders|123 |<script|https?:/);
  expect(String(await downloadFile(lab, 'Tables (CSV)'))).toContain("'=South<b>,18 of 60,30%");
  await downloadFile(lab, /Save the audit/);

  await lab.chooseOption('Include figures about a handful of people');
  expect(String(await downloadFile(lab, 'Save the report'))).toMatch(/Confidential.*Islanders.*1 of 3/s);

  await lab.visitRemainingSteps();
  await lab.getButton('Share').click();
  await expect(page.getByRole('dialog')).toBeVisible();

  expect(requests).toEqual([]);
  expect(page.url()).toMatch(/#\/audit\/[a-z-]+$/);
  const readStorage = () =>
    page.evaluate(async () => [
      { ...localStorage },
      { ...sessionStorage },
      await indexedDB.databases(),
      document.cookie,
    ]);
  // The tab records only a random name for the lab's session, which is empty.
  const sessionName = { 'biaslab:latest-session:audit': expect.stringMatching(/^audit:0\.\d+$/) };
  expect(await readStorage()).toEqual([{}, sessionName, [], '']);

  const reportPage = await context.newPage();
  await reportPage.setContent(report);
  await expect(reportPage.getByRole('heading', { level: 1 })).toHaveText(
    'Who got “Hired: Yes”? An audit by “Team”',
  );
  await expectAccessible(reportPage, 'the saved report');
});

test('the report is the same for any decisions in a suppressed group', async ({ lab }) => {
  const reports = [];
  await lab.openAddress('audit');
  for (const table of [HIRES_CSV, HIRES_CSV.replace(/Islanders;\d+;\w+/g, 'Islanders;99;Yes')]) {
    await goToStepNumber(lab, 1);
    await dropFile(lab, 'hires.csv', table);
    await answerMainQuestions(lab, 'Hired', 'Yes', 'Team');
    await goToStepNumber(lab, 8);
    reports.push(String(await downloadFile(lab, 'Save the report')));
  }
  expect(reports[1]).toBe(reports[0]);
});

test('a version 1 audit opens, a failed load keeps it, and changes survive saving', async ({ lab, page }) => {
  await lab.openAddress('audit');
  await page.locator('.drop-zone input').setInputFiles('tests/saved-audits/version-1.biaslab');
  await expect(getHeadline(lab)).toHaveText('80 rows and 4 columns');
  await dropFile(lab, 'broken.biaslab', 'not a zip');
  await expect(page.getByRole('alert')).toContainText('“bewerbungen.csv” is still open');
  await goToStepNumber(lab, 2);
  await expect(getHeadline(lab)).toHaveText(
    '25% of “Frauen · 40 or more” got “ja”, against 75% of “Männer · 40 or more”.',
  );

  await page.getByText('Combine or split the groups').click();
  await selectOption(lab, 'Also split by a second column', 'None');
  const hasUnloadPrompt = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await hasUnloadPrompt()).toBe(true);
  await goToStepNumber(lab, 8);
  const file = await downloadFile(lab, /Save the audit/);
  await expect.poll(hasUnloadPrompt).toBe(false);
  await page.reload();
  await lab.openAddress('audit/start');
  await dropFile(lab, 'again.biaslab', file);
  await goToStepNumber(lab, 2);
  await expect(lab.description).toContainText('Frauen: 28%, 11 of 40');
});

test('pasted cells can be corrected, numbers accept a cut-off, and ages can be binned', async ({
  lab,
  page,
}) => {
  await lab.openAddress('audit');
  const rows = Array.from({ length: 40 }, (_, index) => `${20 + index}\t${index === 0 ? -99 : index}`);
  await fillTextbox(lab, 'Or paste cells', `age\tgrant\n${rows.join('\n')}`);
  await expect(getHeadline(lab)).toHaveText('40 rows and 2 columns');
  await page.getByText('Correct how it was read').click();
  await fillTextbox(lab, 'Also blank', '-99');

  await answerMainQuestions(lab, 'grant', 'This or more', 'age');
  await fillTextbox(lab, 'Draw the line at', '15');
  await page.getByText('Combine or split the groups').click();
  await fillTextbox(lab, /Start a new group/, '40');
  await expect(lab.description).toContainText(
    'under 40: 26%, 5 of 19, 74 points behind. 40 or more: 100%, 20 of 20',
  );
});

test('an initial is offered for merging, and the report records it and lists the gap first', async ({
  lab,
}) => {
  // Once merged, 12 of 51 women were hired, and 30 of 59 men.
  const rows = [
    ['F', 12, 3],
    ['female', 39, 9],
    ['male', 59, 30],
  ].flatMap(([gender, personCount, hiredCount]) =>
    Array.from({ length: personCount }, (_, index) => `${gender},${index < hiredCount ? 'Yes' : 'No'}`),
  );
  await lab.openAddress('audit');
  await dropFile(lab, 'hires.csv', ['Gender,Hired', ...rows].join('\n'));
  await answerMainQuestions(lab, 'Hired', 'Yes', 'Gender');
  await lab.pressButton('Yes, merge them');
  await expect(lab.description).toContainText('female: 24%, 12 of 51');
  await expect(lab.getButton('Yes, merge them')).toHaveCount(0);
  await goToStepNumber(lab, 8);
  await expect(lab.picture.locator('.report-summary li')).toHaveText([
    '24% of “female” got “Hired: Yes”, against 51% of “male”.',
  ]);
  await expect(lab.picture).toContainText('In “Gender”, “F” was counted as “female”.');
  await expect(lab.picture).not.toContainText('Rows with no group');
});

test('the errors are labelled with the table’s values, whichever value is positive', async ({ lab }) => {
  await lab.openAddress('audit/questions');
  await lab.chooseOption('Declined');
  await lab.chooseOption('Funded');
  await goToStepNumber(lab, 4);
  await expect(getHeadline(lab)).toContainText('of “Men” got “Funded”');
  await expect(lab.page.locator('.credits')).toContainText('“Declined” counts as good');
});

test('subgroups are searched by numbers too, but not by the score that the panel used', async ({
  lab,
  page,
}) => {
  await lab.openAddress('audit/worst');
  await expect(getHeadline(lab)).toContainText('gender is Women and region is Rural');
  await expect(lab.explanation).toContainText('We left out “panel_score”');
  await page.getByText('Change the columns').click();
  await expect(page.getByRole('checkbox', { name: 'age', exact: true })).toBeChecked();
  await lab.chooseOption('panel_score');
  await expect(getHeadline(lab)).toContainText('panel_score is under');
});

test('the report of the sample gives the figures that the steps gave', async ({ lab }) => {
  await lab.openAddress('audit/proxies');
  const associations = await lab.picture.locator('.bars').innerText();
  await goToStepNumber(lab, 7);
  const worstSubgroup = await lab.picture.locator('.flagged .range-label').first().innerText();
  await goToStepNumber(lab, 8);
  expect(await lab.picture.locator('.bars').first().innerText()).toBe(associations);
  expect(await lab.picture.locator('.roomy .flagged .range-label').first().innerText()).toBe(worstSubgroup);
});

test('a tree can be built manually on the open table', async ({ lab, page }) => {
  await lab.openAddress('audit/workbench');
  await lab.pressButton('Build a tree by hand');
  const menu = page.getByLabel(/Split the yellow pile/);
  await menu.selectOption({ label: await menu.locator('option', { hasText: 'gender' }).textContent() });
  await expect(lab.description).toContainText('A tree with 2 leaves. Its first question is about gender.');
});

test('printing includes only the report', async ({ lab, page }) => {
  await lab.openAddress('audit/report');
  await page.evaluate(() => {
    const { appendChild } = document.body;
    document.body.appendChild = (frame) => {
      appendChild.call(document.body, frame);
      frame.contentWindow.print = () =>
        Object.assign(window, { printedText: frame.contentDocument.body.textContent });
      return frame;
    };
  });
  await lab.pressButton('Print');
  expect(await page.evaluate(() => window.printedText)).toMatch(/^\s*Who got “Funded”.*Method/s);
});

test('Cancel reverts an answer, and is not shown as a finding', async ({ lab, page }) => {
  await lab.openAddress('audit');
  await dropFile(lab, 'hires.csv', HIRES_CSV);
  await answerMainQuestions(lab, 'Hired', 'Yes', 'Team');
  const previousDescription = await lab.description.textContent();
  // The engine's next request is dropped, so it stays busy until it is cancelled.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => {
      Worker.prototype.postMessage = postMessage;
    };
  });
  const question = page.getByLabel('Which groups do you want to compare?');
  await question.selectOption({ label: 'Age' });
  await lab.pressButton('Cancel');
  await expect(question.locator(':checked')).toHaveText('Team');
  await expect(lab.description).toHaveText(previousDescription);
});
