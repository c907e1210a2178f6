import { expect, test } from './fixtures.js';

test('a gap inside the tolerance is never unmet, in any figure of free play', async ({ lab }) => {
  // At a threshold of 5, 42.4% of women and 46.8% of men are flagged.
  await lab.openAddress('measure/play');
  await lab.chooseOption('COMPAS by sex');
  await expect(lab.description).toContainText(/Same share 4 points \(too close to call, but not zero\)/);
  await expect(lab.description).toContainText('Same errors 2 points (too close to call, may be zero)');
  await lab.chooseOption('Both gaps');
  await expect(lab.description).toContainText('Same errors: 2 points apart. Too close to call.');
  await expect(lab.explanation).toContainText('the errors are 2 points apart (too close to call)');
});

test('a rate answer is validated, and is not credited after the threshold changes', async ({ lab, page }) => {
  const submitAnswer = async (numerator, denominator) => {
    await page.getByLabel('These people').fill(String(numerator));
    await page.getByLabel('Those people').fill(String(denominator));
    await lab.pressButton('Check');
  };
  await lab.openAddress('measure/rates');
  await submitAnswer(9, 7);
  await expect(page.getByLabel('Those people')).toHaveJSProperty(
    'validationMessage',
    '“These” are some of “those”, so the first number cannot be the larger one.',
  );
  await expect(lab.picture).not.toContainText('%');

  await submitAnswer(15, 20);
  await expect(lab.explanation).toContainText('You got it.');
  await lab.setSlider('Approve scores of', 5);
  await expect(lab.explanation).toContainText('Your 15 of 20 was right before the line moved.');
  await expect(lab.explanation).not.toContainText('You got it');
});

test('a calculator total of zero has no sign, and a probability near 50% shows its side', async ({ lab }) => {
  await lab.openAddress('measure/calculator');
  // 0.55 − 0.04 × 19 + 0.21 = 0
  await lab.setSlider('Age', 19);
  await lab.setSlider('Earlier offences', 0);
  await expect(lab.picture).toContainText(/Total\s*0\.00\s*50% .*Not flagged/s);
  // 0.55 − 0.04 × 30 + 0.15 × 3 + 0.21 = 0.01
  await lab.setSlider('Age', 30);
  await lab.setSlider('Earlier offences', 3);
  await expect(lab.picture).toContainText(/\+0\.01\s*50\.2% /);
});

test('the four-fifths step states whether the observed ratio is below the threshold', async ({ lab }) => {
  await lab.openAddress('measure/four-fifths');
  await lab.chooseOption('Not flagged');
  await expect(lab.explanation).toContainText('0.76. That is below 0.80, and the gap is more than chance.');
  await lab.setSlider('Lowest ratio allowed', 0.75);
  await expect(lab.explanation).toContainText('not below 0.75, but it is too close to be sure');
});
