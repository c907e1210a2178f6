import { expect, test } from './fixtures.js';

test.use({ hasTouch: true });

/** Longer than `REPEAT_INTERVAL_MS`, so that the next press is a new gesture. */
const GESTURE_GAP_MS = 600;

async function getCentre(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Sends two presses whose timestamps are 150 ms apart however long the redraw between them takes. */
async function pressTwice(lab, control, sendPress) {
  const point = await getCentre(control);
  const session = await lab.page.context().newCDPSession(lab.page);
  const startSeconds = Date.now() / 1000;
  for (const index of [0, 1]) {
    await sendPress(session, { ...point, index, timestamp: startSeconds + 0.15 * index });
    await lab.waitUntilSettled();
  }
}

const REPEAT_GESTURES = {
  'double click': (lab, control) =>
    pressTwice(lab, control, async (session, { index, ...event }) => {
      for (const type of ['mousePressed', 'mouseReleased'])
        await session.send('Input.dispatchMouseEvent', {
          ...event,
          type,
          button: 'left',
          clickCount: index + 1,
        });
    }),
  'double tap': (lab, control) =>
    pressTwice(lab, control, async (session, { x, y, index, timestamp }) => {
      const touchPoints = [{ x: x + 3 * index, y: y + 3 * index }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }),
  async 'held key'(lab, control) {
    await control.focus();
    for (let pressCount = 0; pressCount < 2; pressCount++) {
      await lab.page.keyboard.down('Enter');
      await lab.waitUntilSettled();
    }
    await lab.page.keyboard.up('Enter');
  },
};

for (const [gesture, repeatPress] of Object.entries(REPEAT_GESTURES)) {
  test(`a ${gesture} acts once on a changing target, and twice on a stepper`, async ({ lab, page }) => {
    await lab.openAddress('hiring/judge');
    await repeatPress(lab, lab.getButton('Pass'));
    await expect(page.locator('.cv-card')).toContainText('CV 2 of 12');
    await page.waitForTimeout(GESTURE_GAP_MS);
    await repeatPress(lab, lab.getButton('Pass'));
    await expect(page.locator('.cv-card')).toContainText('CV 3 of 12');

    await lab.openAddress('golf/edit');
    await repeatPress(lab, lab.getButton('Remove row 2'));
    await expect(page.locator('.editor tbody tr')).toHaveCount(13);
    await repeatPress(lab, lab.getButton('Add a row'));
    await expect(page.locator('.editor tbody tr')).toHaveCount(15);

    await lab.openAddress('golf/build');
    await repeatPress(lab, lab.getButton('Temperature'));
    await expect(page.locator('.node.question')).toHaveCount(1);

    await lab.openAddress('golf/replay');
    await lab.pressButton('Show me');
    await page.waitForTimeout(GESTURE_GAP_MS);
    await repeatPress(lab, lab.getButton('Next pile'));
    await expect(lab.getButton('Show me')).toBeVisible();

    await lab.revealStep('hiring/cv');
    await page.waitForTimeout(GESTURE_GAP_MS);
    await repeatPress(lab, lab.getButton('Next stage'));
    await expect(page.locator('.stage figcaption')).toHaveText('The screener’s decision becomes the label');
  });
}

for (const gesture of ['double click', 'double tap']) {
  test(`a ${gesture} on a guess does not move the slider that replaces it`, async ({ lab, page }) => {
    const slider = page.getByRole('slider');
    await lab.openAddress('hiring/fair');
    const { y } = await getCentre(lab.getButton('Yes'));
    await REPEAT_GESTURES[gesture](lab, lab.getButton('Yes'));
    const bounds = await slider.boundingBox();
    expect(Math.abs(bounds.y + bounds.height / 2 - y), 'the slider must lie under the pointer').toBeLessThan(
      bounds.height / 2,
    );
    await expect(slider).toHaveValue('0.5');
  });
}

test('quick taps on neighbouring rows each count', async ({ lab, page }) => {
  await lab.openAddress('golf/copy');
  for (const row of [1, 2, 3]) {
    await page.getByRole('button', { name: new RegExp(`Flip row ${row}$`) }).tap();
    await lab.waitUntilSettled();
  }
  await expect(lab.explanation).toContainText('With 3 days changed');
});

for (const [address, action, markSelector] of [
  ['golf/edit', /^Yes\. Flip/, '.records [aria-pressed=true]'],
  ['golf/copy', /^Yes\. Flip/, '.records [aria-pressed=true]'],
  ['golf/build', 'Let the learner finish this branch', '.node.question:has-text("Outlook?")'],
  ['hiring/judge', 'Pass', '.judged .mark-yes'],
]) {
  test(`Undo reverses "Start again" in ${address}, also after later actions`, async ({ lab, page }) => {
    const expectActionCount = (count) => expect(page.locator(markSelector)).toHaveCount(count);
    await lab.openAddress(address);
    await lab.pressButton(action);
    await lab.pressButton('Start again');
    await expectActionCount(0);
    await lab.pressButton(action);
    for (const expectedCount of [0, 1, 0]) {
      await lab.pressButton('Undo');
      await expectActionCount(expectedCount);
    }
    await expect(lab.getButton('Undo')).toHaveAttribute('aria-disabled', 'true');
  });
}
