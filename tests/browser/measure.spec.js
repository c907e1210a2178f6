import { expect, test } from './fixtures.js';
import { testEachInputMethod } from './input-methods.js';

test('the threshold can be dragged across the twenty applicants', async ({ lab, page }) => {
  await lab.revealStep('measure/line');
  await expect(lab.description).toContainText(
    '7 rightly approved, 2 wrongly approved, 3 wrongly refused and 8 rightly refused',
  );
  const { x, y, width } = await page.locator('.board').boundingBox();
  await page.mouse.move(x + width * 0.55, y + 12);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.2, y + 12, { steps: 5 });
  await page.mouse.up();
  await expect(lab.description).toContainText('10 rightly approved, 6 wrongly approved, 0 wrongly refused');
});

testEachInputMethod(
  'each rate is hidden until its exercise is answered',
  async ({ lab, page, inputMethod }) => {
    await lab.openAddress('measure/rates');
    await expect(lab.picture).not.toContainText('%');
    const answers = [
      [15, 20],
      [9, 20],
      [2, 10],
      [3, 10],
      [7, 9],
      [8, 11],
    ];
    for (const [numerator, denominator] of answers) {
      await inputMethod.typeText('These people', String(numerator));
      await inputMethod.typeText('Those people', String(denominator));
      await inputMethod.pressControl('Check');
      await expect(lab.explanation).toContainText(
        `You got it. With the line here it is ${numerator} of ${denominator}`,
      );
      await expect(page.locator('.board > .these')).not.toHaveCount(0);
      if (numerator !== 8) await inputMethod.pressControl('Try the next rate');
    }
    await lab.setSlider('Approve scores of', 5);
    await expect(lab.explanation).toContainText('0 out of 0 is undefined');
  },
);

testEachInputMethod(
  'the journalists’ and the vendor’s steps use the same COMPAS counts',
  async ({ lab, inputMethod }) => {
    await lab.openAddress('measure/journalists');
    await inputMethod.pressControl('Far apart');
    await expect(lab.picture).toContainText(/805 of 1,795.*349 of 1,488/s);
    await inputMethod.pressControl('Next');
    await inputMethod.pressControl('About the same');
    await expect(lab.verdict).toContainText('you were right');
    await expect(lab.explanation).toContainText('63% of Black defendants and 59% of white defendants');
    await expect(lab.explanation).toContainText(
      /6 points\. “Same meaning” is too close to call.*different things by fair/s,
    );
    await inputMethod.checkRadio('Sex');
    await expect(lab.explanation).toContainText('the maker’s defence fails');
    await inputMethod.slideToEnd('Flag scores of');
    await expect(lab.explanation).toContainText('of women');
  },
);

testEachInputMethod(
  'no threshold pair meets both criteria until the base rates are equal',
  async ({ lab, page, inputMethod }) => {
    await lab.openAddress('measure/challenge');
    await expect(page.locator('.threshold-map .pair')).toHaveCount(1);
    await expect(lab.explanation).not.toContainText('None of');
    // 805 of 1,795 against 349 of 1,488 is 21.4 points.
    await expect(lab.description).toContainText('Same errors: 21 points apart. Off target.');
    await lab.pressButton('Show as a table');
    await expect(page.getByRole('table').last().getByRole('row')).toHaveCount(2);
    await lab.pressButton('Show as a picture');
    await inputMethod.pressControl('Show me every pair');
    await expect(lab.explanation).toContainText('None of the 81 pairs clearly gets both');
    await expect(page.locator('.threshold-map .fails')).toHaveCount(81);
    await inputMethod.pressControl('Next');
    await expect(page.locator('.threshold-map .both')).toHaveCount(0);
    await lab.setSlider('Share of group B who would repay', 0.6);
    await expect(page.locator('.threshold-map .both')).toHaveCount(9);
  },
);

test('Steen’s calculator, his measures and his table', async ({ lab, page }) => {
  await lab.openAddress('measure/calculator');
  // 0.55 − 0.04 × 22 + 0.15 × 2 + 0.21 = 0.18
  await expect(lab.picture).toContainText(/\+0\.18\s*54%/);
  await expect(lab.explanation).toContainText('49%, and get the opposite decision');

  await lab.openAddress('measure/four-measures');
  await expect(page.locator('.four-pictures p span')).toHaveText(['0.24', '0.67', '1.69', '340']);

  await lab.openAddress('measure/four-fifths');
  await expect(lab.explanation).toContainText('0.39. That is below 0.80');
  await lab.chooseOption('Not flagged');
  await expect(lab.explanation).toContainText('0.76');

  await lab.openAddress('measure/delete-sex');
  await lab.chooseOption('Delete the sex column');
  await expect(lab.explanation).toContainText('Without the column, 4 of the 4 measures find a gap');
});

test('the limits: who bears the errors depends on the action and the criterion', async ({ lab }) => {
  await lab.openAddress('measure/consequences');
  await expect(lab.explanation).toContainText('falls most on Black defendants');
  await lab.chooseOption('Get extra help');
  await expect(lab.explanation).toContainText('falls most on white defendants');

  await lab.openAddress('measure/choose');
  await lab.chooseOption('Same errors');
  const [focusRate, referenceRate] = (await lab.explanation.innerText()).match(/\d+(?=%)/g);
  expect(Math.abs(focusRate - referenceRate)).toBeLessThanOrEqual(2);
});

test('a guess’s verdict is marked as stale while the settings differ from those at the guess', async ({
  lab,
}) => {
  await lab.revealStep('measure/criteria');
  await expect(lab.verdict).not.toContainText('Before your changes');
  await lab.setSlider('Approve scores of', 2);
  await expect(lab.verdict).toContainText('Before your changes');
  await lab.setSlider('Approve scores of', 6);
  await expect(lab.verdict).not.toContainText('Before your changes');
});
