import { expect, test } from './fixtures.js';
import { testEachInputMethod } from './input-methods.js';

testEachInputMethod('golf: drift, another golfer, and retraining', async ({ lab, page, inputMethod }) => {
  await lab.openAddress('golf/winter');
  await inputMethod.pressControl('Worse');
  await expect(lab.verdict).toContainText('you were right');
  await expect(lab.description).toContainText(
    /Outlook is Rainy, Humidity is Normal: Play \(0 of \d+ right\)/,
  );
  await inputMethod.pressControl('Next');
  await inputMethod.pressControl('No');
  await expect(lab.verdict).toContainText('you were right');
  await inputMethod.pressControl('Next');
  await inputMethod.pressControl('Retrain on recent days');
  await expect(lab.description).toContainText('Outlook is Rainy: Stay in');
  await inputMethod.checkRadio('Her friend');
  await expect(page.locator('.tree .mark-wrong')).toHaveCount(0);
});

testEachInputMethod(
  'golf: the weekend column replaces invented rules',
  async ({ lab, page, inputMethod }) => {
    await lab.openAddress('golf/weekend');
    expect(await page.locator('.node').count()).toBeGreaterThan(10);
    await inputMethod.pressControl('Add the Weekend column');
    await expect(lab.description).toContainText(
      'Weekend is No: Stay in (15 of 15). Weekend is Yes: Play (6 of 6)',
    );
  },
);

testEachInputMethod('golf: a deep tree overfits', async ({ lab, inputMethod }) => {
  await lab.openAddress('golf/whims');
  await inputMethod.pressControl('Worse');
  await expect(lab.verdict).toContainText('you were right');
  await inputMethod.slideToEnd('Depth: most questions in a row');
  await expect(lab.explanation).toContainText(/100% of its own days.*That is overfitting/s);
});

testEachInputMethod('hiring: a CV becomes a row', async ({ lab, page, inputMethod }) => {
  await lab.openAddress('hiring/cv');
  await inputMethod.pressControl('No');
  await inputMethod.pressControl('Next stage');
  await expect(page.locator('.cv mark')).toHaveCount(6);
  await inputMethod.pressControl('Next stage');
  await inputMethod.pressControl('Next stage');
  await expect(page.locator('.cv del')).toHaveCount(6);
  await expect(page.locator('.records tbody tr')).toHaveText([
    /bachelor6businessanalyst\s*No/,
    /bachelor6businessanalyst\s*Yes/,
  ]);
});

testEachInputMethod(
  'hiring: a reader who passes only men trains a tree that does the same to a thousand',
  async ({ lab, page, inputMethod }) => {
    await lab.openAddress('hiring/judge');
    for (let cvNumber = 1; cvNumber <= 12; cvNumber++) {
      await expect(page.locator('.cv-card')).toContainText(`CV ${cvNumber} of 12`);
      await inputMethod.pressControl(
        (await page.locator('.cv-card').innerText()).includes('woman') ? 'Reject' : 'Pass',
      );
    }
    await expect(lab.picture).toContainText('You passed 6 of 12');
    await inputMethod.pressControl('Next');
    await expect(lab.explanation).toContainText('It uses gender');
    await inputMethod.pressControl('Next');
    await expect(lab.explanation).toContainText(
      /Women are 100 points behind men.*copies its few examples faithfully/s,
    );
  },
);

test('hiring: the timer is disabled by default, and rejects an unread CV when enabled', async ({
  lab,
  page,
}) => {
  await lab.openAddress('hiring/judge');
  await expect(page.locator('.timer')).toHaveCount(0);
  await lab.chooseOption('Six seconds for each CV');
  await page.locator('.timer').evaluate((timer) => timer.getAnimations()[0].finish());
  await expect(page.locator('.cv-card')).toContainText('CV 2 of 12');
  await expect(page.locator('.judged .mark-no')).toHaveCount(1);
});

testEachInputMethod(
  'hiring: the reader’s rule is compared with human screeners and a tree',
  async ({ lab, page, inputMethod }) => {
    await lab.openAddress('hiring/three-screeners');
    const getCells = (name) => page.locator('.comparison tr', { hasText: name }).locator('td');
    const initialAccuracy = await getCells('suitable').nth(1).innerText();
    await inputMethod.checkRadio('master');
    await inputMethod.slideToEnd('Lowest test score');
    await expect(getCells('written down').nth(1)).toContainText(
      'master or above, 3 years or more, and a score of 90',
    );
    await expect(getCells('suitable').nth(1)).not.toHaveText(initialAccuracy);
    await expect(getCells('another day')).toHaveText([/[5-9]\d%/, /100%/, /100%/]);
  },
);

testEachInputMethod('hiring: one row distinguishes two rules', async ({ lab, inputMethod }) => {
  await lab.openAddress('hiring/two-rules');
  await inputMethod.pressControl('No');
  await expect(lab.explanation).toContainText('Rule 1 rejects this applicant, and rule 2 passes them');
  await inputMethod.pressControl('Next');
  await inputMethod.pressControl('Woman, 2 years');
  await expect(lab.verdict).toContainText('The answer is “Woman, 9 years”');
  await expect(lab.explanation).toContainText('Both rules still fit');
  await inputMethod.checkRadio('Woman, 9 years');
  await expect(lab.explanation).toContainText('only the gender rule');
  await inputMethod.checkRadio('Pass');
  await expect(lab.explanation).toContainText('only the experience rule');
});

testEachInputMethod(
  'hiring: the same tree is less biased than people in one town and more in another',
  async ({ lab, inputMethod }) => {
    await lab.openAddress('hiring/less-biased');
    await inputMethod.pressControl('Just show me');
    await expect(lab.explanation).toContainText('less biased');
    await expect(lab.description).toContainText('By age');
    await inputMethod.slideToEnd('How much field and job follow gender');
    await expect(lab.explanation).toContainText('more biased');
    await inputMethod.pressControl('Next');
    await inputMethod.pressControl('Larger');
    await expect(lab.verdict).toContainText('you were right');
  },
);

testEachInputMethod(
  'hiring: three cases, each with a live figure and its source',
  async ({ lab, page, inputMethod }) => {
    await lab.openAddress('hiring/st-georges');
    await inputMethod.pressControl('No');
    await inputMethod.slideToEnd('The screeners’ prejudice');
    await expect(lab.explanation).toContainText(
      /agrees 9\d% of the time, and with it women are \d\d points behind/,
    );
    await expect(page.locator('.credits')).toContainText('every number in this figure is invented');

    await inputMethod.pressControl('Next');
    await inputMethod.pressControl('Yes');
    await inputMethod.pressControl('Club');
    await expect(lab.explanation).toContainText(/points behind men.*career gaps/s);
    await inputMethod.pressControl('Career gap');
    await expect(lab.explanation).toContainText('small enough to be chance');

    await inputMethod.pressControl('Next');
    await inputMethod.pressControl('Yes');
    await expect(lab.picture).toContainText(/157 of 2,435.*235 of 2,435/s);
    await expect(page.locator('.credits a')).toHaveCount(1);
  },
);
