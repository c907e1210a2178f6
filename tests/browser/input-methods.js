import { test } from './fixtures.js';

const MAX_TAB_PRESSES = 250;

/** Runs in the page. The key that moves the focus towards `element`, or null if `element` has the focus. */
function getKeyTowards(element, previousKey) {
  if (element.matches(':focus')) return null;
  const focusedElement = element.getRootNode().activeElement;
  // While the focus is in another DOM tree, the previous direction is kept.
  if (!focusedElement) return previousKey;
  return focusedElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING
    ? 'Shift+Tab'
    : 'Tab';
}

/** Moves the focus to `control` using only Tab and Shift+Tab. */
async function focusByTab(page, control) {
  await control.waitFor();
  const target = await control.elementHandle();
  let key = 'Tab';
  for (let pressCount = 0; pressCount < MAX_TAB_PRESSES; pressCount++) {
    key = await target.evaluate(getKeyTowards, key);
    if (!key) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${control} was not focused after ${MAX_TAB_PRESSES} presses of Tab`);
}

const createPointerInput = () => ({
  pressControl: (control) => control.click(),
  checkRadio: (radio) => radio.click(),
  selectOption: (menu, label) => menu.selectOption({ label }),
  async typeText(input, text) {
    await input.fill(text);
    await input.blur();
  },
  async slideToEnd(slider) {
    const { width, height } = await slider.boundingBox();
    await slider.click({ position: { x: width - 1, y: height / 2 } });
  },
});

export const createKeyboardInput = (page) => ({
  async pressControl(control) {
    await focusByTab(page, control);
    await page.keyboard.press('Space');
  },
  async checkRadio(radio) {
    await focusByTab(page, page.locator(`input[name="${await radio.getAttribute('name')}"]:checked`));
    while (!(await radio.isChecked())) await page.keyboard.press('ArrowRight');
  },
  async selectOption(menu, label) {
    await focusByTab(page, menu);
    await page.keyboard.type(label.slice(0, 2));
  },
  async typeText(input, text) {
    await focusByTab(page, input);
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.press('Delete');
    await page.keyboard.insertText(text);
    await page.keyboard.press('Tab');
  },
  async slideToEnd(slider) {
    await focusByTab(page, slider);
    await page.keyboard.press('End');
  },
});

/** Defines a test twice: with pointer input, and with keyboard input only. A control is a locator or an accessible name. */
export function testEachInputMethod(title, runTest) {
  for (const [name, createInput] of Object.entries({
    pointer: createPointerInput,
    keyboard: createKeyboardInput,
  })) {
    test(`${title}, by ${name}`, async ({ lab, page }) => {
      const locateControl = (action, control) => {
        if (typeof control !== 'string') return control;
        const labelledControl = page.getByLabel(control, { exact: true });
        if (action !== 'pressControl') return labelledControl;
        return lab
          .getButton(control)
          .or(labelledControl)
          .or(page.locator('summary', { hasText: control }))
          .first();
      };
      const actions = Object.entries(createInput(page)).map(([action, performAction]) => [
        action,
        async (control, ...args) => {
          await performAction(locateControl(action, control), ...args);
          await lab.waitUntilSettled();
        },
      ]);
      await runTest({ lab, page, inputMethod: Object.fromEntries(actions) });
    });
  }
}
