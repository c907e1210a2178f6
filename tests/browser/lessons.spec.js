import { expect, test } from './fixtures.js';

const ITEMS = [
  { id: 'tree', lab: 'golf', step: 'new-day' },
  { id: 'people', lab: 'hiring', step: 'sixty-three', title: 'One applicant <b>' },
  { id: 'city', lab: 'policing', step: 'play' },
  { id: 'tree-again', lab: 'golf', step: 'new-day' },
];

/** Replaces the site's page with a new element that has `properties`. */
const mountElement = (page, properties) =>
  page.evaluate((values) => {
    document.body.replaceChildren(Object.assign(document.createElement('bias-lab'), values));
  }, properties);

const openLesson = (page, items) => mountElement(page, { lessonSpec: { title: 'Week 3', items } });

test.beforeEach(({ lab }) => lab.openAddress('golf'));

async function goToEntry(lab, stepNumber, id) {
  await lab.page.getByRole('button', { name: new RegExp(`^Step ${stepNumber}:`) }).click();
  await lab.page.locator(`[data-step="${id}"]`).waitFor();
  await lab.waitUntilSettled();
}

/** The figure's description and the computed style of its elements, which shows whether the lab's CSS applies. */
const describeFigure = (page) =>
  page.locator('.stage').evaluate((stage) => ({
    description: stage.querySelector(':scope > .unseen').textContent,
    styles: [...stage.querySelectorAll('.picture [class]')].map((element) => {
      const { display, color } = getComputedStyle(element);
      return `${display} ${color}`;
    }),
  }));

test('steps from three labs play as one lesson, each as it does in its own lab', async ({ lab, page }) => {
  const expectedFigures = [];
  for (const item of ITEMS) {
    await mountElement(page, { lab: item.lab, step: item.step });
    await lab.waitUntilSettled();
    expectedFigures.push(await describeFigure(page));
  }

  await openLesson(page, ITEMS);
  await lab.waitUntilSettled();
  await expect(page.locator('.lab-title')).toHaveText('Week 3');
  const [visitedIds, titles, figures] = [[], [], []];
  await lab.visitRemainingSteps(async (id) => {
    visitedIds.push(id);
    titles.push(await page.locator('.step h2').textContent());
    figures.push(await describeFigure(page));
  });
  expect(visitedIds).toEqual(ITEMS.map(({ id }) => id));
  expect(titles).toEqual([
    'A day it has never seen',
    'One applicant <b>',
    'Free play',
    'A day it has never seen',
  ]);
  expect(figures).toEqual(expectedFigures);
});

test('a step that appears twice keeps a guess and settings for each entry', async ({ lab, page }) => {
  await openLesson(page, ITEMS);
  // In Quinlan's tree, a sunny and humid day is "stay in", and every overcast day is "play".
  await lab.pressButton('Play');
  await lab.chooseOption('Overcast');
  await expect(lab.explanation).toContainText('Play');

  await goToEntry(lab, 4, 'tree-again');
  await expect(page.locator('.guess')).toBeVisible();
  await lab.pressButton('Stay in');
  await expect(page.getByLabel('Sunny', { exact: true })).toBeChecked();
  await lab.chooseOption('High');
  await expect(lab.explanation).toContainText('Stay in');

  await goToEntry(lab, 1, 'tree');
  await expect(lab.verdict).toContainText('You guessed “Play”');
  await expect(page.getByLabel('Overcast', { exact: true })).toBeChecked();
  await expect(page.getByLabel('Normal', { exact: true })).toBeChecked();
});

test('an invalid lesson is refused with a message that names the item', async ({ page }) => {
  await openLesson(page, [ITEMS[0], { id: 'second', lab: 'golf', step: 'putt' }]);
  await expect(page.locator('.failure')).toContainText(
    'The item “second” of this lesson asks for the step “golf/putt”',
  );
  await openLesson(page, [ITEMS[0], ITEMS[0]]);
  await expect(page.locator('.failure')).toContainText('Two items of this lesson have the id “tree”');
});
