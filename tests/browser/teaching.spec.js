import { expectAccessible, expectNoHorizontalScroll } from './assertions.js';
import { captureDownload, expect, LABS, test } from './fixtures.js';
import { testEachInputMethod } from './input-methods.js';

const MINUTES_BY_PLAN = { demo: [20], workshop: [90], course: [50, 50, 50] };
const KIT_PATHS = [
  '',
  ...Object.keys(MINUTES_BY_PLAN).map((id) => `plan/${id}`),
  'care',
  'glossary',
  'sources',
  'worksheet/golf/1',
  'key/golf/1',
];

async function openKit(lab, path) {
  await lab.page.goto('about:blank');
  await lab.page.goto(`${lab.url}#/teach/${path}`);
  await expect(lab.page.locator('article h1')).toBeFocused();
}

test('every page of the kit is accessible, and fits a 360 px viewport', async ({ lab, page }) => {
  for (const path of KIT_PATHS) {
    await openKit(lab, path);
    await expect(page.getByRole('alert')).toHaveCount(0);
    for (const [width, colorScheme] of [
      [1280, 'light'],
      [360, 'dark'],
    ]) {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page, path);
      await expectNoHorizontalScroll(page, path);
    }
  }
});

test('each plan has its stated duration, and each of its links opens the step that it names', async ({
  lab,
  page,
}) => {
  const addresses = new Set();
  for (const [id, expectedMinutes] of Object.entries(MINUTES_BY_PLAN)) {
    await openKit(lab, `plan/${id}`);
    const endMinutes = await page
      .locator('.segments')
      .evaluateAll((lists) =>
        lists.map((list) => Number([...list.textContent.matchAll(/–(\d+) min/g)].at(-1)[1])),
      );
    expect(endMinutes).toEqual(expectedMinutes);
    for (const hash of await page.locator('a.to-lab').evaluateAll((links) => links.map((link) => link.hash)))
      addresses.add(hash.slice(2).replace('present&', ''));
  }
  expect(addresses.size).toBeGreaterThan(15);
  for (const address of addresses) {
    await lab.openAddress(address);
    await expect(page.getByRole('alert'), address).toHaveCount(0);
  }
});

test('a worksheet and its key print on two pages at most, without the site navigation', async ({
  lab,
  page,
}) => {
  for (const path of ['worksheet/golf/1', 'key/golf/1']) {
    await openKit(lab, path);
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('navigation')).toHaveCount(0);
    const pdf = (await page.pdf({ format: 'Letter' })).toString('latin1');
    expect([1, 2]).toContain(pdf.match(/\/Type \/Page\b/g).length);
    await page.emulateMedia({ media: null });
  }
});

testEachInputMethod(
  'a student answers the quiz and downloads the submission',
  async ({ lab, page, inputMethod }) => {
    await lab.openAddress('golf/days');
    await inputMethod.pressControl('Sunny');
    await inputMethod.pressControl(lab.getButton(/^Step 6/));
    await inputMethod.pressControl('Check yourself');
    const question = page.getByRole('group', { name: /its first question/ });
    await inputMethod.pressControl('It picks one at random');
    await expect(question).toContainText('Not quite. There is no luck in it.');
    await expect(question).not.toContainText('That score is the gain');
    await inputMethod.pressControl(lab.getButton(/^It tries every column/));
    await expect(question).toContainText(/Why not: People chose[\s\S]*Right\. It scores each column/);
    await inputMethod.pressControl('It learns rules that fit the wrong answers');
    await expectAccessible(page, 'check yourself');

    await inputMethod.typeText(page.getByLabel('Your name'), 'Ada');
    const text = String(
      await captureDownload(page, () => inputMethod.pressControl('Save my guesses and answers')),
    );
    expect(text).toContain('Name: Ada');
    expect(text).toContain('Guessed: Sunny\n    Answer: Overcast');
    expect(text).toContain('1 of 3 right at the first try');
    expect(text).toMatch(/Try 1: It picks one at random \(wrong\)\n {4}Try 2: .* \(right\)/);
    expect(text).toContain('Not answered.');
  },
);

test('quiz attempts are stored by lab and index, and survive a reload', async ({ lab, page }) => {
  const openQuiz = async () => {
    await lab.getButton(/^Step 6/).click();
    await page.getByText('Check yourself').click();
  };
  await lab.openAddress('golf/days');
  await openQuiz();
  await lab.pressButton('It picks one at random');
  const entries = await page.evaluate(() =>
    Object.entries(sessionStorage).filter(([key]) => key.includes('quiz')),
  );
  expect(entries).toEqual([['biaslab:quiz:golf:0', expect.stringMatching(/^\d$/)]]);
  await page.reload();
  await openQuiz();
  await expect(page.getByRole('group', { name: /its first question/ })).toContainText(
    'Not quite. There is no luck in it.',
  );
});

test('every story ends with key points, and questions with one correct option each', async ({
  lab,
  page,
}) => {
  for (const id of LABS) {
    await lab.openAddress(id);
    await page.locator('.contents li button').last().click();
    await expect(page.locator('.remember li')).toHaveCount(3);
    const check = page.locator('bias-lab-check');
    await check.locator('details').evaluate((details) => details.setAttribute('open', ''));
    await check.locator('fieldset button').evaluateAll(async (buttons) => {
      for (const button of buttons) {
        button.click();
        await button.getRootNode().host.updateComplete;
      }
    });
    for (const question of await check.locator('fieldset').all()) {
      const feedback = await question.locator('p').allInnerTexts();
      expect(
        feedback.filter((text) => text.startsWith('Right.')),
        id,
      ).toHaveLength(1);
      expect(
        feedback.filter((text) => text.length < 25),
        id,
      ).toEqual([]);
    }
  }
});

testEachInputMethod(
  'a glossary term opens its definition inline, and the sentence still updates',
  async ({ lab, page, inputMethod }) => {
    await lab.revealStep('hiring/fair');
    await inputMethod.pressControl('proxy');
    await expect(lab.getButton('proxy')).toHaveAttribute('aria-expanded', 'true');
    await expect(page.getByText('A column that gives away another')).toBeVisible();
    await expectAccessible(page, 'an open term');
    await lab.setSlider('How much field and job follow gender', 0);
    await expect(lab.explanation).toContainText('cannot stand in for it');
    await expect(lab.getButton('proxy')).toHaveCount(0);
  },
);

test.describe('on a projector', () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  test('a clicker shows answers, grows the tree and changes steps', async ({ lab, page }) => {
    const pressKey = async (key) => {
      await page.keyboard.press(key);
      await lab.waitUntilSettled();
    };
    await lab.openAddress('golf/question');
    await lab.pressButton('Present');
    await lab.getButton('Stop presenting').waitFor();
    await pressKey('PageDown');
    await expect(lab.verdict).toContainText('The answer is “Outlook”');
    await expectAccessible(page, 'presenting');
    await pressKey('ArrowRight');
    // A press that comes before the new step is showing is ignored, so that it cannot reveal an answer.
    await page.locator('[data-step=grow] .guess').waitFor();
    await pressKey('ArrowRight');
    await expect(lab.verdict).toContainText('The answer is “Two”');
    await pressKey('ArrowRight');
    await expect(page.locator('figcaption')).toHaveText('The tree after 2 questions');
    await pressKey('ArrowRight');
    await expect(page.locator('figcaption')).toHaveText('The finished tree');
    await pressKey('PageUp');
    await expect(page.locator('.step')).toHaveAttribute('data-step', 'question');
    await pressKey('Escape');
    await expect(lab.getButton('Stop presenting')).toHaveCount(0);
    await pressKey('PageDown');
    await expect(page.locator('.step')).toHaveAttribute('data-step', 'question');
  });

  test('labels are large, a slider handles its arrow keys, and a click maps to the pointer position', async ({
    lab,
    page,
  }) => {
    await lab.openAddress('measure/line?reveal&present');
    await lab.getButton('Stop presenting').waitFor();
    const sizes = await page
      .locator('.picture :is(text, li)')
      .evaluateAll((labels) =>
        labels.map((label) => Number.parseFloat(getComputedStyle(label).fontSize) * label.currentCSSZoom),
      );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(24);

    const slider = page.getByRole('slider', { name: 'Approve scores of' });
    const { x, y, width } = await page.locator('.board').boundingBox();
    // A quarter of the way across are five of the twenty people, with scores 5 to 25.
    await page.mouse.click(x + width / 4, y + 100);
    await expect(slider).toHaveValue('30');
    await slider.press('ArrowRight');
    await expect(slider).toHaveValue('35');
    await slider.press('b');
    await expect(page.locator('bias-lab')).toHaveAttribute('blank');
    await slider.press('F5');
    await expect(page.locator('bias-lab')).not.toHaveAttribute('blank');
    // In a wide font the explanation ends below the screen, so the first press scrolls.
    await expect(async () => {
      await page.keyboard.press('PageDown');
      await expect(page.locator('.step')).toHaveAttribute('data-step', 'rates', { timeout: 2000 });
    }).toPass({ timeout: 20_000 });
  });
});

test.describe('in forced colours', () => {
  test.use({ forcedColors: 'active' });

  test('bars and the selected option contrast with the background', async ({ lab, page }) => {
    await lab.revealStep('golf/question');
    const getBackgroundColor = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((element) => getComputedStyle(element).backgroundColor);
    const stageColor = await getBackgroundColor('.stage');
    for (const selector of ['.bar i', '.segments :checked + span']) {
      expect(await getBackgroundColor(selector)).toMatch(/^rgb\(/);
      expect(await getBackgroundColor(selector)).not.toBe(stageColor);
    }
  });
});
