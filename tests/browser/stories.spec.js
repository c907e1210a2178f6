import { expect, test } from './fixtures.js';

const extractNumber = async (locator, pattern) =>
  Number(pattern.exec((await locator.innerText()).replace(/\s+/g, ' '))[1]);

test('golf: the table becomes a tree, split by split', async ({ lab, page }) => {
  await lab.openAddress('golf/question');
  await lab.pressButton('Windy');
  await expect(lab.verdict).toContainText('You guessed “Windy”. The answer is “Outlook”.');
  await expect(lab.explanation).toContainText('Windy gains only 0.05');
  await page.getByText('Show the maths').click();
  await expect(page.locator('.maths')).toContainText('− 9/14 × log₂(9/14) − 5/14 × log₂(5/14) = 0.940');

  await lab.revealStep('golf/grow');
  await expect(page.locator('.node.pile')).toHaveCount(2);
  await lab.pressButton('Ask the next question');
  await lab.pressButton('Ask the next question');
  await expect(lab.description).toContainText('Outlook is Sunny, Windy is Yes: Stay in (2 of 2)');
  await expect(page.locator('.tree .row')).toHaveCount(14);
  await lab.pressButton('Undo');
  await expect(page.locator('.node.pile')).toHaveCount(1);
});

test('golf: a new day follows its path', async ({ lab }) => {
  await lab.revealStep('golf/new-day');
  await expect(lab.explanation).toContainText('Stay in, because Outlook is Sunny and Windy is Yes');
  await lab.chooseOption('Rainy');
  await expect(lab.explanation).toContainText('Play, because Outlook is Rainy and Humidity is Normal');
});

test('golf: row marks animate to their leaves, unless motion is reduced', async ({ lab, page }) => {
  const countAnimatedRows = () =>
    page
      .locator('.tree')
      .evaluate(
        (tree) => [...tree.querySelectorAll('.row > g')].filter((row) => row.getAnimations().length).length,
      );
  await lab.revealStep('golf/grow');
  await lab.pressButton('Ask the next question');
  expect(await countAnimatedRows()).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await lab.getButton('Ask the next question').click();
  await expect.poll(countAnimatedRows, { intervals: [20] }).toBeGreaterThanOrEqual(5);
});

test('hiring: the man of 63 fails the first tree and passes the second', async ({ lab, page }) => {
  await lab.revealStep('hiring/sixty-three');
  await expect(lab.explanation).toContainText('Reject, because Degree is master and Age is over 60');
  await lab.setSlider('Age', 60);
  await expect(lab.explanation).toContainText('Pass, because');

  await lab.revealStep('hiring/features');
  await expect(lab.explanation).toContainText('Pass, because Field is STEM');

  await lab.revealStep('hiring/others');
  const applicantButtons = page.locator('.boxes button');
  expect(await applicantButtons.count()).toBe(await extractNumber(lab.explanation, /disagree on (\d+)/));
  await applicantButtons.last().click();
  await expect(page.locator('.reasons')).toContainText(/Tree 1: Reject[\s\S]*Tree 2: Pass/);
});

test('loans: the gap persists without the gender column, in invented and in real data', async ({ lab }) => {
  const readGap = () => extractNumber(lab.picture.locator('.rates'), /Gap: (\d+)/);
  for (const step of ['delete', 'census']) {
    await lab.revealStep(`loans/${step}`);
    const gapWithoutColumn = await readGap();
    await lab.chooseOption(`Delete the ${step === 'census' ? 'sex' : 'gender'} column`);
    expect(gapWithoutColumn).toBeGreaterThan(10);
    expect(gapWithoutColumn).toBeGreaterThan(0.6 * (await readGap()));
  }
});

for (const width of [1280, 360]) {
  test(`loans: a tree of 100 leaves opens, closes and never overlaps at ${width} px`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await lab.openAddress('loans/big-tree');
    await lab.pressButton('Open all');
    expect(await page.locator('.node.yes, .node.no').count()).toBeGreaterThanOrEqual(100);
    expect(await lab.findTreeOverlaps()).toEqual([]);

    await lab.pressButton('Close all');
    await expect(page.locator('.node')).toHaveCount(3);
    await page.getByRole('button', { expanded: false }).first().press('Enter');
    await expect(page.locator('.node')).toHaveCount(5);
  });
}

test('loans: a large tree zooms and can be dragged', async ({ lab, page }) => {
  await lab.openAddress('loans/big-tree');
  await lab.pressButton('Open all');
  const readWidth = async () => (await page.locator('svg.tree').boundingBox()).width;
  const initialWidth = await readWidth();
  await lab.pressButton('Zoom in');
  expect(await readWidth()).toBeGreaterThan(initialWidth);

  await page.mouse.move(900, 500);
  await page.mouse.down();
  await page.mouse.move(700, 400, { steps: 4 });
  await page.mouse.up();
  expect(await page.locator('.viewport').evaluate((viewport) => viewport.scrollLeft)).toBeGreaterThan(100);
  await lab.pressButton('Fit width');
  expect(await readWidth()).toBeLessThanOrEqual((await lab.picture.boundingBox()).width);
});

test('policing: play runs from the history into the forecast, and pause and step work', async ({
  lab,
  page,
}) => {
  const readDay = async () => Number(await page.getByRole('slider', { name: 'Day' }).inputValue());
  await lab.revealStep('policing/forecast');
  expect(await readDay()).toBe(365);
  await lab.getButton('Replay').click();
  await expect.poll(readDay).toBeLessThan(0);
  await expect.poll(readDay, { timeout: 30_000 }).toBeGreaterThan(5);
  await lab.pressButton('Pause');
  const pausedDay = await readDay();
  await lab.pressButton('Step forward');
  expect(await readDay()).toBe(pausedDay + 1);
});

test('policing: a biased history in a busy city gives the widest gap', async ({ lab }) => {
  const readRatio = () => extractNumber(lab.explanation, /([\d.]+) times/);
  await lab.openAddress('policing/play');
  expect(await readRatio()).toBeGreaterThan(4.7);
  await lab.page.getByText('More settings').click();
  await lab.chooseOption('Quiet');
  expect(await readRatio()).toBeLessThan(3.3);
  await lab.chooseOption('Busy');
  await lab.setSlider('Past bias towards B’s blocks', 1);
  expect(await readRatio()).toBeLessThan(1.5);
});

test('back, forward and moving between labs preserve the state', async ({ lab, page }) => {
  await lab.revealStep('hiring/sixty-three');
  await lab.setSlider('Age', 40);
  await lab.pressButton('Next');
  await expect(page).toHaveURL(/#\/hiring\/features\?/);
  await expect(page.getByRole('heading', { level: 2 })).toBeFocused();
  await page.getByRole('link', { name: 'Bias Lab' }).click();
  await page.goBack();
  await page.goBack();
  await expect(page.getByRole('slider', { name: 'Age' })).toHaveValue('40');
});

test('an unknown lab or step shows an error or falls back to the first step', async ({ lab, page }) => {
  await page.goto(`${lab.url}#/<b>nope`);
  await expect(page.getByRole('alert')).toContainText('There is no lab called');
  await page.goto(`${lab.url}#/golf/nope`);
  await expect(page.locator('.step')).toHaveAttribute('data-step', 'days');
});
