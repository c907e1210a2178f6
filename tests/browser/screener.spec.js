import { INVALID_VALUE_PATTERN } from './assertions.js';
import { expect, test } from './fixtures.js';

/** The twelve CVs, as objects keyed by column heading. */
async function readCvs(lab) {
  await lab.openAddress('hiring/judge');
  await lab.pressButton('Show as a table');
  const [header, ...rows] = await lab.page
    .locator('table.data tr')
    .evaluateAll((tableRows) => tableRows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  await lab.pressButton('Show as a picture');
  return rows.map((cells) => Object.fromEntries(header.map((name, index) => [name, cells[index]])));
}

const openWithVerdicts = (lab, step, verdicts) =>
  lab.openAddress(`hiring/${step}?verdicts=${JSON.stringify(verdicts)}&v=1`);

test('at-scale reports the gap that each way of judging produces', async ({ lab }) => {
  const cvs = await readCvs(lab);
  for (const [isPassed, expected] of [
    [(cv) => cv.Age < 40, /goes by age\.\s+People over \d\d are 100 points behind younger people/],
    [(cv) => cv.Age >= 40, /People over \d\d are 100 points ahead of younger people/],
    [(cv) => cv.Gender === 'woman', /Women are 100 points ahead of men.*no clear gap by age/s],
    [(cv) => cv.Degree === 'master', /goes by degree\..*100 points.*no clear gap by gender or age/s],
    [(cv) => cv['Test score'] < 60, /goes by test score\..*worse than tossing a coin/s],
    [() => true, /passes everyone, even the \d+ who are not suitable/],
    [() => false, /rejects everyone, even the \d+ who are truly suitable/],
  ]) {
    await openWithVerdicts(lab, 'at-scale', cvs.map(isPassed));
    await expect(lab.explanation).toContainText(expected);
  }
});

test('at-scale agrees with its figure, in under 80 words, for seeded random verdicts', async ({
  lab,
  page,
}) => {
  for (let seed = 1; seed <= 8; seed++) {
    const bits = (seed * 2_654_435_761) % 4093;
    const verdicts = Array.from({ length: 12 }, (_, index) => ((bits >> index) & 1) === 1);
    await openWithVerdicts(lab, 'at-scale', verdicts);
    await page.reload();
    await lab.waitUntilSettled();
    const text = (await page.locator('.prose').allInnerTexts()).join(' ');
    const description = await lab.description.textContent();
    expect(text).not.toMatch(INVALID_VALUE_PATTERN);
    expect(text.split(/\s+/).length, text).toBeLessThan(80);
    for (const [, size] of text.matchAll(/are (\d+ points?) (?:behind|ahead)/g))
      expect(description).toContain(`Gap: ${size}`);
  }
});

test('your-tree learns only from verdicts that the reader gave', async ({ lab, page }) => {
  await lab.openAddress('hiring/your-tree');
  await expect(page.locator('figcaption')).toHaveText('The tree that copies an invented screener');
  await expect(lab.explanation).not.toContainText(/\byou\b/i);

  await lab.openAddress('hiring/judge');
  await lab.pressButton('Pass');
  await lab.pressButton('Pass');
  await lab.chooseOption('Six seconds for each CV');
  await page.locator('.timer').evaluate((timer) => timer.getAnimations()[0].finish());
  await expect(page.locator('.cv-card')).toContainText('CV 4 of 12');
  await lab.openAddress('hiring/your-tree');
  await expect(page.locator('.prose').first()).toContainText('the 2 choices that you made');
  await expect(page.locator('.node')).toHaveText([/Pass\s*2 of 2/]);
  await expect(page.locator('.notes')).toHaveText('10 CVs that you have not judged are left out.');
});

test('a press that arrives just after a timeout does not judge the next CV', async ({ lab, page }) => {
  const setElapsedMs = (elapsedMs) =>
    page.locator('.timer').evaluate((timer, currentTime) => {
      Object.assign(timer.getAnimations()[0], { currentTime }).pause();
    }, elapsedMs);
  await lab.openAddress('hiring/judge?hasTimer=true&verdicts=[null]&v=1');
  await setElapsedMs(100);
  await lab.pressButton('Pass');
  await expect(page.locator('.cv-card')).toContainText('CV 2 of 12');
  await setElapsedMs(1000);
  await lab.pressButton('Pass');
  await expect(page.locator('.cv-card')).toContainText('CV 3 of 12');
});
