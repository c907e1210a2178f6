import { expect, test } from './fixtures.js';

const EXPECTED_ANSWERS = {
  'policing/urn': 'Nearly all',
  'policing/city': 'B’s area',
  'policing/forecast': 'It grows',
  'policing/even': 'No, they get stuck',
  'policing/accurate': 'About the same',
  'policing/policies': 'Reports only',
  'policing/block': 'Much closer to average',
  'policing/bumps': 'Yes',
  'policing/quiet': 'Smaller',
  'policing/urn-equal': 'No, they drift apart',
  'policing/urn-reports': 'Partly',
  'policing/urn-fix': 'At its share of crime',
  'policing/change': 'No',
  'policing/uneven-reports': 'Group A',
  'policing/wrong-survey': 'Group B',
  'policing/harder-look': 'Group B',
  'policing/uneven-crime': 'The twin',
  'loops/lending': 'Grows',
  'loops/parity': 'Worse off',
  'loops/caution': 'Better off',
  'loops/recommend': 'All of it',
  'loops/calibrate': 'Less',
  'loops/goodhart': 'Falls',
  'loops/retrain': 'No',
  'loops/drift': 'No, it shrinks',
};

test('each guess has the expected answer', async ({ lab }) => {
  for (const [address, answer] of Object.entries(EXPECTED_ANSWERS)) {
    await lab.revealStep(address);
    await expect.soft(lab.verdict, address).toContainText(`The answer is “${answer}”`);
  }
});

test('the chief sees the true map only after four weeks', async ({ lab }) => {
  await lab.openAddress('policing/chief');
  for (let week = 0; week < 4; week++) {
    await expect(lab.description).not.toContainText('True crime');
    await lab.pressButton(/^Marsh/);
  }
  await expect(lab.explanation).toContainText('Marsh looks worst');
  await expect(lab.description).toContainText('True crime');
  await lab.pressButton('Start again');
  await expect(lab.getButton(/^Marsh/)).toBeVisible();
});

test('a block is selected by a click or the arrow keys, and its patrol status is explained', async ({
  lab,
  page,
}) => {
  await lab.revealStep('policing/block');
  await expect(lab.picture).toContainText('Patrolled today');
  const map = page.getByRole('slider', { name: /The open block/ });
  await map.click({ position: { x: 2, y: 2 } });
  await expect(lab.picture).toContainText('Block 1, Highgate');
  await map.press('ArrowDown');
  await expect(lab.picture).toContainText(/Block 25, Highgate[\s\S]*No patrol today\. It ranks \d+/);
});

test('the 100 cities are computed incrementally, and the run can be stopped and resumed', async ({
  lab,
  page,
}) => {
  const getCityCount = () => page.getByRole('progressbar').evaluate((bar) => bar.value);
  await lab.revealStep('policing/luck');
  await expect.poll(getCityCount, { intervals: [20] }).toBeGreaterThan(4);
  await lab.pressButton('Stop');
  await lab.getButton('Go on').waitFor();
  await lab.waitUntilSettled();
  const stoppedCityCount = await getCityCount();
  await lab.pressButton('Show as a table');
  await lab.pressButton('Show as a picture');
  expect(await getCityCount()).toBe(stoppedCityCount);
  expect(stoppedCityCount).toBeLessThan(100);
  await lab.pressButton('Go on');
  await expect.poll(getCityCount).toBeGreaterThan(stoppedCityCount);
});

test('the printed terms of a block’s forecast sum to the printed total', async ({ lab, page }) => {
  await lab.revealStep('policing/block');
  for (const day of [1, 150, 365]) {
    await lab.setSlider('Day', day);
    const [background, triggered, forecast] = (await page.locator('.open-block dd').allInnerTexts()).map(
      Number,
    );
    expect(background + triggered).toBeCloseTo(forecast, 6);
  }
});
