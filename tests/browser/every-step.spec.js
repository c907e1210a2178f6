import {
  expectAccessible,
  expectControlsTabbable,
  expectNoHorizontalScroll,
  INVALID_VALUE_PATTERN,
} from './assertions.js';
import { expectLinesInsidePlot } from './chart-bounds.js';
import { expect, LABS, test } from './fixtures.js';
import { createKeyboardInput } from './input-methods.js';

/** The CSS viewport of a 1280 × 800 window at 200% zoom. */
const ZOOMED_VIEWPORT = { width: 640, height: 400 };

async function expectValidLayout(lab, context) {
  const [overflow, overlaps, text, description] = await Promise.all([
    lab.picture.evaluate((picture) => picture.scrollWidth - picture.clientWidth),
    lab.findTreeOverlaps(),
    lab.page.locator('.step').innerText(),
    lab.description.textContent(),
    expectNoHorizontalScroll(lab.page, context),
    expectLinesInsidePlot(lab.page, context),
  ]);
  expect.soft(overflow, context).toBeLessThanOrEqual(8);
  expect.soft(overlaps, context).toEqual([]);
  expect.soft(text, context).not.toMatch(INVALID_VALUE_PATTERN);
  expect.soft(description.trim(), context).not.toBe('');
}

for (const [width, colorScheme] of [
  [1280, 'light'],
  [360, 'dark'],
]) {
  test.describe(`at ${width} px, ${colorScheme}`, () => {
    test.use({ viewport: { width, height: 800 }, colorScheme });

    test('the home page shows each lab’s question and teaser', async ({ lab, page }) => {
      await page.goto(lab.url);
      await page.locator('.card').first().waitFor();
      for (const card of await page.locator('.card').all()) {
        await card.scrollIntoViewIfNeeded();
        await card.locator('.teaser svg').first().waitFor();
      }
      await expect(page.locator('.card:has(.teaser svg) h2')).toHaveCount(LABS.length);
      await expectAccessible(page, 'home');
      await page.getByRole('link', { name: /How does a tree learn\?/ }).click();
      await expect(page).toHaveTitle('Golf · Bias Lab');
    });

    for (const id of LABS) {
      test(`every step of ${id} has a valid layout, short paragraphs and no accessibility violation`, async ({
        lab,
        page,
      }) => {
        await lab.visitSteps(id, async (step) => {
          if (await page.locator('.guess').count()) {
            await expectValidLayout(lab, `${step}, before the guess`);
            if (width > 360) await expectAccessible(page, `${step}, before the guess`);
            await page.locator('.guess .option').first().click();
            await expect(lab.verdict).toContainText(/you were right|The answer is “.+”/);
            await lab.waitUntilSettled();
          }
          await expectValidLayout(lab, step);
          await expectAccessible(page, step);
          for (const text of await page.locator('.prose').allInnerTexts())
            expect.soft(text.split(/\s+/).length, step).toBeLessThan(80);

          await lab.pressButton('Show as a table');
          await expect(page.locator('table.data td').first()).toBeVisible();
          await lab.pressButton('Show as a picture');
        });
      });
    }
  });
}

test.describe('by keyboard only, at 200% zoom, in forced colours', () => {
  test.use({ viewport: ZOOMED_VIEWPORT, forcedColors: 'active' });

  for (const id of LABS) {
    test(`${id} shows valid values with every slider at its minimum and maximum, and every option selected`, async ({
      lab,
      page,
    }) => {
      const { pressControl } = createKeyboardInput(page);
      const checkStep = async (step) => {
        if (await page.locator('.guess').count()) {
          await pressControl(lab.getButton('Just show me'));
          await expect(lab.verdict).toBeFocused();
          await lab.waitUntilSettled();
        }
        await expectValidLayout(lab, step);
        if (await page.locator('.controls summary').count())
          await pressControl(page.locator('.controls summary').first());
        await expectControlsTabbable(page, step);
        const inputs = page.locator('.controls input:not([type=file]), .timeline input');
        for (let index = 0; index < (await inputs.count()); index++) {
          const input = inputs.nth(index);
          for (const key of (await input.getAttribute('type')) === 'range' ? ['Home', 'End'] : ['Space']) {
            await input.press(key);
            await lab.waitUntilSettled();
            expect
              .soft(await page.locator('.step').innerText(), `${step}, input ${index}`)
              .not.toMatch(INVALID_VALUE_PATTERN);
            await expectLinesInsidePlot(page, `${step}, input ${index}`);
          }
        }
      };
      await lab.visitSteps(id, checkStep, pressControl);
    });
  }
});
