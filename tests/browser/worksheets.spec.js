import { captureDownload, expect, LABS, test } from './fixtures.js';

const SEED = 7;

async function openKit(lab, path) {
  await lab.page.goto(`${lab.url}#/teach/${path}`);
  await lab.page.locator('.kind', { hasText: `seed ${path.split('/').at(-1)}` }).waitFor();
}

const readAnswers = (page) => page.locator('.task .answer').allTextContents();

/** Runs in the page: each task's link, and for each of its answer fields the controls to set first. */
const readTasks = (tasks) =>
  tasks.map((task) => ({
    address: task.querySelector('a').hash.slice(2),
    fields: [...task.querySelectorAll('label.short')]
      .filter((label) => !label.textContent.startsWith('Guess first'))
      .map((label) =>
        [...label.querySelectorAll('.instruction')].map((instruction) =>
          [...instruction.querySelectorAll('b')].map((part) => part.textContent),
        ),
      ),
  }));

/** Runs in the page: increments `slider` from its minimum until its value text is `expectedText`. */
async function slideUntil(slider, expectedText) {
  for (let stepIndex = 0; stepIndex < 2000; stepIndex++) {
    if (stepIndex === 0) slider.value = slider.min;
    else slider.stepUp();
    slider.dispatchEvent(new Event('input'));
    await slider.getRootNode().host.updateComplete;
    if (slider.ariaValueText === expectedText) return;
  }
  throw new Error(`The slider never has the value text ${expectedText}`);
}

/** Sets the control that an instruction names, using only its printed `label` and `value`. */
async function followInstruction(lab, [label, value]) {
  const { page } = lab;
  const getControl = (role) => page.getByRole(role, { name: label, exact: true });
  if (value === undefined) await page.locator('.timeline input').evaluate(slideUntil, label);
  else if (await getControl('slider').count()) await getControl('slider').evaluate(slideUntil, value);
  else if (await getControl('switch').count()) await getControl('switch').setChecked(value === 'on');
  else if (await getControl('combobox').count()) await getControl('combobox').selectOption({ label: value });
  else await lab.chooseOption(value, label);
  await lab.waitUntilSettled();
}

const createAnswerPattern = (answer) =>
  new RegExp(`(?<![\\d.,])${answer.replace(/[.()+]/g, '\\$&')}(?![.,]?\\d)`);

for (const id of LABS) {
  test(`the ${id} key agrees with the screens that its worksheet leads to, and changes with the seed`, async ({
    lab,
    page,
  }) => {
    await openKit(lab, `key/${id}/${SEED + 1}`);
    const otherAnswers = await readAnswers(page);
    await openKit(lab, `key/${id}/${SEED}`);
    const answers = await readAnswers(page);
    const changedAnswers = answers.filter(
      (answer, index) => answer !== otherAnswers[index] && /\d/.test(answer),
    );
    expect(changedAnswers.length).toBeGreaterThanOrEqual(3);

    await openKit(lab, `worksheet/${id}/${SEED}`);
    const tasks = await page.locator('.task').evaluateAll(readTasks);
    expect(tasks.flatMap(({ fields }) => fields)).toHaveLength(answers.length);
    for (const { address, fields } of tasks) {
      await lab.openAddress(address);
      if (await page.locator('.guess').count()) await lab.pressButton('Just show me');
      await expect(page.getByRole('alert')).toHaveCount(0);
      for (const instructions of fields) {
        for (const instruction of instructions) await followInstruction(lab, instruction);
        // What a sighted student can read: the figure and its explanation, but not the controls.
        const visibleText = [
          ...(await lab.picture.allInnerTexts()),
          ...(await lab.explanation.allInnerTexts()),
        ].join(' ');
        expect.soft(visibleText.replace(/\s+/g, ' '), address).toMatch(createAnswerPattern(answers.shift()));
      }
    }
  });
}

test('the golf key gives the textbook’s information gains', async ({ lab, page }) => {
  await openKit(lab, 'key/golf/1');
  // Humidity 0.151 and Outlook 0.246 bits, by hand from the 14 days.
  expect((await readAnswers(page)).slice(0, 2)).toEqual(['0.15', '0.25']);
});

test('the teacher picks a seed, and an invalid seed is named in the error', async ({ lab, page }) => {
  await page.goto(`${lab.url}#/teach`);
  await page.getByLabel('Seed for this class').fill('42');
  await lab.getButton('Answer key: Hiring').click();
  await expect(page).toHaveTitle(/Answer key: Hiring, seed 42/);
  for (const seed of ['0', '1.5', '10000', 'x']) {
    await page.goto(`${lab.url}#/teach/worksheet/golf/${seed}`);
    await expect(page.getByRole('alert')).toContainText(`from 1 to 9999, and “${seed}” is not`);
  }
  await page.goto(`${lab.url}#/teach/key/chess/1`);
  await expect(page.getByRole('alert')).toContainText('no page at this address');
});

test('typed text survives navigation to the glossary and a reload, and is saved', async ({ lab, page }) => {
  await openKit(lab, 'worksheet/golf/3');
  await page.getByLabel('Name').fill('Ada');
  await page.getByLabel('What is the gain now?').fill('0.25');
  await page.getByRole('link', { name: 'Glossary' }).click();
  await page.getByRole('heading', { name: 'Glossary' }).waitFor();
  await page.goBack();
  await page.reload();
  const text = String(await captureDownload(page, () => lab.getButton('Save my answers').click()));
  expect(text).toContain('Worksheet: Golf, seed 3\n\nName\n    Ada');
  expect(text).toContain('1c Set Sort the days by to Outlook. What is the gain now?\n    0.25');
});
